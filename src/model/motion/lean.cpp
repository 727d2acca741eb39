#include "model/motion/lean.h"

#include <algorithm>

namespace wardsim::motion {
namespace {

constexpr Vec3 kHipShare{0.55f, 0.25f, 0.2f};
constexpr Lean kWillingness{1, 2.2f, 0.5f, 0.2f};
constexpr Lean kLeastLean{-0.15f, -0.8f, -0.45f, 0};
constexpr Lean kMostLean{0.9f, 0.8f, 0.45f, 0.14f};

Quat lean_turn(Vec3 angles) { return about_x(angles.x) * about_z(angles.z) * about_y(angles.y); }

/// Short of a straight arm, so that the elbow stays soft; shorter still when reaching down past a belly.
float comfortable_reach_m(const Physique& physique, Vec3 wrist) {
  return 0.51f - (0.03f + 0.07f * physique.heavy) * ease(1.15f, 1, wrist.y);
}

/// Damped least squares on the distance from shoulder to wrist.
Lean lean_for_arm(const Rig& rig, const BodyPlan& plan, Lean lean, Vec3 wrist, Side side) {
  for (int pass = 0; pass < 3; ++pass) {
    const Vec3 shoulder = leaned(plan, lean).chest() * sided(rig.bind().shoulder, side);
    const float excess_m = glm::distance(wrist, shoulder) - comfortable_reach_m(rig.physique(), wrist);
    if (excess_m <= 0) break;
    const Vec3 towards = glm::normalize(wrist - shoulder);
    // Hips do not help with something low, such as a basin: they would only bump into it.
    const Lean gain(glm::cross(shoulder - plan.pelvis * Vec3(0, 1, 0), towards),
                    towards.z * ease(-0.75f, -0.3f, towards.y));
    const Lean step = gain * kWillingness;
    lean = glm::clamp(lean + step * (excess_m / (glm::dot(step, gain) + 0.02f)), kLeastLean, kMostLean);
  }
  return lean;
}

}  // namespace

BodyPlan leaned(BodyPlan plan, Lean lean) {
  // A bend sends the hips back to keep the balance, and the knees give so that the feet stay down.
  Vec3 shift(-0.2f * lean.z, 0, lean.w - 0.12f * lean.x);
  shift.y = -0.7f * glm::dot(shift, shift) - 0.01f * std::abs(lean.x) - 0.03f * std::abs(lean.z) -
            0.004f * std::abs(lean.y);
  plan.pelvis = Frame{shift} * plan.pelvis * Frame::about(kPelvisPivot, lean_turn(Vec3(lean) * kHipShare));
  plan.spine = plan.spine * lean_turn(Vec3(lean) * (1.f - kHipShare));
  return plan;
}

BodyPlan crouched(BodyPlan plan, float share) {
  // The hips go back first, and then down.
  plan.pelvis.position += Vec3(0, -0.38f * share * (0.4f + 0.6f * share), -0.14f * share);
  return plan;
}

Lean lean_to_reach(const Rig& rig, const BodyPlan& plan, Lean lean, const std::array<Reach, 2>& reaches) {
  // Leaning for one hand may take the other's shoulder away, so they take two turns each.
  for (int round = 0; round < 2; ++round) {
    for (const Side side : kSides) {
      const Reach& reach = reaches[index_of(side)];
      const float weight = round == 0 ? reach.weight : ease(0.5f, 1, reach.weight);
      if (weight > 0) lean = glm::mix(lean, lean_for_arm(rig, plan, lean, reach.wrist, side), weight);
    }
  }
  return lean;
}

}  // namespace wardsim::motion
