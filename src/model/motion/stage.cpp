#include "model/motion/stage.h"

#include <algorithm>
#include <cassert>

namespace wardsim::motion {
namespace {

/// In hand space: on the skin over the radial artery.
constexpr Vec3 kPulsePoint{0.01f, -0.022f, -0.018f};

/// On the outer side of the arm, and a little upwards.
Vec3 upper_arm_skin(const PatientShape& patient, float below_shoulder_m) {
  const ArmJoints& arm = patient.right_arm;
  const float radius_m = 0.045f * (0.88f + 0.12f * patient.physique.male + 0.22f * patient.physique.heavy);
  return Frame{arm.shoulder, aimed(arm.elbow - arm.shoulder, {-1, 0.9f, 0})} *
         Vec3(0, below_shoulder_m, radius_m);
}

}  // namespace

Stage::Stage(const Choreography& choreography, const MotionInput& input, float scale,
             const std::optional<PatientShape>& patient)
    : scale_(scale), patient_(patient) {
  if (choreography.sites.empty()) return;
  const auto site = std::ranges::find(choreography.sites, input.action->fixture_kind, &Site::kind);
  site_ = site == choreography.sites.end() ? &choreography.sites.front() : &*site;
  if (input.posture == Posture::Standing)
    fixture_ = body_to_world(input.placement, scale).inverse() * body_to_world(input.action->fixture, scale);
}

Spot Stage::locate(const Place& place) const {
  assert(place.outside() && site_);
  return place.on_patient() ? on_patient(place.kind) : on_fixture(site_->anchors[place.anchor]);
}

Spot Stage::on_fixture(Vec3 point) const {
  return {fixture_ * Frame{point / scale_, about_y(site_->turn_rad)}, 1 / scale_};
}

Spot Stage::on_patient(Place::Kind kind) const {
  const float patient_scale = patient_->physique.scale();
  if (kind == Place::Kind::PatientFace) return on_fixture(patient_->face * patient_scale);
  if (kind == Place::Kind::PatientShoulder)
    return on_fixture(upper_arm_skin(*patient_, 0.07f) * patient_scale);
  // Just below a short sleeve.
  if (kind == Place::Kind::PatientUpperArm)
    return on_fixture(upper_arm_skin(*patient_, 0.18f) * patient_scale);
  const Frame& hand = patient_->right_arm.hand;
  const Vec3 point = hand * sided(kind == Place::Kind::PatientWrist ? kPulsePoint : kPalmCentre, Side::Right);
  return {fixture_ * Frame{point * patient_scale / scale_, hand.rotation}, 1 / scale_};
}

}  // namespace wardsim::motion
