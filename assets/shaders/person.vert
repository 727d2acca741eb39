// Skins and lights a part of a person, or a prop. All the lighting is here, so that pixels cost next to nothing.
// MORPHING: a head or a prop, which has morphs and at most two bones a vertex.
// FAR: a whole distant figure, for which two bones a vertex will do.
// HAND and LATHER: see person.frag.
// src/art/people/part.h describes the attributes.
#include "figure.glsl"
#include "tone.glsl"

in vec3 position;
in vec4 normal;  // And openness.
in vec4 uv0;     // Tint and gloss.
in vec4 uv1;     // Two dyes, the share of the second, and flatness.
in vec4 blendIndices;
in vec4 blendWeights;
centroid out vec3 shade;

#ifdef MORPHING
in vec4 uv2;
in vec4 uv3;
in vec4 uv4;
in vec4 uv5;
const float kLongestMorphM = 0.25;
const float kEdgeShade = 0.2;  // More would look like stubble on a cheek.
#else
const float kEdgeShade = 0.38;
#endif

#ifdef HAND
out vec3 world;
flat out vec4 outline;
#endif
#ifdef LATHER
out vec3 rest;
flat out float whiteness;
#endif

void blend_in(float bone, float weight, inout vec4 turn, inout vec4 dual) {
  int at = kBones + int(bone) * 2;
  vec4 next = of_figure(at);
  // A quaternion and its negative are the same turn: take the nearer.
  float share = dot(next, turn) < 0.0 ? -weight : weight;
  turn += next * share;
  dual += of_figure(at + 1) * share;
}

vec3 turned(vec4 turn, vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

vec3 ambient(vec3 n) {
  vec3 share = n * n;
  ivec3 side = kAmbient + ivec3(0, 2, 4) + ivec3(lessThan(n, vec3(0.0)));
  return share.x * of_figure(side.x).rgb + share.y * of_figure(side.y).rgb + share.z * of_figure(side.z).rgb;
}

vec3 radiance(vec3 albedo, float skin, vec3 n) {
  float open = normal.w;
  float wrap = 0.25 + 0.2 * skin;
  float lit = max(dot(n, to_key) + wrap, 0.0) / (1.0 + wrap);
  // Light scatters under skin, so its shadows go red, never grey.
  vec3 reaching = open + skin * open * (1.0 - open) * vec3(0.5, 0.0, -0.15);
  vec3 arriving = ambient(n) * reaching + key * lit * mix(reaching, vec3(1.0), 0.12) +
                  key * vec3(0.14, 0.02, 0.014) * skin * (1.0 - lit) * open;
  float edge = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
  float glint = pow(max(dot(n, normalize(to_key + to_eye)), 0.0), 24.0) * uv0.a * 1.3;
  float sheen = glint + 0.04 * edge * edge * edge * max(0.5 + 0.5 * n.y, 0.0);
  // Darker edges keep fingers apart, and a pale hand or a white coat clear of a pale wall.
  arriving *= 1.0 - kEdgeShade * edge * edge * mix(vec3(0.8), vec3(0.95, 1.15, 1.15), skin);
  return mix(albedo * arriving + key * sheen * open * open, albedo * key * 1.3, uv1.w / 255.0);
}

void main() {
  vec3 p = position;
  vec4 turn = vec4(0.0);
  vec4 dual = vec4(0.0);
  blend_in(blendIndices.x, blendWeights.x, turn, dual);
  blend_in(blendIndices.y, blendWeights.y, turn, dual);
#ifdef MORPHING
  vec4 morphs = of_figure(kMorphs);
  p += kLongestMorphM * (uv2 * morphs.x + uv3 * morphs.y + uv4 * morphs.z + uv5 * morphs.w).xyz;
#elif !defined(FAR)
  blend_in(blendIndices.z, blendWeights.z, turn, dual);
  blend_in(blendIndices.w, blendWeights.w, turn, dual);
#endif
  float to_unit = inversesqrt(dot(turn, turn));
  turn *= to_unit;
  dual *= to_unit;
  p = turned(turn, p * scale) + 2.0 * (turn.w * dual.xyz - dual.w * turn.xyz + cross(turn.xyz, dual.xyz));
  gl_Position = on_screen(p);

  vec4 dye = mix(of_figure(kPalette + int(uv1.x)), of_figure(kPalette + int(uv1.y)), uv1.z / 255.0);
  shade = tone_map(radiance(dye.rgb * 2.0 * uv0.rgb * uv0.rgb, dye.w, turned(turn, normal.xyz * 2.0 - 1.0)));
#ifdef HAND
  world = p;
  outline = vec4(normalize(to_eye + 0.3 * to_key), first_of_draw());
#endif
#ifdef LATHER
  rest = position;
  whiteness = min(1.4 * pow(key.g, 0.45), 0.97);
#endif
}
