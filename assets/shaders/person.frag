// Only a HAND does any work here. The other hand throws a soft outline on it, so that two rubbing hands read as
// two; and it may be filmed with LATHER.
centroid in vec3 shade;
out vec4 pixel;

#ifdef HAND
uniform samplerBuffer bone_texture;
in vec3 world;
flat in vec4 outline;  // The way that it is thrown, and where hand_uniforms() are.

vec4 hand(int texel) { return texelFetch(bone_texture, int(outline.w) + texel); }

float shadow_of(vec4 from, vec3 to, vec3 ray) {
  vec3 start = from.xyz - world;
  vec3 axis = to - from.xyz;
  vec3 flat_axis = axis - ray * dot(axis, ray);
  vec3 nearest = start + axis * clamp(-dot(start, flat_axis) / (dot(flat_axis, flat_axis) + 1e-8), 0.0, 1.0);
  float above = dot(nearest, ray);
  float gap = length(nearest - ray * above) - from.w;
  return clamp(0.9 - gap / 0.017, 0.0, 1.0) * clamp(0.75 + above / 0.016, 0.0, 1.0);
}
#endif

#ifdef LATHER
flat in float whiteness;
in vec3 rest;

// A milky film, thicker in patches, and speckled with bubbles.
float suds() {
  vec3 patches = sin(rest * 170.0 + 1.5 * sin(rest.yzx * 110.0));
  vec3 bubbles = sin(rest * 900.0 + 2.0 * patches.zxy);
  float cover = hand(1).w * (1.0 - smoothstep(0.07, 0.14, distance(world, hand(1).xyz)));
  float depth = dot(patches, vec3(0.3)) + dot(bubbles, vec3(0.14));
  return cover * (0.22 + 0.62 * smoothstep(-0.25, 0.45, depth));
}
#endif

void main() {
  vec3 colour = shade;
#ifdef LATHER
  colour = mix(colour, vec3(whiteness), suds());
#endif
#ifdef HAND
  float shadow = 0.0;
  for (int i = 2; i < 16; i += 2) shadow = max(shadow, shadow_of(hand(i), hand(i + 1).xyz, outline.xyz));
  colour *= 1.0 - smoothstep(0.0, 1.0, shadow) * hand(0).x * vec3(0.36, 0.46, 0.48);
#endif
  pixel = vec4(colour, 1.0);
}
