in vec4 sheet;
in vec3 waves;
uniform sampler2D levels;  // The haze's colour, and its level.
out vec4 result;

void main() {
  vec4 haze = textureLod(levels, sheet.xy, 0.0);
  vec3 swell = smoothstep(0.0, 1.0, abs(fract(waves + 0.3 * abs(fract(waves.yzx) - 0.5)) * 2.0 - 1.0));
  float billow = dot(swell, vec3(1.0 / 3.0));
  float depth = clamp((haze.a - sheet.z) * (1.2 + 2.0 * billow), 0.0, 1.0);
  result = vec4(haze.rgb * (0.8 + 0.5 * billow), depth * sheet.w);
}
