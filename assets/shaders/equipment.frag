// src/art/equipment/equipment_art.h describes the skin. LAMP: under ultraviolet light.
centroid in vec4 lit;
centroid in vec2 skin_uv;

uniform sampler2D skin;

out vec4 pixel;

void main() {
  vec3 here = texture(skin, skin_uv).rgb;
  vec3 colour = lit.rgb * here.r;
#ifdef LAMP
  colour = vec3(0.03, 0.02, 0.13) + dot(colour, vec3(0.3, 0.5, 0.2)) * vec3(0.3, 0.26, 0.5);
  colour = mix(colour, mix(vec3(0.15, 0.75, 0.6), vec3(0.75, 1.0, 0.3), here.b), here.b);
#else
  // A bead in each texel, which shrinks as the film dries, with a glint on one side and a shadow on the other.
  vec2 texel = skin_uv * vec2(textureSize(skin, 0));
  uvec2 cell = uvec2(texel);
  uint mixed = cell.x * 0x9E3779B1u ^ cell.y * 0x85EBCA77u;
  mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6Du;
  vec2 chance = vec2(mixed >> 24, mixed >> 16 & 255u) / 255.0;
  vec2 offset = fract(texel) - 0.3 - 0.4 * chance;
  float radius = here.g * (0.32 - 0.42 * fract(7.0 * chance.x));
  float bead = clamp((radius - length(offset)) * 12.0, 0.0, 1.0);
  // A film deepens a colour. White and black would hardly show that, so they take on the sky's blue.
  vec3 wet = colour * (0.48 + 0.36 * colour) * (1.0 - vec3(0.16, 0.05, -0.04) * colour.b * colour.b * colour.b) +
             vec3(0.07, 0.13, 0.19) * (1.0 - colour.g) * (0.8 + lit.a);
  colour = mix(colour, wet, here.g) + bead * (0.1 + 1.1 * offset.y);
#endif
  pixel = vec4(colour, 1.0);
}
