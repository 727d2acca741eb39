flat in vec3 glow;
in vec2 offset;

out vec4 result;

void main() {
  vec2 fade = max(1.0 - offset * offset, 0.0);
  float strength = fade.x * fade.y;
  result = vec4(glow * strength * strength, 0);
}
