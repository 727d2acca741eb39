#include <algorithm>
#include <cmath>

#include "rehearsal.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// The worst that `measure` finds in a clip, for workers of every build with the largest and smallest
/// patients.
Worst worst_in(const Venue& venue, const std::function<float(const Moment&, const Rehearsal&)>& measure) {
  Worst worst;
  for (std::size_t i = 0; i < kBuilds.size(); ++i) {
    const Rehearsal rehearsal{venue, kBuilds[i], kBuilds[i % 2 == 0 ? 5 : 2]};
    // Each build is seen at different instants.
    rehearsal.play(0.05f + 0.003f * i, [&](const Moment& moment) {
      worst.note(measure(moment, rehearsal), rehearsal, moment.time_s);
    });
  }
  return worst;
}

float hands_in_body_m(const Anatomy& hands, const Anatomy& body) {
  float deepest_m = -1;
  for (const Side side : kSides)
    for (const Capsule& part : hands.hand(side))
      deepest_m =
          std::max({deepest_m, body.depth_m(part.a) + part.radius_m, body.depth_m(part.b) + part.radius_m});
  return deepest_m;
}

float depth_in_fixture_m(Vec3 world, const Rehearsal& rehearsal) {
  const Vec3 point = glm::inverse(rehearsal.fixture.model_to_world()) * glm::vec4(world, 1);
  float deepest_m = rehearsal.venue.fixture == "counter" ? -1 : -point.z;
  for (Solid solid : rehearsal.kind().solids) {
    // Behind a counter's high front is a desk, just under the keyboard.
    solid.high.y = std::min(solid.high.y, 1.f);
    const Vec3 inside = glm::min(point - solid.low, solid.high - point);
    deepest_m = std::max(deepest_m, std::min({inside.x, inside.y, inside.z}));
  }
  return deepest_m;
}

float wrist_bend_deg(const Anatomy& body, Side side) {
  const Vec3 knuckles = body.on_arm(limb_bone(side, Limb::Palm), {0, 0.09f, 0}, side);
  return degrees_between(body.wrist(side) - body.elbow(side), knuckles - body.wrist(side));
}

}  // namespace

TEST_CASE("the hands press on each other but never pass through") {
  at_each_venue([](const Venue& venue) {
    const Worst worst = worst_in(venue, [](const Moment& moment, const Rehearsal&) {
      return overlap_m(moment.worker.hand(Side::Left), moment.worker.hand(Side::Right));
    });
    INFO(worst.where);
    // Half the thickness of a finger.
    CHECK(worst.value < 0.01f);
  });
}

TEST_CASE("a rub or a wash of any length is smooth, and keeps the hands out of each other") {
  const Venue venue = GENERATE(Venue{"wash", "sink", "sink"}, Venue{"rub"});
  Worst overlap;
  Worst speed;
  for (int tenth = venue.clip == "rub" ? 2 : 5; tenth <= 15; ++tenth) {
    const Rehearsal rehearsal{.venue = venue, .length = 0.1f * tenth};
    std::optional<Anatomy> before;
    rehearsal.play(0.025f, [&](const Moment& moment) {
      const Anatomy& body = moment.worker;
      overlap.note(overlap_m(body.hand(Side::Left), body.hand(Side::Right)), rehearsal, moment.time_s);
      for (const Side side : kSides)
        if (before)
          speed.note(glm::distance(body.wrist(side), before->wrist(side)) / 0.025f, rehearsal, moment.time_s);
      before = body;
    });
  }
  INFO(overlap.where << "; " << speed.where);
  CHECK(overlap.value < 0.01f);
  CHECK(speed.value < 2.5f);
}

TEST_CASE("no hand passes through its own body or the patient's") {
  at_each_venue([](const Venue& venue) {
    const Worst worst = worst_in(venue, [](const Moment& moment, const Rehearsal& rehearsal) {
      const float own_m = hands_in_body_m(moment.worker, moment.worker);
      if (rehearsal.venue.fixture != "bed") return own_m;
      return std::max({own_m, hands_in_body_m(moment.worker, moment.patient),
                       hands_in_body_m(moment.patient, moment.patient)});
    });
    INFO(worst.where);
    CHECK(worst.value < 0.01f);
  });
}

TEST_CASE("no hand, knee or head goes into the fixture or the wall behind it") {
  at_each_venue([](const Venue& venue) {
    if (venue.fixture.empty()) return;
    const Worst worst = worst_in(venue, [](const Moment& moment, const Rehearsal& rehearsal) {
      float deepest_m = depth_in_fixture_m(moment.worker.eye(), rehearsal);
      for (const Side side : kSides) {
        deepest_m = std::max(deepest_m, depth_in_fixture_m(moment.worker.knee(side), rehearsal) + 0.06f);
        for (const Capsule& part : moment.worker.hand(side))
          deepest_m = std::max(deepest_m, depth_in_fixture_m(part.b, rehearsal));
      }
      return deepest_m;
    });
    INFO(worst.where);
    CHECK(worst.value < 0.005f);
  });
}

TEST_CASE("no wrist bends further than a wrist can") {
  at_each_venue([](const Venue& venue) {
    const Worst worst = worst_in(venue, [](const Moment& moment, const Rehearsal& rehearsal) {
      const Anatomy& other = rehearsal.venue.fixture == "bed" ? moment.patient : moment.worker;
      return std::max({wrist_bend_deg(moment.worker, Side::Left), wrist_bend_deg(moment.worker, Side::Right),
                       wrist_bend_deg(other, Side::Left), wrist_bend_deg(other, Side::Right)});
    });
    INFO(worst.where);
    CHECK(worst.value < 75);
  });
}

TEST_CASE("a rub keeps the hands together and moving, at any length and while walking") {
  const float duration_s = GENERATE(7.f, 20.f, 30.f);
  const Rehearsal rehearsal{{"rub"}};
  Animator animator(shipped_clips(), rehearsal.worker, 3);
  int frames = 0;
  int touching = 0;
  float rubbed_m = 0;
  Vec3 before(0);
  for (; frames < duration_s * 30; ++frames) {
    MotionInput input = rehearsal.worker_input(frames / 30.f);
    input.action->duration_s = duration_s;
    input.speed_mps = 1.2f;
    input.placement = {{input.speed_mps * frames / 30, 0}};
    const Anatomy body{rehearsal.worker, animator.advance(input, 1.f / 30)};
    const Vec3 apart = body.wrist(Side::Left) - body.wrist(Side::Right);
    if (overlap_m(body.hand(Side::Left), body.hand(Side::Right)) > -0.005f) {
      ++touching;
      rubbed_m += glm::distance(apart, before);
    }
    before = apart;
  }
  CHECK(touching > 0.65f * frames);
  CHECK(rubbed_m / (touching / 30.f) > 0.15f);
}

}  // namespace wardsim
