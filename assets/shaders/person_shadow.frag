// Multiplies the floor by a wide, faint blot for the body and a close, dark one for each foot.
uniform vec4 blots[3];

in vec2 floor_point;
out vec4 pixel;

float blot(vec4 at) {
  vec2 offset = (floor_point - at.xy) / at.z;
  float inside = max(1.0 - dot(offset, offset), 0.0);
  return inside * inside;
}

void main() {
  float body = blot(blots[0]);
  float feet = max(blot(blots[1]) * blots[1].w, blot(blots[2]) * blots[2].w) * min(body * 6.0, 1.0);
  pixel = vec4(vec3((1.0 - body * blots[0].w) * (1.0 - feet)), 1.0);
}
