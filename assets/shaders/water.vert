// A stream from a tap. stream[0] is the spout and the length; stream[1].x is the time.
#include "tone.glsl"

uniform mat4 world_to_clip;
uniform vec4 stream[2];
uniform vec4 key;

in vec3 position;
in vec4 normal;
out vec4 shade;

void main() {
  float fallen_m = -position.y * stream[0].w;
  // Falling water speeds up, so its ripples stretch.
  float phase = sqrt(fallen_m + 0.01) * 70.0 - stream[1].x * 43.0;
  float ripple = sin(phase + normal.x * 4.0) * 0.6 + sin(phase * 1.7 + normal.z * 6.0) * 0.4;
  vec2 aside = position.xz * (1.0 + ripple * min(fallen_m * 2.0, 0.3));
  gl_Position = world_to_clip * vec4(stream[0].xyz + vec3(aside.x, -fallen_m, aside.y), 1.0);
  vec3 colour = mix(vec3(0.2, 0.52, 0.95), vec3(1.5), smoothstep(0.0, 0.9, ripple));
  shade = vec4(tone_map(colour * key.rgb * 1.5), 0.72 + 0.15 * ripple);
}
