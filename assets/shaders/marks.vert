// Lines on the floor, each of one flat colour.
in vec4 vertex;
in vec4 colour;
uniform mat4 to_clip;
out vec4 tint;

void main() {
  gl_Position = to_clip * vertex;
  tint = colour;
}
