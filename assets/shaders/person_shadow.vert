// Lays a disc on the floor under a person. Each blot is x, z, radius and darkness.
#include "figure.glsl"

in vec3 position;
out vec2 from_body;  // In radii of the blot.
out vec4 from_feet;
flat out vec3 darkness;

void main() {
  vec4 body = of_draw(0);
  vec4 left = of_draw(1);
  vec4 right = of_draw(2);
  vec2 point = mix(body.xy, (left.xy + right.xy) / 2.0, 0.2) + position.xz * body.z;
  gl_Position = on_screen(vec3(point.x, 0.012, point.y));
  from_body = (point - body.xy) / body.z;
  from_feet = vec4((point - left.xy) / left.z, (point - right.xy) / right.z);
  darkness = vec3(body.w, left.w, right.w);
}
