#include "art/people/field.h"

namespace wardsim::people {

Vec3 normal_of(const Field& field, Vec3 p, float step) {
  const auto slope = [&](Vec3 axis) { return field(p + axis * step) - field(p - axis * step); };
  return glm::normalize(Vec3(slope(kX), slope(kY), slope(kZ)) + 1e-12f);
}

Vec3 snapped(const Field& field, Vec3 p, float height) {
  for (int i = 0; i < 8; ++i) p -= normal_of(field, p, 0.001f) * (field(p) - height) * 0.8f;
  return p;
}

}  // namespace wardsim::people
