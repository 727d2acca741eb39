// The left eye gets its picture's brightness and not its red, so that both eyes see red and cyan things.
in vec2 left_uv;
uniform sampler2D pair;
out vec4 result;

void main() {
  vec3 left = textureLod(pair, left_uv, 0.0).rgb;
  vec3 right = textureLod(pair, left_uv + vec2(0.5, 0.0), 0.0).rgb;
  result = vec4(dot(left, vec3(0.299, 0.587, 0.114)), right.gb, 1.0);
}
