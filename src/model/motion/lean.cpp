#include "model/motion/lean.h"

#include <algorithm>

namespace wardsim {
namespace {

/// Short of the 0.535 m of a straight arm, so that the elbow stays soft.
constexpr float kComfortableReachM = 0.49f;
constexpr Lean kHipShare{0.55f, 0.25f, 0.2f};
constexpr Lean kWillingness{1, 1.6f, 0.45f};
constexpr Lean kLeastLean{-0.15f, -0.8f, -0.4f};
constexpr Lean kMostLean{1, 0.8f, 0.4f};

Quat lean_turn(Lean lean) { return about_x(lean.x) * about_z(lean.z) * about_y(lean.y); }

/// Damped least squares on the distance from shoulder to wrist.
Lean lean_for_arm(const Rig& rig, const BodyPlan& plan, Lean lean, Vec3 wrist, Side side) {
  for (int pass = 0; pass < 3; ++pass) {
    const Frame chest = leaned(plan, lean).chest();
    const Vec3 shoulder = chest * sided(rig.bind().shoulder, side);
    const float excess_m = glm::distance(wrist, shoulder) - kComfortableReachM;
    if (excess_m <= 0) break;
    const Vec3 gain = glm::cross(shoulder - plan.pelvis * Vec3(0, 1, 0), glm::normalize(wrist - shoulder));
    const Vec3 step = gain * kWillingness;
    lean = glm::clamp(lean + step * (excess_m / (glm::dot(step, gain) + 0.02f)), kLeastLean, kMostLean);
  }
  return lean;
}

}  // namespace

BodyPlan leaned(BodyPlan plan, Lean lean) {
  // The hips go back to keep the balance, and the knees give.
  const Vec3 shift(0, -0.02f * std::abs(lean.x) - 0.02f * std::abs(lean.z) - 0.004f * std::abs(lean.y),
                   -0.07f * lean.x);
  plan.pelvis = Frame{shift} * plan.pelvis * Frame::about(kPelvisPivot, lean_turn(lean * kHipShare));
  plan.spine = plan.spine * lean_turn(lean * (Lean(1) - kHipShare));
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

}  // namespace wardsim
