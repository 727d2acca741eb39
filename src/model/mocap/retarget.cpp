#include "model/mocap/retarget.h"

#include <algorithm>
#include <numeric>

#include "model/motion/footwork.h"

namespace wardsim::mocap {
namespace {

using motion::Quat;
using motion::Recording;

constexpr Vec3 kUpwards{0, 1, 0};
constexpr float kUsualToeOutRad = 0.12f;
/// Feet that go faster than this while they are flat on the floor are on a treadmill.
constexpr float kSlowestBeltMps = 0.4f;

Vec3 direction_or_down(Vec3 v) { return glm::length(v) > 1e-6f ? glm::normalize(v) : -kUpwards; }

std::vector<std::size_t> every_frame(std::size_t count) {
  std::vector<std::size_t> frames(count);
  std::iota(frames.begin(), frames.end(), std::size_t{0});
  return frames;
}

struct Trunk {
  Attitudes pelvis;
  Attitudes chest;
};

/// One stands in for the other, if the capture has only one.
std::optional<Trunk> trunk_of(const Subject& subject) {
  const Path shoulder_line = subject.across("shoulder");
  const Path hip_line = subject.across("hip");
  if (shoulder_line.empty() && hip_line.empty()) return std::nullopt;
  const std::array<Path, 2> shoulders = subject.joints("shoulder");
  const std::array<Path, 2> hips = subject.joints("hip");
  Path spine(subject.frames(), kUpwards);
  Path waist = spine;
  for (std::size_t i = 0; i < std::min(shoulders[0].size(), hips[0].size()); ++i) {
    spine[i] = direction_or_down(shoulders[0][i] + shoulders[1][i] - hips[0][i] - hips[1][i]);
    waist[i] += spine[i];
  }
  Trunk trunk{calibrated(subject.turns("pelvis"), hip_line.empty() ? shoulder_line : hip_line, waist),
              calibrated(subject.turns("chest"), shoulder_line.empty() ? hip_line : shoulder_line, spine)};
  if (trunk.chest.empty()) trunk.chest = trunk.pelvis;
  if (trunk.chest.empty()) return std::nullopt;
  if (trunk.pelvis.empty())
    trunk.pelvis.assign(subject.frames(), motion::about_y(yaw_of(trunk.chest.front())));
  return trunk;
}

/// The wrist is taken to be straight on the whole. With no landmark, so is the thumb to lead as the elbow
/// bends.
Attitudes hand_attitudes(const Subject& subject, const Attitudes& chest, const Path& upper, const Path& fore,
                         Side side) {
  Path xs = between(subject.landmark(sided_name("wrist", side)), subject.landmark(sided_name("thumb", side)));
  const bool has_thumb = !xs.empty() && glm::length(xs.front()) > 0.005f;
  xs.resize(fore.size());
  Attitudes neutral;
  for (std::size_t i = 0; i < fore.size(); ++i) {
    const Vec3 bend = glm::cross(direction_or_down(fore[i]), direction_or_down(upper[i]));
    const Vec3 back = (bend + chest[i] * Vec3(0.2f, 0, 0)) * sign_of(side);
    neutral.push_back(motion::aimed(direction_or_down(fore[i]), back));
    xs[i] = has_thumb ? xs[i] * sign_of(side) : neutral.back() * Vec3(1, 0, 0);
  }
  Attitudes turns = subject.turns(sided_name("hand", side));
  if (turns.empty() && has_thumb) turns = subject.turns(sided_name("forearm", side));
  return turns.empty() ? neutral : calibrated(std::move(turns), xs, fore);
}

/// Each bone of the arm points as the subject's did.
void retarget_arm(const Subject& subject, const Attitudes& chest, Side side, Recording& recording) {
  const Path elbow = subject.joint(sided_name("elbow", side));
  Path wrist = subject.joint(sided_name("wrist", side));
  if (wrist.empty()) wrist = subject.origins(sided_name("forearm", side));
  const Path upper = between(subject.joint(sided_name("shoulder", side)), elbow);
  const Path fore = between(elbow, wrist);
  if (upper.empty() || fore.empty()) return;
  recording.parts.arms[index_of(side)] = true;
  const Attitudes hands = hand_attitudes(subject, chest, upper, fore, side);
  const Vec3 shoulder = motion::sided(bind_pose({}).shoulder, side);
  for (std::size_t i = 0; i < fore.size(); ++i) {
    const Quat to_chest = glm::conjugate(chest[i]);
    const Vec3 to_elbow = to_chest * direction_or_down(upper[i]) * kUpperArmM;
    const Vec3 reach = to_elbow + to_chest * direction_or_down(fore[i]) * kForearmM;
    const Vec3 along = direction_or_down(reach);
    // A straight arm shows nothing of where its elbow points.
    const Vec3 pole = to_elbow + motion::sided(Vec3(0.004f, -0.012f, -0.012f), side);
    recording.poses[i].hands[index_of(side)] = {shoulder + reach, to_chest * hands[i]};
    recording.poses[i].elbows[index_of(side)] = direction_or_down(pole - along * glm::dot(pole, along));
  }
}

/// The frames in which the foot is surest to be flat on the floor: it is low, and turning least.
std::vector<std::size_t> flat_frames(const Path& ankle, const Attitudes& turns, std::size_t stride) {
  std::vector<std::size_t> frames = every_frame(ankle.size());
  std::ranges::stable_sort(frames, {}, [&](std::size_t i) { return ankle[i].y; });
  frames.resize(frames.size() / 4 + 1);
  std::ranges::stable_sort(frames, {}, [&](std::size_t i) {
    return -std::abs(glm::dot(turns[i - std::min(i, stride)], turns[std::min(i + stride, turns.size() - 1)]));
  });
  frames.resize(frames.size() / 2 + 1);
  return frames;
}

struct CapturedLeg {
  Path hip;
  Path ankle;
  Attitudes foot;
  float length_m = 0;
  float floor_m = 0;  ///< The height of the ankle when the foot is flat.
  Vec3 belt_mps{0};   ///< And its velocity.
};

CapturedLeg leg_of(const Subject& subject, const Attitudes& pelvis, Side side) {
  CapturedLeg leg{subject.joints("hip")[index_of(side)], subject.joints("ankle")[index_of(side)],
                  subject.turns(sided_name("foot", side))};
  if (leg.ankle.empty()) leg.ankle = subject.origins(sided_name("foot", side));
  if (leg.hip.empty() || leg.foot.empty()) return {};

  const auto stride = static_cast<std::size_t>(1 + subject.rate_hz() / 50);
  const std::vector<std::size_t> flat = flat_frames(leg.ankle, leg.foot, stride);
  Attitudes level;
  for (const Quat& turn : pelvis)
    level.push_back(motion::about_y(yaw_of(turn) + kUsualToeOutRad * sign_of(side)));
  leg.foot = calibrated(std::move(leg.foot), level, flat);
  const auto count = static_cast<float>(flat.size());
  for (const std::size_t i : flat) {
    leg.floor_m += leg.ankle[i].y / count;
    const Vec3 step = leg.ankle[std::min(i + 1, leg.ankle.size() - 1)] - leg.ankle[i];
    leg.belt_mps += step * Vec3(1, 0, 1) * subject.rate_hz() / count;
  }

  // The leg is taken to be straight at its longest, unless its bones say that it never was.
  std::vector<float> spans_m;
  for (const Vec3& span : between(leg.hip, leg.ankle)) spans_m.push_back(glm::length(span));
  std::ranges::sort(spans_m);
  const float bones_m = subject.length_m(sided_name("thigh", side)).value_or(0) +
                        subject.length_m(sided_name("shank", side)).value_or(0);
  leg.length_m = std::max({spans_m[spans_m.size() * 19 / 20], 0.97f * bones_m, 0.01f});
  return leg;
}

/// The paths of the hips and the feet, scaled by the length of the leg.
void retarget_legs(const Subject& subject, const Attitudes& pelvis, Recording& recording) {
  const std::array<CapturedLeg, 2> legs{leg_of(subject, pelvis, Side::Left),
                                        leg_of(subject, pelvis, Side::Right)};
  if (legs[0].foot.empty() || legs[1].foot.empty()) return;
  recording.parts.legs = true;
  const motion::Rig rig({});
  const float scale = 2 * rig.leg_length_m(0.15f) / (legs[0].length_m + legs[1].length_m);
  Vec3 belt_mps = (legs[0].belt_mps + legs[1].belt_mps) / 2.f;
  if (glm::length(belt_mps) < kSlowestBeltMps) belt_mps = Vec3(0);
  const Vec3 origin = legs[0].hip.front() * Vec3(1, 0, 1);
  const Vec3 over_hips = kPelvisPivot - rig.bind().hip * Vec3(0, 1, 1);
  for (std::size_t i = 0; i < pelvis.size(); ++i) {
    const auto on_ward = [&](Vec3 point, const CapturedLeg& leg) {
      const Vec3 carried = belt_mps * (static_cast<float>(i) / subject.rate_hz());
      return (point - origin - carried - kUpwards * leg.floor_m) * scale + kUpwards * motion::kAnkleHeightM;
    };
    motion::RecordedPose& pose = recording.poses[i];
    const Vec3 hips = (on_ward(legs[0].hip[i], legs[0]) + on_ward(legs[1].hip[i], legs[1])) / 2.f;
    pose.hips = {hips + pelvis[i] * over_hips, pelvis[i]};
    for (std::size_t side = 0; side < legs.size(); ++side)
      pose.feet[side] = {on_ward(legs[side].ankle[i], legs[side]), legs[side].foot[i]};
  }
}

}  // namespace

motion::Recording retarget(const Subject& subject, bool with_legs) {
  Recording recording{.rate_hz = subject.rate_hz(),
                      .poses = std::vector<motion::RecordedPose>(subject.frames())};
  const std::optional<Trunk> trunk = trunk_of(subject);
  if (!trunk) return recording;
  if (with_legs) retarget_legs(subject, trunk->pelvis, recording);
  for (const Side side : kSides) retarget_arm(subject, trunk->chest, side, recording);

  Attitudes head = subject.turns("head");
  recording.parts.spine = true;
  recording.parts.neck = !head.empty();
  if (recording.parts.neck) head = calibrated(std::move(head), trunk->chest, every_frame(subject.frames()));
  for (std::size_t i = 0; i < subject.frames(); ++i) {
    // Without its own legs the body stands upright, and the spine takes all of the bow.
    const Quat under = recording.parts.legs ? trunk->pelvis[i] : motion::about_y(yaw_of(trunk->pelvis[i]));
    recording.poses[i].spine = glm::conjugate(under) * trunk->chest[i];
    if (recording.parts.neck) recording.poses[i].neck = glm::conjugate(trunk->chest[i]) * head[i];
  }
  return recording;
}

}  // namespace wardsim::mocap
