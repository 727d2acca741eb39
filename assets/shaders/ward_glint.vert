// A lamp's or a window's reflection, already laid on the floor.
in vec4 vertex;
in vec4 colour;
in vec4 uv0;

uniform mat4 to_screen;

flat out vec3 glow;
out vec2 offset;  // From -1 to 1 across the patch.

void main() {
  gl_Position = to_screen * vertex;
  glow = colour.rgb;
  offset = uv0.xy;
}
