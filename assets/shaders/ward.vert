// The ward's surfaces. Light is baked, so all that is left is each room's colours, a sheen, and what moves.
in vec4 vertex;
in vec4 colour;  // A display colour, and gloss.
in vec4 normal;  // From 0 to 1, and the tint's number over 255.
in vec4 uv0;     // On the lightmap, then on the pattern.

uniform mat4 to_screen;
uniform mat4 to_world;
uniform vec3 eye;  // In the room's own space.
uniform vec4 tint1, tint2, tint3, tint4, tint5;
uniform sampler2D lightmap;
uniform vec4 shifts;  // Along the traces, the readings and the pictures.

centroid out vec3 shade;
centroid out vec2 light_uv;
out vec2 pattern_uv;
out vec3 outwards;
noperspective out vec4 fringe;

void main() {
  gl_Position = to_screen * vertex;
  light_uv = uv0.xy;
  pattern_uv = uv0.zw;
#if defined(VITALS)
  pattern_uv.x += uv0.w < 0.5 ? shifts.x : shifts.y;
#elif defined(GALLERY)
  pattern_uv.x += shifts.z;
#elif defined(OUTDOORS)
  outwards = mat3(to_world) * (vertex.xyz - eye);
#endif

  float slot = normal.w * 255.0;
  vec4 tint = slot < 0.5 ? vec4(1) : slot < 1.5 ? tint1 : slot < 2.5 ? tint2 : slot < 3.5 ? tint3 : slot < 4.5 ? tint4 : tint5;
  // Glossy things mirror an imaginary room: bright above, dark below, and streaked round the horizon.
  vec3 mirrored = reflect(normalize(vertex.xyz - eye), normal.xyz * 2.0 - 1.0);
  float streaks = abs(fract(mirrored.x * 0.8 + mirrored.z * 0.5) * 4.0 - 2.0) - 1.0;
  float room = smoothstep(-0.35, 0.55, mirrored.y) + 0.5 * streaks * (1.0 - abs(mirrored.y));
  shade = colour.rgb * tint.rgb * (1.0 + colour.a * colour.a * (room - 0.6) * 0.8);
#if defined(FRINGE)
  // Fringes are so thin that light is cheaper to read here. What has no lightmap lies off it, and the pattern's
  // coordinates hold the cover and the mean of any grain.
  shade *= uv0.w * (uv0.x < 0.0 ? vec3(1) : textureLod(lightmap, uv0.xy, 0.0).rgb);
  fringe = vec4(shade, uv0.z);
#endif
}
