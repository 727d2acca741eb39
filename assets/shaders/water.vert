// A stream from a tap. See water_uniforms().
#include "figure.glsl"
#include "tone.glsl"

in vec3 position;
in vec4 normal;
out vec4 shade;

void main() {
  vec4 spout = of_draw(0);
  float fallen_m = -position.y * spout.w;
  // Falling water speeds up, so its ripples stretch.
  float phase = sqrt(fallen_m + 0.01) * 70.0 - of_draw(1).x * 43.0;
  float ripple = sin(phase + normal.x * 4.0) * 0.6 + sin(phase * 1.7 + normal.z * 6.0) * 0.4;
  vec2 aside = position.xz * (1.0 + ripple * min(fallen_m * 2.0, 0.3));
  gl_Position = on_screen(spout.xyz + vec3(aside.x, -fallen_m, aside.y));
  vec3 tint = mix(vec3(0.2, 0.52, 0.95), vec3(1.5), smoothstep(0.0, 0.9, ripple));
  shade = vec4(tone_map(tint * key * 1.5), 0.72 + 0.15 * ripple);
}
