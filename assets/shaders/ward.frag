// Everything here is a display colour: there is no sRGB decoding and no later pass.
centroid in vec3 shade;
centroid in vec2 light_uv;
in vec2 pattern_uv;
in vec3 outwards;
noperspective in vec4 fringe;

uniform sampler2D lightmap;
uniform sampler2D pattern;
uniform vec4 hands;  // The directions of a clock's hour hand and minute hand.

out vec4 result;

#if defined(TILES)
// Box-filtered bars stay sharp at any angle with no anisotropic filtering.
float ceiling_grid() {
  vec2 offset = abs(fract(pattern_uv + 0.5) - 0.5);
  vec2 per_pixel = 1.0 / (fwidth(pattern_uv) + 1e-4);
  vec2 bar = clamp((0.016 - offset) * per_pixel + 0.5, vec2(0), min(vec2(1), 0.032 * per_pixel));
  vec2 gap = clamp((0.025 - offset) * per_pixel + 0.5, vec2(0), min(vec2(1), 0.05 * per_pixel));
  return 1.0 - 0.18 * max(gap.x, gap.y) + 0.15 * max(bar.x, bar.y);
}
#elif defined(DIAL)
float distance_to_stroke(vec2 direction, float from, float to) {
  return distance(pattern_uv, direction * clamp(dot(pattern_uv, direction), from, to));
}

float clock_face() {
  float hour = round(atan(pattern_uv.y, pattern_uv.x) * 1.90986) / 1.90986;
  float ink = min(distance_to_stroke(vec2(cos(hour), sin(hour)), 0.74, 0.86) - 0.025,
                  min(distance_to_stroke(hands.xy, -0.1, 0.45) - 0.045, distance_to_stroke(hands.zw, -0.1, 0.7) - 0.03));
  return mix(0.2, 1.0, clamp(ink / length(fwidth(pattern_uv)) + 0.5, 0.0, 1.0));
}
#endif

void main() {
  vec3 colour = shade;
#if defined(LIGHTMAP)
  colour *= textureLod(lightmap, light_uv, 0.0).rgb;
#endif
#if defined(GRAIN) || defined(GALLERY)
  colour *= texture(pattern, pattern_uv).rgb;
#elif defined(PRINT) || defined(VITALS)
  colour *= texture(pattern, pattern_uv, -0.7).rgb;  // The bias keeps lettering readable along a wall.
#elif defined(TILES)
  colour *= ceiling_grid();
#elif defined(DIAL)
  colour *= clock_face();
#elif defined(OUTDOORS)
  // The picture goes twice round the horizon, infinitely far away.
  vec2 bearing = vec2(atan(outwards.z, outwards.x) / 3.14159265, 0.5 - outwards.y * inversesqrt(dot(outwards.xz, outwards.xz)));
  colour = textureLod(pattern, bearing, 0.0).rgb;
#endif
#if defined(FRINGE)
  result = fringe;
#else
  result = vec4(colour, 1);
#endif
}
