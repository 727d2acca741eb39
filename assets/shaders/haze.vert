// A level sheet of smoke or water. See src/view/drill/haze.h.
in vec4 vertex;
in vec4 uv0;  // On the grid of levels; then the least level that shows, and the sheet's opacity.
uniform mat4 to_clip;
uniform float time;
out vec4 sheet;
out vec3 waves;

void main() {
  gl_Position = to_clip * vertex;
  sheet = uv0;
  waves = mat3(0.31, -0.13, 0.2, 0.9, 1.7, 2.3, 0.11, 0.37, -0.47) * vertex.xyz + time * vec3(0.11, 0.07, -0.13);
}
