// Multiplies the floor by a wide, faint blot for the body and a close, dark one for each foot.
in vec2 from_body;
in vec4 from_feet;
flat in vec3 darkness;
out vec4 pixel;

float blot(vec2 offset) {
  float inside = max(1.0 - dot(offset, offset), 0.0);
  return inside * inside;
}

void main() {
  float body = blot(from_body);
  float feet = max(blot(from_feet.xy) * darkness.y, blot(from_feet.zw) * darkness.z) * min(body * 6.0, 1.0);
  pixel = vec4(vec3((1.0 - body * darkness.x) * (1.0 - feet)), 1.0);
}
