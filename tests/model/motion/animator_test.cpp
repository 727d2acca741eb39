#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "rehearsal.h"
#include "support/catch.h"

namespace wardsim {
namespace {

constexpr float kFrameS = 1.f / 60;

/// The furthest that an elbow, a wrist, a fingertip or the head is from where it was.
float moved_m(const Anatomy& before, const Anatomy& after) {
  float furthest_m = glm::distance(before.eye(), after.eye());
  for (const Side side : kSides)
    furthest_m = std::max({furthest_m, glm::distance(before.elbow(side), after.elbow(side)),
                           glm::distance(before.wrist(side), after.wrist(side)),
                           glm::distance(before.fingertip(side, 2), after.fingertip(side, 2))});
  return furthest_m;
}

std::vector<Anatomy> watch_for(const MotionInput& input, float for_s, std::uint64_t seed = 1) {
  Animator animator(shipped_clips(), kBuilds[1], seed);
  std::vector<Anatomy> frames;
  while (frames.size() < for_s * 30) frames.push_back({kBuilds[1], animator.advance(input, 1.f / 30)});
  return frames;
}

/// How many times `value` rises through `level`.
int rises(const std::vector<Anatomy>& frames, float level,
          const std::function<float(const Anatomy&)>& value) {
  int count = 0;
  for (std::size_t i = 1; i < frames.size(); ++i)
    if (value(frames[i - 1]) < level && value(frames[i]) >= level) ++count;
  return count;
}

}  // namespace

TEST_CASE("nothing jumps when clips begin, end, are cut short, are joined late or follow at once") {
  const Venue venue = GENERATE(from_range(kVenues.begin(), kVenues.end()));
  Random random(7, venue.clip);
  const Rehearsal rehearsal{venue};
  const std::array<Rehearsal, 3> others{{{{"rub"}}, {{"notes"}}, {{"gloves-on"}}}};
  MotionInput input = rehearsal.worker_input(0);
  input.action.reset();
  Animator animator(shipped_clips(), rehearsal.worker, 1);
  Anatomy body{rehearsal.worker, animator.advance(input, kFrameS)};
  Worst worst;
  const auto play = [&](const Rehearsal* played, float from_s, float for_s) {
    for (int frame = 0; frame * kFrameS < for_s; ++frame) {
      const float time_s = from_s + frame * kFrameS;
      input.action = played ? played->worker_input(time_s).action : std::nullopt;
      const Anatomy next{rehearsal.worker, animator.advance(input, kFrameS)};
      worst.note(moved_m(body, next) / kFrameS, played ? *played : rehearsal, played ? time_s : -time_s);
      body = next;
    }
  };
  const float duration_s = rehearsal.clip().duration_s;
  play(&rehearsal, 0, duration_s);
  for (int round = 0; round < 12; ++round) {
    const float from_s = round % 4 == 3 ? random.between(0.3f, duration_s / 2) : 0;
    play(&rehearsal, from_s, random.between(0.1f, duration_s - from_s));
    play(round % 2 == 0 ? nullptr : &others[random.below(others.size())], 0, random.between(0.1f, 2));
  }
  INFO(worst.where);
  // A brisk reach; a jump of 6 cm in one frame is over it.
  CHECK(worst.value < 3.5f);
}

TEST_CASE("the hand with the dose goes from the dispenser into the rub without dropping") {
  const Rehearsal dispense{kVenues[7]};
  const Rehearsal rub{{"rub"}};
  Animator animator(shipped_clips(), dispense.worker, 1);
  float lowest_m = 2;
  for (int frame = 0; frame < 180; ++frame) {
    const float time_s = frame * kFrameS;
    MotionInput input = dispense.worker_input(time_s);
    if (time_s >= 1.5f) input.action = rub.worker_input(time_s - 1.5f).action;
    const Anatomy body{dispense.worker, animator.advance(input, kFrameS)};
    if (time_s > 0.6f) lowest_m = std::min(lowest_m, body.palm(Side::Right).y);
  }
  CHECK(lowest_m > 1.05f);
}

TEST_CASE("the first pose of someone met mid-task is the one that they would have come to") {
  const Rehearsal rehearsal{kVenues[2]};
  Worst worst;
  rehearsal.play(kFrameS, [&](const Moment& moment) {
    if (moment.time_s < 4 || moment.time_s > 5.5f) return;
    Animator fresh(shipped_clips(), rehearsal.worker, 9);
    worst.note(
        moved_m(moment.worker, {rehearsal.worker, fresh.advance(rehearsal.worker_input(moment.time_s), 0)}),
        rehearsal, moment.time_s);
  });
  CHECK(worst.value < 0.06f);
}

TEST_CASE("a jump, a long frame and time running backwards all leave a walker on their feet and in stride") {
  const auto [jump_m, dt_s] =
      GENERATE(table<float, float>({{50, kFrameS}, {1, 0}, {4, 3}, {0, 1e6f}, {-2, -1.5f}}));
  Animator animator(shipped_clips(), kBuilds[0], 4);
  animator.advance({{}, 1.3f}, kFrameS);
  const Anatomy body{kBuilds[0], animator.advance({{{jump_m, 0}}, 1.3f}, dt_s)};
  for (const Side side : kSides) CHECK(std::abs(body.ankle(side).x - jump_m) < 0.55f);
  CHECK(std::min(body.ankle(Side::Left).y, body.ankle(Side::Right).y) < 0.13f);
  CHECK(glm::distance(body.ankle(Side::Left), body.ankle(Side::Right)) > 0.1f);
  CHECK(body.hip(Side::Left).y > 0.8f);
}

TEST_CASE("bones are rigid, and stay joined at elbow, wrist, knee and ankle") {
  Worst worst;
  for (const Venue& venue : kVenues) {
    const Rehearsal rehearsal{venue, kBuilds[3]};
    const BindPose bind = bind_pose(rehearsal.worker);
    rehearsal.play(0.4f, [&](const Moment& moment) {
      const Anatomy& body = moment.worker;
      const auto note = [&](float error) { worst.note(std::abs(error), rehearsal, moment.time_s); };
      for (const Mat4& bone : body.pose.bones) note(glm::determinant(bone) - std::pow(1.52f / 1.75f, 3.f));
      for (const Side side : kSides) {
        note(glm::distance(body.elbow(side),
                           body.on_arm(limb_bone(side, Limb::UpperArm), {0, -kForearmM, 0}, side)));
        note(glm::distance(body.wrist(side), body.on_arm(limb_bone(side, Limb::TwistFull), Vec3(0), side)));
        note(glm::distance(body.knee(side), body.carried(limb_bone(side, Limb::Shin), bind.knee, side)));
        note(glm::distance(body.ankle(side), body.carried(limb_bone(side, Limb::Shin), bind.ankle, side)));
      }
    });
  }
  INFO(worst.where);
  CHECK(worst.value < 0.001f);
}

TEST_CASE("a pause holds the pose") {
  const Rehearsal rehearsal{{"rub"}};
  MotionInput input = rehearsal.worker_input(4);
  input.speed_mps = 1.2f;
  Animator animator(shipped_clips(), rehearsal.worker, 1);
  const Pose first = animator.advance(input, kFrameS);
  for (int frame = 0; frame < 50; ++frame) animator.advance(input, 0);
  CHECK((animator.advance(input, 0).bones == first.bones));
}

TEST_CASE("a patient lies on the backrest, breathes 12 to 20 times a minute, and turns to whoever comes") {
  const Placement bed{{0, 0}, -kPi / 2};
  const float aside_m = GENERATE(-0.9f, 0.9f);
  const Vec3 visitor(aside_m, 1.6f, 1.3f);
  const std::vector<Anatomy> frames =
      watch_for({.placement = bed, .posture = Posture::Lying, .look_at = visitor}, 60);
  const Anatomy& body = frames.back();
  CHECK(glm::distance(body.carried(kPelvisBone, kPelvisPivot), Vec3(0, 0.8f, 1.02f)) < 0.01f);
  CHECK(degrees_between(body.facing(kPelvisBone), {0, 1, 0}) == Approx(30).margin(1));
  CHECK(body.palm(Side::Left).y == Approx(0.97f).margin(0.02));
  CHECK(degrees_between(body.facing(eye_bone(Side::Left)), visitor - body.eye()) < 8);

  const auto breast_m = [](const Anatomy& frame) { return frame.carried(kChestBone, {0, 1.35f, 0.1f}).y; };
  const auto [low, high] = std::ranges::minmax_element(frames, {}, breast_m);
  const int breaths = rises(frames, (breast_m(*low) + breast_m(*high)) / 2, breast_m);
  CHECK(breast_m(*high) - breast_m(*low) > 0.005f);
  CHECK((breaths >= 12 && breaths <= 20));
}

TEST_CASE("a patient goes on breathing under a clip") {
  const Rehearsal rehearsal{kVenues[0]};
  std::vector<float> heights;
  rehearsal.play(0.1f, [&](const Moment& moment) {
    heights.push_back(moment.patient.carried(kChestBone, {0, 1.35f, 0.1f}).y);
  });
  CHECK(std::ranges::max(heights) - std::ranges::min(heights) > 0.005f);
}

TEST_CASE("eyes blink, a smile comes and goes, and the mouth moves only in speech") {
  const std::vector<Anatomy> silent = watch_for({.look_at = Vec3(2, 1.6f, 0)}, 60);
  const std::vector<Anatomy> speaking = watch_for({.speaking = true}, 10);
  const auto mouth = [](const Anatomy& frame) { return frame.pose.face.mouth_open; };
  const int blinks = rises(silent, 0.9f, [](const Anatomy& frame) { return frame.pose.face.blink; });
  CHECK((blinks >= 10 && blinks <= 25));
  CHECK(rises(silent, 0.4f, [](const Anatomy& frame) { return frame.pose.face.smile; }) >= 2);
  CHECK(rises(silent, 0.01f, mouth) == 0);
  CHECK(rises(speaking, 0.3f, mouth) > 20);
}

TEST_CASE("the eyes are on the needle as it goes in") {
  const Rehearsal rehearsal{kVenues[2]};
  Animator animator(shipped_clips(), rehearsal.worker, 1);
  const Anatomy body{rehearsal.worker, animator.advance(rehearsal.worker_input(4), 0)};
  CHECK(degrees_between(body.facing(eye_bone(Side::Left)),
                        Vec3(body.pose.props.at(0).to_world[3]) - body.eye()) < 8);
}

TEST_CASE("a wash shows water, soap, lather and a towel in that order") {
  std::vector<PropKind> order;
  Rehearsal{kVenues[9]}.play(0.2f, [&](const Moment& moment) {
    for (const Prop& prop : moment.worker.pose.props)
      if (std::ranges::count(order, prop.kind) == 0) order.push_back(prop.kind);
  });
  CHECK(order == std::vector{PropKind::Water, PropKind::Foam, PropKind::Lather, PropKind::Towel});
}

TEST_CASE("gloves go on one hand at a time, and the marker comes with the second") {
  const Rehearsal rehearsal{{"gloves-on"}};
  const Marker& marker = rehearsal.clip().markers.at(0);
  Animator animator(shipped_clips(), rehearsal.worker, 1);
  const auto gloves_at = [&](float time_s) {
    return std::ranges::count(animator.advance(rehearsal.worker_input(time_s), 1).gloved, true);
  };
  CHECK(marker.name == "gloves-on");
  CHECK(gloves_at(0) == 0);
  CHECK(gloves_at(marker.at_s - 0.01f) == 1);
  CHECK(gloves_at(marker.at_s + 0.01f) == 2);
}

}  // namespace wardsim
