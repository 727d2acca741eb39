#include "model/mocap/round_trip.h"

#include <cmath>

#include "model/mocap/subject.h"
#include "model/motion/postures.h"

namespace wardsim::mocap {
namespace {

constexpr float kOneStepM = 0.4f;
constexpr float kOneStepRad = 0.9f;
constexpr float kWalkBackMps = 1.1f;
constexpr float kTurnBackRadPerS = 2.4f;
constexpr float kComingToRestS = 0.8f;
/// Where body space is the world's.
constexpr Placement kOnTheSpot{{0, 0}, -kPi / 2};

/// Between the feet, unless a stray marker has put one far from the hips.
Placement place_of(const motion::RecordedPose& pose) {
  const Vec3 to_feet = (pose.feet[0].position + pose.feet[1].position) / 2.f - pose.hips.position;
  return {to_plan(pose.hips.position + glm::clamp(to_feet, -kOneStepM, kOneStepM)),
          kOnTheSpot.heading_rad + yaw_of(pose.hips.rotation)};
}

motion::RecordedPose carried(const motion::Frame& frame, motion::RecordedPose pose) {
  pose.hips = frame * pose.hips;
  for (motion::Frame& foot : pose.feet) foot = frame * foot;
  return pose;
}

/// Adds poses to the end of a recording, as the ward's own people would move.
class Homecoming {
 public:
  Homecoming(motion::Recording& recording, const motion::Gait& gait)
      : recording_(recording), gait_(gait), footwork_(gait, 1), place_(place_of(recording.poses.back())) {
    footwork_.settle(place_, 0, 0);
  }

  void stand_up() {
    const auto plan_of = [&](const motion::RecordedPose& pose) {
      return posed(rig_, {}, pose, {true, true, true, {true, true}}, {});
    };
    const motion::BodyPlan from = plan_of(recording_.poses.back());
    const motion::BodyPlan to = plan_of(pose());
    over(kStepInS, [&](float share) { return recorded_pose_of(stepped(rig_, from, to, share)); });
  }

  void go_to(Vec2 position, float heading_rad, float least_s) {
    const Placement from = place_;
    const float turn_rad = wrap_angle(heading_rad - from.heading_rad);
    const float moving_s = std::max(glm::distance(from.position, position) / kWalkBackMps,
                                    std::abs(turn_rad) / kTurnBackRadPerS);
    // The speed rises and falls over `least_s`, and is steady between.
    const float ramp = least_s / (moving_s + least_s);
    const auto ramped = [&](float share) {
      return share < ramp ? share * share / (2 * ramp) : share - ramp / 2;
    };
    over(moving_s + least_s, [&](float share) {
      const float done =
          (ramped(share) - ramped(std::max(share - 1 + ramp, 0.f))) / std::max(1 - ramp, 1e-3f);
      place_ = {glm::mix(from.position, position, done), from.heading_rad + turn_rad * done};
      footwork_.follow(place_, 1 / recording_.rate_hz);
      return pose();
    });
  }

 private:
  motion::RecordedPose pose() const {
    return carried(motion::body_to_world(place_, 1),
                   recorded_pose_of(standing_plan(rig_, gait_, footwork_.footing(), {})));
  }

  template <class PoseAt>
  void over(float duration_s, const PoseAt& pose_at) {
    const auto count = static_cast<int>(std::ceil(duration_s * recording_.rate_hz));
    for (int i = 1; i <= count; ++i) recording_.poses.push_back(pose_at(static_cast<float>(i) / count));
  }

  motion::Recording& recording_;
  const motion::Gait& gait_;
  motion::Rig rig_{Physique{}};
  motion::Footwork footwork_;
  Placement place_;
};

}  // namespace

void start_on_spot(motion::Recording& recording, float turn_rad) {
  const motion::Frame shift = motion::Frame{Vec3(0), motion::about_y(turn_rad)} *
                              motion::body_to_world(place_of(recording.poses.front()), 1).inverse();
  for (motion::RecordedPose& pose : recording.poses) pose = carried(shift, pose);
}

void walk_back(motion::Recording& recording, const motion::Gait& gait) {
  const Placement end = place_of(recording.poses.back());
  const float away_m = glm::length(end.position);
  if (away_m < kOneStepM && std::abs(wrap_angle(end.heading_rad - kOnTheSpot.heading_rad)) < kOneStepRad)
    return;
  Homecoming walker(recording, gait);
  walker.stand_up();
  if (away_m > 2 * kOneStepM) {
    const float homewards_rad = heading_of(-end.position);
    walker.go_to(end.position, homewards_rad, 0.2f);
    walker.go_to(kOnTheSpot.position, homewards_rad, 0.5f);
  }
  walker.go_to(kOnTheSpot.position, kOnTheSpot.heading_rad, 0.3f);
  walker.go_to(kOnTheSpot.position, kOnTheSpot.heading_rad, kComingToRestS);
}

}  // namespace wardsim::mocap
