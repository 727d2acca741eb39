// Equipment that is cleaned, and the tools. Its light is in its colours, whose alpha is gloss.
uniform mat4 to_clip;
uniform vec3 eye;  // In the mesh's own space.

in vec4 vertex;
in vec3 normal;
in vec4 colour;
in vec2 uv0;

centroid out vec4 lit;  // Alpha is how much a wet film would mirror.
centroid out vec2 skin_uv;

void main() {
  gl_Position = to_clip * vertex;
  skin_uv = uv0;
  vec3 sight = normalize(vertex.xyz - eye);
  vec3 mirrored = reflect(sight, normal);
  float room = smoothstep(-0.35, 0.55, mirrored.y) + 0.45 * sin(5.0 * mirrored.x + 3.0 * mirrored.z);
  float grazing = 1.0 - abs(dot(sight, normal));
  lit = vec4(colour.rgb * (1.0 + colour.a * colour.a * (room - 0.6) * 0.6) + 0.07 * colour.a * grazing, grazing);
}
