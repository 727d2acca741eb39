#include <algorithm>

#include "rehearsal.h"
#include "support/catch.h"

namespace wardsim {
namespace {

constexpr float kChangeFrameS = 1.f / 60;

struct Change {
  Anatomy last;
  float fastest_mps = 0;
};

/// Holds `input` for a while, and watches the joints.
Change hold_posture(Animator& animator, const Anatomy& from, const MotionInput& input, float duration_s) {
  Change change{from};
  for (int frame = 0; frame * kChangeFrameS < duration_s + 0.1f; ++frame) {
    const Anatomy now{from.physique, animator.advance(input, kChangeFrameS)};
    for (const Side side : kSides)
      for (const auto joint :
           {&Anatomy::hip, &Anatomy::knee, &Anatomy::ankle, &Anatomy::shoulder, &Anatomy::wrist}) {
        const float speed_mps = glm::distance((now.*joint)(side), (change.last.*joint)(side)) / kChangeFrameS;
        change.fastest_mps = std::isnan(speed_mps) ? 1e9f : std::max(change.fastest_mps, speed_mps);
      }
    change.last = now;
  }
  return change;
}

}  // namespace

TEST_CASE("anyone sits down on a seat and stands up again, smoothly and with their feet on the floor") {
  for (const Physique& build : kBuilds) {
    CAPTURE(build.height_m, build.heavy);
    const MotionInput standing{.placement = {{3, 4}, 1}};
    const MotionInput sitting{.placement = standing.placement, .posture = Posture::Sitting};
    Animator animator(shipped_clips(), build, 1);
    const Anatomy before{build, animator.advance(standing, 0)};
    const Change down = hold_posture(animator, before, sitting, kSittingDownS);
    const Vec3 hips = (down.last.hip(Side::Left) + down.last.hip(Side::Right)) / 2.f;
    CHECK(glm::distance(hips, standing.placement.model_to_world({0, kSeatHeightM + 0.07f, -kSeatBackM})) <
          0.05f);
    CHECK(down.last.ankle(Side::Left).y == Approx(before.ankle(Side::Left).y).margin(0.02));
    CHECK(glm::distance(down.last.eye(), head_position(sitting, build)) < 0.2f);
    CHECK(down.fastest_mps < 2.5f);

    const Change up = hold_posture(animator, down.last, standing, kSittingDownS);
    CHECK(glm::distance(up.last.eye(), before.eye()) < 0.1f);
    CHECK(up.fastest_mps < 2.5f);
  }
}

TEST_CASE("a patient gets out of bed and back in without a jump") {
  for (const Physique& build : kBuilds) {
    CAPTURE(build.height_m, build.heavy);
    const MotionInput lying{.placement = {{3, 4}, 2}, .posture = Posture::Lying};
    const MotionInput standing{.placement = lying.placement.apply(Placement{{1, -0.78f}, -kPi / 2})};
    Animator animator(shipped_clips(), build, 1);
    const Anatomy before{build, animator.advance(lying, 0)};
    const Change up = hold_posture(animator, before, standing, kGettingUpS);
    CHECK(glm::distance(up.last.eye(), head_position(standing, build)) < 0.15f);
    CHECK(up.fastest_mps < 2.5f);

    const Change down = hold_posture(animator, up.last, lying, kGettingUpS);
    CHECK(glm::distance(down.last.eye(), before.eye()) < 0.1f);
    CHECK(down.fastest_mps < 2.5f);
  }
}

}  // namespace wardsim
