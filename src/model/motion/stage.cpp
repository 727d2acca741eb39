#include "model/motion/stage.h"

#include <algorithm>
#include <cassert>

namespace wardsim::motion {
namespace {

/// In hand space: on the skin over the radial artery.
constexpr Vec3 kPulsePoint{0.01f, -0.022f, -0.018f};

float upper_arm_radius_m(const Physique& physique) {
  return 0.045f * (0.88f + 0.12f * physique.male + 0.22f * physique.heavy);
}

float forearm_radius_m(const Physique& physique) { return 0.78f * upper_arm_radius_m(physique); }

/// On the bone, with y down the arm, and z to its outer side and a little upwards.
Frame along_upper_arm(const PatientShape& patient, Side side, float below_shoulder_m) {
  const ArmJoints& arm = patient.arms[index_of(side)];
  return Frame{arm.shoulder, aimed(arm.elbow - arm.shoulder, {sign_of(side), 0.9f, 0})} *
         Frame{{0, below_shoulder_m, 0}};
}

/// Likewise on the right, with z upwards.
Frame along_forearm(const PatientShape& patient, float below_elbow_m) {
  const ArmJoints& arm = patient.arms[index_of(Side::Right)];
  return Frame{arm.elbow, aimed(arm.hand.position - arm.elbow, {0, 1, 0})} * Frame{{0, below_elbow_m, 0}};
}

/// The places that keep the axes of the stance, in the patient's body space.
Vec3 skin_at(const PatientShape& patient, Place::Kind kind) {
  const Vec3 over_upper_arm(0, 0, upper_arm_radius_m(patient.physique));
  const Vec3 over_forearm(0, 0, forearm_radius_m(patient.physique));
  const float chest_m = 0.125f + 0.04f * patient.physique.heavy;
  switch (kind) {
    case Place::Kind::PatientShoulder:
      return along_upper_arm(patient, Side::Right, 0.07f) * over_upper_arm;
    case Place::Kind::PatientLeftShoulder:
      return along_upper_arm(patient, Side::Left, 0.07f) * over_upper_arm;
    case Place::Kind::PatientUpperArm:  // Just below a short sleeve.
      return along_upper_arm(patient, Side::Right, 0.18f) * over_upper_arm;
    case Place::Kind::PatientElbow:
      return along_forearm(patient, 0.04f) * over_forearm;
    case Place::Kind::PatientForearm:
      return along_forearm(patient, kForearmM / 2) * over_forearm;
    case Place::Kind::PatientFinger:
      return patient.arms[index_of(Side::Right)].hand * sided(patient.fingertips, Side::Right);
    case Place::Kind::PatientChest:
      return patient.chest * Vec3(0, 1.3f, chest_m);
    case Place::Kind::PatientBack:
      return patient.chest * Vec3(-0.05f, 1.3f, -chest_m);
    default:
      return patient.face;
  }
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
  const Physique& physique = patient_->physique;
  const auto round_limb = [&](const Frame& bone, float radius_m) {
    return Spot{fixture_ * Frame{bone.position * physique.scale() / scale_, bone.rotation}, 1 / scale_,
                radius_m * physique.scale() / kLimbRadiusM};
  };
  switch (kind) {
    case Place::Kind::PatientWrist:
      return on_patients_hand(kPulsePoint);
    case Place::Kind::PatientHand:
      return on_patients_hand(kPalmCentre);
    case Place::Kind::RoundUpperArm:
      return round_limb(along_upper_arm(*patient_, Side::Right, 0.18f), upper_arm_radius_m(physique));
    case Place::Kind::RoundForearm:
      return round_limb(along_forearm(*patient_, kForearmM / 2), forearm_radius_m(physique));
    default:
      return on_fixture(skin_at(*patient_, kind) * physique.scale());
  }
}

Spot Stage::on_patients_hand(Vec3 point) const {
  const Frame& hand = patient_->arms[index_of(Side::Right)].hand;
  const Vec3 in_bed = hand * sided(point, Side::Right) * patient_->physique.scale();
  return {fixture_ * Frame{in_bed / scale_, hand.rotation}, 1 / scale_};
}

}  // namespace wardsim::motion
