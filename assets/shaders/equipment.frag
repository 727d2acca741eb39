// src/art/equipment/equipment_art.h describes the skin. LAMP: under ultraviolet light.
in vec4 lit;
in vec2 skin_uv;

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
  vec2 chance = fract(floor(texel).xy * vec2(0.7549, 0.5698) + floor(texel).yx * vec2(0.1319, 0.8191));
  chance = fract(chance * 37.0 * (chance.yx + 0.4));
  vec2 offset = fract(texel) - 0.3 - 0.4 * chance;
  float radius = here.g * (0.3 - 0.4 * fract(7.0 * chance.x));
  float bead = clamp((radius - length(offset)) * 12.0, 0.0, 1.0);
  vec3 wet = colour * vec3(0.66, 0.8, 0.9) + vec3(0.07, 0.11, 0.15) * (0.8 + lit.a);
  colour = mix(colour, wet, here.g) + bead * (0.1 + 1.1 * offset.y);
#endif
  pixel = vec4(colour, 1.0);
}
