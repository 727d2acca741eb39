// From linear light to the screen: the curve of src/art/interior/tone.cpp, which the lightmaps already hold.
vec3 tone_map(vec3 radiance) {
  vec3 light = radiance * 1.36;
  vec4 level = vec4(light, max(max(light.r, light.g), max(light.b, 1e-6)));
  vec4 over = max(level - 0.5, 0.0);
  vec4 rolled = min(level, 0.5) + 0.5 * over / (over + 0.5 * exp(-0.5 * over));
  return pow(mix(rolled.rgb, light * rolled.a / level.a, 0.45), vec3(1.0 / 2.2));
}
