#include "model/mocap/planting.h"

#include <algorithm>
#include <cmath>

#include "model/mocap/gaps.h"
#include "model/mocap/subject.h"
#include "model/motion/footwork.h"

namespace wardsim::mocap {
namespace {

using motion::Frame;

constexpr float kHighestContactM = 0.04f;
constexpr float kSwingClearanceM = 0.012f;
/// A foot that would have to be held back further than this is shuffling, and takes a step.
constexpr float kMostCreepM = 0.15f;
constexpr std::size_t kShuffleFrames = 6;
constexpr float kMostSwivelRad = 0.25f;

/// From the first frame to before `end`.
struct FootStay {
  std::size_t first = 0;
  std::size_t end = 0;
};

Vec3 lower_rocker(const Frame& foot) {
  return (foot * motion::kHeelRocker).y < (foot * motion::kToeRocker).y ? motion::kHeelRocker
                                                                        : motion::kToeRocker;
}

float sole_height_m(const Frame& foot) { return (foot * lower_rocker(foot)).y; }

/// Over the floor, of the end that is down.
Vec3 slip_between(const Frame& from, const Frame& to) {
  const Vec3 rocker = lower_rocker(blend(from, to, 0.5f));
  return (to * rocker - from * rocker) * Vec3(1, 0, 1);
}

/// A foot that is nearly flat is flat.
void flatten(Frame& foot) {
  const float tilt_rad = std::acos(std::clamp((foot.rotation * Vec3(0, 1, 0)).y, -1.f, 1.f));
  foot.rotation =
      glm::slerp(motion::about_y(yaw_of(foot.rotation)), foot.rotation, motion::ease(0.08f, 0.25f, tilt_rad));
}

std::vector<FootStay> find_stays(const std::vector<Frame>& feet, const motion::Recording& recording) {
  std::vector<FootStay> stays;
  Vec3 creep(0);
  for (std::size_t i = 1; i < feet.size(); ++i) {
    const Vec3 slip = slip_between(feet[i - 1], feet[i]);
    const float pace_m =
        glm::distance(recording.poses[i - 1].hips.position, recording.poses[i].hips.position);
    const bool is_low = std::max(sole_height_m(feet[i - 1]), sole_height_m(feet[i])) < kHighestContactM;
    if (!is_low || glm::length(slip) > 0.3f / recording.rate_hz + 0.35f * pace_m) continue;
    // One or two frames out are noise.
    if (stays.empty() || stays.back().end + 2 < i) {
      stays.push_back({i - 1});
      creep = Vec3(0);
    }
    stays.back().end = i + 1;
    creep += slip;
    if (glm::length(creep) > kMostCreepM) i += kShuffleFrames;
  }
  return stays;
}

void hold_headings(std::vector<Frame>& feet, const std::vector<FootStay>& stays) {
  std::vector<std::optional<float>> swivels_rad(feet.size());
  for (const FootStay& stay : stays) {
    const float held_rad = yaw_of(feet[(stay.first + stay.end) / 2].rotation);
    for (std::size_t i = stay.first; i < stay.end; ++i)
      swivels_rad[i] =
          std::clamp(wrap_angle(held_rad - yaw_of(feet[i].rotation)), -kMostSwivelRad, kMostSwivelRad);
  }
  const std::vector<float> turns_rad = bridged(swivels_rad);
  for (std::size_t i = 0; i < feet.size(); ++i)
    feet[i].rotation = motion::about_y(turns_rad[i]) * feet[i].rotation;
}

void hold_places(std::vector<Frame>& feet, const std::vector<FootStay>& stays) {
  std::vector<std::optional<Vec3>> held(feet.size());
  for (const FootStay& stay : stays) {
    held[stay.first] = Vec3(0);
    for (std::size_t i = stay.first + 1; i < stay.end; ++i)
      held[i] = *held[i - 1] - slip_between(feet[i - 1], feet[i]);
    const Vec3 middle = *held[(stay.first + stay.end) / 2];
    for (std::size_t i = stay.first; i < stay.end; ++i)
      *held[i] -= middle + Vec3(0, sole_height_m(feet[i]), 0);
  }
  const std::vector<Vec3> shifts = bridged(held);
  for (std::size_t i = 0; i < feet.size(); ++i) {
    feet[i].position += shifts[i];
    if (!held[i]) feet[i].position.y += std::max(kSwingClearanceM - sole_height_m(feet[i]), 0.f);
  }
}

/// Each drop is led into and out of, so that the hips never jerk.
void lower_hips(motion::Recording& recording) {
  constexpr float kDropS = 0.25f;
  const motion::Rig rig({});
  std::vector<motion::RecordedPose>& poses = recording.poses;
  const auto reach = static_cast<std::size_t>(kDropS * recording.rate_hz);
  std::vector<float> drops_m(poses.size());
  for (std::size_t i = 0; i < poses.size(); ++i) {
    const float needed_m = drop_to_reach_m(rig, poses[i].pelvis(), poses[i].feet);
    for (std::size_t near = i - std::min(i, reach); near < std::min(i + reach + 1, poses.size()); ++near) {
      const float apart_s = std::abs(static_cast<float>(near) - static_cast<float>(i)) / recording.rate_hz;
      drops_m[near] = std::max(drops_m[near], needed_m * motion::ease(kDropS, 0, apart_s));
    }
  }
  for (std::size_t i = 0; i < poses.size(); ++i) poses[i].hips.position.y -= drops_m[i];
}

}  // namespace

void plant_feet(motion::Recording& recording) {
  for (const Side side : kSides) {
    std::vector<Frame> feet;
    for (const motion::RecordedPose& pose : recording.poses)
      flatten(feet.emplace_back(pose.feet[index_of(side)]));
    const std::vector<FootStay> stays = find_stays(feet, recording);
    if (stays.empty()) continue;
    hold_headings(feet, stays);
    hold_places(feet, stays);
    for (std::size_t i = 0; i < feet.size(); ++i) recording.poses[i].feet[index_of(side)] = feet[i];
  }
  lower_hips(recording);
}

}  // namespace wardsim::mocap
