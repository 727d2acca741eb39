// Places and lights one copy of an item. SHADOW: the patch that it throws on the floor.
// src/art/items/item_art.h describes the attributes, and src/view/render/items/item_batch.h those of a copy.
#include "tone.glsl"

uniform mat4 world_to_clip;
uniform vec3 eye;

in vec3 position;
in vec4 colour;
in vec4 normal;
in vec2 uv0;
in vec4 uv1;  // The origin and the heading.
in vec3 uv2;  // The light from +x, and so on.
in vec3 uv3;
in vec3 uv4;
in vec3 uv5;
in vec3 uv6;
in vec3 uv7;

centroid out vec3 shade;
out vec2 print_uv;

void main() {
  vec3 ahead = vec3(cos(uv1.w), 0.0, -sin(uv1.w));
  mat3 turn = mat3(vec3(ahead.z, 0.0, -ahead.x), vec3(0.0, 1.0, 0.0), ahead);
  vec3 world = uv1.xyz + turn * position;
  gl_Position = world_to_clip * vec4(world, 1.0);
  print_uv = uv0;
#ifdef SHADOW
  shade = vec3(1.0 - colour.a);
#else
  vec3 n = turn * (normal.xyz * 2.0 - 1.0);
  vec3 share = n * n;
  vec3 light = share.x * (n.x > 0.0 ? uv2 : uv3) + share.y * (n.y > 0.0 ? uv4 : uv5) + share.z * (n.z > 0.0 ? uv6 : uv7);
  // The same imaginary room as the baked furniture mirrors.
  vec3 mirrored = reflect(normalize(world - eye), n);
  float streaks = abs(fract(mirrored.x * 0.8 + mirrored.z * 0.5) * 4.0 - 2.0) - 1.0;
  float room = smoothstep(-0.35, 0.55, mirrored.y) + 0.5 * streaks * (1.0 - abs(mirrored.y));
  shade = tone_map(pow(colour.rgb, vec3(2.2)) * light * (2.0 * normal.w)) * (1.0 + colour.a * colour.a * (room - 0.6) * 0.8);
#endif
}
