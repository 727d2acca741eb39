// A rectangle that fills the screen.
in vec4 vertex;
in vec2 uv0;
uniform mat4 to_clip;
out vec2 left_uv;

void main() {
  gl_Position = to_clip * vertex;
  left_uv = uv0 * vec2(0.5, 1.0);
}
