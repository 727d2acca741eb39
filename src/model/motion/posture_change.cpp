#include "model/motion/posture_change.h"

#include <algorithm>

namespace wardsim::motion {
namespace {

constexpr float kBedEdgeHeightM = 0.72f;
/// The share of getting into bed that is spent sitting down on its edge.
constexpr float kPerchedShare = 0.36f;

float towards(float value, bool is_rising, float step) {
  return std::clamp(value + (is_rising ? step : -step), 0.f, 1.f);
}

BodyPlan carried_by(const Frame& frame, BodyPlan plan) {
  plan.pelvis = frame * plan.pelvis;
  for (const Side side : kSides) {
    plan.arms[index_of(side)].hand = frame * plan.arms[index_of(side)].hand;
    plan.feet[index_of(side)] = frame * plan.feet[index_of(side)];
  }
  return plan;
}

/// The body swivels on its hips with the legs lifted, and only then lies back.
BodyPlan swung_into_bed(const BodyPlan& perched, const BodyPlan& lying, float share) {
  const auto facing = [](const BodyPlan& plan) {
    const Vec3 left = plan.pelvis.rotation * Vec3(1, 0, 0);
    return Frame{plan.pelvis * kPelvisPivot, about_y(std::atan2(-left.z, left.x))};
  };
  // Both are taken about their own hips, so that the limbs go round and not through.
  const BodyPlan from = carried_by(facing(perched).inverse(), perched);
  const BodyPlan to = carried_by(facing(lying).inverse(), lying);
  const float back = ease(0.45f, 1, share);
  const float lifted = ease(0, 0.3f, share) * ease(0.95f, 0.55f, share);

  BodyPlan plan = from;
  const Quat tilt = glm::slerp(from.pelvis.rotation, to.pelvis.rotation, back) * about_x(-0.2f * lifted);
  plan.pelvis = {-(tilt * kPelvisPivot), tilt};
  plan.spine = glm::slerp(from.spine, to.spine, back) * about_x(0.2f * lifted);
  plan.neck = glm::slerp(from.neck, to.neck, back);
  for (const Side side : kSides) {
    const std::size_t i = index_of(side);
    plan.feet[i] = blend(from.feet[i], to.feet[i], ease(0, 0.35f, share));
    // The knees follow the feet's turn, and must stay together under a gown.
    plan.feet[i].rotation = glm::slerp(from.feet[i].rotation, to.feet[i].rotation, ease(0.8f, 1, share));
    plan.feet[i].position += Vec3(-0.03f * sign_of(side), 0.13f, -0.04f) * lifted;
    plan.arms[i] = blend(from.arms[i], to.arms[i], ease(0, 0.6f, share), side);
    plan.arms[i].hand.position.y += 0.08f * lifted;
  }
  return carried_by(blend(facing(perched), facing(lying), ease(0.1f, 0.8f, share)), plan);
}

}  // namespace

bool PostureChange::can_bridge(const MotionInput& before, const MotionInput& now) {
  const bool gets_up = before.posture == Posture::Lying;
  const Vec2 bedside = to_plan((gets_up ? before : now).placement.model_to_world({0, 0, 1}));
  return glm::distance(bedside, (gets_up ? now : before).placement.position) < 1;
}

MotionInput PostureChange::settle(const MotionInput& input) {
  seated_ = input.posture == Posture::Sitting ? 1 : 0;
  abed_ = input.posture == Posture::Lying ? 1 : 0;
  return follow(input, 0);
}

MotionInput PostureChange::follow(const MotionInput& input, float dt_s) {
  const bool is_lying = input.posture == Posture::Lying;
  (is_lying ? bed_ : floor_) = input.placement;
  seated_ = towards(seated_, input.posture == Posture::Sitting, dt_s / kSittingDownS);
  abed_ = towards(abed_, is_lying, dt_s / kGettingUpS);
  if (abed_ >= 1) return {bed_, 0, Posture::Lying, input.action, input.look_at, input.speaking};
  if (abed_ <= 0 && !is_lying) return input;
  return {.placement = floor_, .speaking = input.speaking};
}

BodyPlan PostureChange::plan(const ClipLibrary& library, const Rig& rig, const Footing& footing,
                             const Stirring& stirring) const {
  if (abed_ >= 1) return lying_plan(rig, library.hips_in_bed, stirring);
  const BodyPlan standing = standing_plan(rig, *library.gait, footing, stirring);
  if (abed_ <= 0) return seated_ > 0 ? sitting_plan(rig, standing, kSeatHeightM, seated_) : standing;

  const BodyPlan perched = sitting_plan(rig, standing, kBedEdgeHeightM, std::min(abed_ / kPerchedShare, 1.f));
  if (abed_ <= kPerchedShare) return perched;
  const float scale = rig.physique().scale();
  const BodyPlan lying = carried_by(body_to_world(floor_, scale).inverse() * body_to_world(bed_, scale),
                                    lying_plan(rig, library.hips_in_bed, stirring));
  return swung_into_bed(perched, lying, (abed_ - kPerchedShare) / (1 - kPerchedShare));
}

}  // namespace wardsim::motion
