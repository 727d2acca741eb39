#include <cmath>

#include "base/random.h"
#include "support/catch.h"
#include "test_rig.h"

namespace wardsim::cleaning {
namespace {

constexpr std::string_view kOneSegment = R"(<segment from="-0.3 0" to="0.3 0" tolerance="0.04"/>)";

Hand hand_on(std::string_view areas, std::string_view rules = "") {
  return Hand(rig_of(board_with(panel("only", 0, areas)), rules));
}

/// 0 at both ends of a stroke, and 1 over its middle.
float bulge(float share) { return std::min({4 * share, 4 * (1 - share), 1.f}); }

/// A wheel of radius 0.3 about (0, 1, 0.5), with its axle along x.
Hand hand_on_tyre() {
  Hand hand(rig_of(board_with(R"(<group at="0 1 0.5" yaw="90"><tyre radius="0.3" width="0.2"/>
    <component id="tyre"><band radius="0.3" width="0.2"/>
      <curve from="90" to="180" across="4" tolerance="0.02" angle-tolerance="5"/></component></group>)")));
  hand.nozzle = [](Vec3 aim) { return aim + (aim - Vec3(0, 1, 0.5)); };
  return hand;
}

Vec3 on_tyre(float from_top_deg, float across_deg) {
  const float round = glm::radians(from_top_deg);
  const float across = glm::radians(across_deg);
  return Vec3(0, 1, 0.5) + 0.3f * Vec3(std::sin(across), std::cos(across) * std::cos(round),
                                       std::cos(across) * std::sin(round));
}

}  // namespace

TEST_CASE("each kind of area, at the edge of its tolerance") {
  const float share = GENERATE(0.99f, 1.01f);
  const float off = share * GENERATE(-1.f, 1.f);
  const bool is_within = share < 1;
  CAPTURE(off);

  SECTION("a point") {
    Hand hand = hand_on(R"(<point at="0.1 0.1" tolerance="0.04"/>)");
    CHECK(hand.press(Vec2(0.1, 1.1) + off * 0.04f * Vec2(0.6, 0.8)).area().is_processed == is_within);
  }
  SECTION("a point that is passed in one frame") {
    Hand hand = hand_on(R"(<point at="0 0" tolerance="0.04"/>)");
    CHECK(hand.stroke({-0.35, 1 + off * 0.04}, {0.35, 1 + off * 0.04}, 100).area().is_processed == is_within);
  }
  SECTION("a segment") {
    Hand hand = hand_on(kOneSegment);
    hand.trace([&](float s) { return Vec3(-0.3 + 0.6 * s, 1 + off * 0.04 * bulge(s), 0); }, 3);
    CHECK(hand.area().is_processed == is_within);
    CHECK(hand.area().miss_trace != is_within);
  }
  SECTION("a segment's start") {
    Hand hand = hand_on(kOneSegment);
    CHECK(hand.stroke({-0.3 + share * 0.04, 1}, {0.3, 1}).area().is_processed == is_within);
  }
  SECTION("a segment's end") {
    Hand hand = hand_on(kOneSegment);
    CHECK(hand.stroke({-0.3, 1}, {0.3 - share * 0.04, 1}).area().is_processed == is_within);
  }
  SECTION("an arc") {
    Hand hand = hand_on(R"(<arc centre="0.05 0" radius="0.2" from="180" to="0" tolerance="0.04"/>)");
    hand.trace(
        [&](float s) {
          return Vec3(Vec2(0.05, 1) + (0.2f + off * 0.04f * bulge(s)) * direction_of(kPi * (1 - s)), 0);
        },
        3);
    CHECK(hand.area().is_processed == is_within);
    CHECK(hand.area().miss_trace != is_within);
  }
  SECTION("a curve on a sphere") {
    Hand hand = hand_on_tyre();
    hand.trace([&](float s) { return on_tyre(90 * s, 4 + off * 5 * bulge(s)); }, 3);
    CHECK(hand.area().is_processed == is_within);
    CHECK(hand.area().miss_trace != is_within);
  }
}

TEST_CASE("an area must be gone over the right way") {
  const auto round = [](float turns) {
    return [turns](float s) { return Vec3(Vec2(0, 1) + 0.2f * direction_of(2 * kPi * turns * s), 0); };
  };
  CHECK_FALSE(hand_on(kOneSegment).stroke({0.3, 1}, {-0.3, 1}).area().is_processed);
  CHECK_FALSE(hand_on(R"(<arc radius="0.2" from="0" to="270"/>)").trace(round(-0.25), 2).area().is_processed);
  constexpr std::string_view kRing = R"(<arc radius="0.2" from="0" to="360"/>)";
  CHECK_FALSE(hand_on(kRing).trace(round(0.9), 5).area().is_processed);
  CHECK(hand_on(kRing).trace(round(1), 5).area().is_processed);
}

TEST_CASE("a broken stroke can be done again, at a cost") {
  Hand hand = hand_on(kOneSegment);
  hand.stroke({-0.3, 1}, {0, 1}).stroke({-0.3, 1}, {0.3, 1});
  CHECK(hand.area().is_processed);
  CHECK_FALSE(hand.area().miss_trace);
  CHECK(score_for(hand.tracker, Criterion::Strokes) == Approx(0.75));
}

TEST_CASE("a touchpad's false start, long wait at the start and short rests cost nothing") {
  Hand hand = hand_on(kOneSegment);
  hand.press({-0.3, 1}).release().press({-0.3, 1}, 10).move({-0.1, 1}).press({-0.1, 1}, 2.3);
  hand.move({0.1, 1}).press({0.1, 1}, 2.3).move({0.3, 1}).release();
  CHECK(score_for(hand.tracker, Criterion::Strokes) == 1);
}

TEST_CASE("the nearest thing takes the ray") {
  const auto exercise = rig_of(board_with(panel("back", 0, R"(<point at="-0.3 0"/>)") + R"(
    <cylinder from="0.1 0.5 0.2" to="0.1 1.5 0.2" radius="0.02"/>
    <box at="-0.2 1.2 0.005" size="0.03 0.03 0.01"/>
    <lathe at="0.3 0.7 0.2" profile="0.05 0, 0.02 0.1"/>
    <group at="0.3 1.3 0.3"><card size="0.2 0.2"/>
      <component id="front"><circle radius="0.05"/><point/></component></group>)"));
  const Scene scene(*exercise);
  const auto at = [&](float x, float y) { return scene.cast({in_room({x, y, 1}), {0, 0, -1}}, 2).value(); };

  CHECK(at(0, 1).component == ComponentId(0));
  CHECK(at(0, 1).length_m == Approx(1));
  CHECK(at(0.3, 1.3).component == ComponentId(1));
  CHECK(at(0.3, 1.3).length_m == Approx(0.7));
  CHECK_FALSE(at(0.36, 1.3).component);
  CHECK_FALSE(at(0.1, 1).component);
  CHECK(at(0.1, 1).length_m == Approx(0.78).margin(1e-3));
  CHECK(at(0.3, 0.75).length_m == Approx(0.765).margin(1e-3));
  CHECK(at(-0.2, 1.2).component == ComponentId(0));
  CHECK_FALSE(at(0.41, 1).component);
  CHECK_FALSE(scene.cast({in_room({0, 1, 1}), {0, 0, -1}}, 0.99f));
  CHECK_FALSE(scene.cast({in_room({0, 1, -0.5}), {0, 0, 1}}, 2).value().component);

  SECTION("walls, fixtures and the floor") {
    const auto towards_board = [&](Vec3 from) {
      return scene.cast({from, glm::normalize(in_room({0, 1, 0}) - from)}, 5).value();
    };
    CHECK_FALSE(towards_board({2.5, 1, 1}).piece);
    CHECK(towards_board({0.8, 1, 1}).component == ComponentId(0));
    CHECK(scene.cast({{2, 1, -1}, {1, 0, 0}}, 5).value().length_m == Approx(1.55).margin(1e-3));
    CHECK(scene.cast({{2, 1, -1}, {0, -1, 0}}, 5).value().length_m == Approx(1).margin(1e-3));
  }
}

TEST_CASE("something in the way breaks a stroke, however fast") {
  Hand hand(rig_of(board_with(panel("only", 0, kOneSegment) +
                              R"(<cylinder from="0 0.5 0.2" to="0 1.5 0.2" radius="0.005"/>)")));
  hand.stroke({-0.3, 1}, {0.3, 1}, GENERATE(0.2f, 100.f));
  CHECK_FALSE(hand.area().is_processed);
  CHECK(hand.area().deviations == 1);
}

TEST_CASE("the least and greatest length, angle and speed are kept") {
  Hand hand = hand_on(kOneSegment);
  hand.nozzle = [](Vec3) { return Vec3(0, 1, 0.4); };
  hand.trace([](float s) { return Vec3(-0.3 + 0.3 * s, 1, 0); }, 3).move({0.3, 1}, 0.4f).release();
  // A triangle of 3, 4 and 5.
  CHECK(hand.component().length_m.least == Approx(0.4).margin(1e-3));
  CHECK(hand.component().length_m.greatest == Approx(0.5).margin(1e-3));
  CHECK(hand.component().angle_deg.least == Approx(0).margin(0.2));
  CHECK(hand.component().angle_deg.greatest == Approx(36.87).margin(0.01));
  CHECK(hand.component().speed_mps.least == Approx(0.1).margin(1e-3));
  CHECK(hand.component().speed_mps.greatest == Approx(0.4).margin(1e-3));
}

TEST_CASE("each fault of technique costs its own criterion") {
  Hand hand = hand_on(kOneSegment);
  const Criterion fault = GENERATE(Criterion::Length, Criterion::Angle, Criterion::Speed);
  if (fault == Criterion::Length) hand.nozzle = [](Vec3 aim) { return aim + Vec3(0, 0, 1.3); };
  if (fault == Criterion::Angle) hand.nozzle = [](Vec3 aim) { return aim + Vec3(0, 0.5, 0.1); };
  hand.stroke({-0.3, 1}, {0.3, 1}, fault == Criterion::Speed ? 3 : 0.2f);
  for (const Criterion criterion : {Criterion::Length, Criterion::Angle, Criterion::Speed})
    CHECK(score_for(hand.tracker, criterion) == Approx(criterion == fault ? 0 : 1).margin(0.2));
  CHECK(score_for(hand.tracker, Criterion::Areas) == 1);
}

TEST_CASE("a thin film dries before the contact time unless it is wetted again") {
  Hand hand = hand_on(kOneSegment, R"(<disinfectant contact="20" dries="12" soak="0"/>)");
  hand.stroke({-0.3, 1}, {0.3, 1});
  CHECK_FALSE(hand.tracker.has_contact(ComponentId(0)));
  CHECK(hand.tracker.film(ComponentId(0)).wet_until_s() == Approx(3.1 + 12));
  SECTION("while it is still wet") {
    CHECK(hand.release(6).stroke({-0.3, 1}, {0.3, 1}).tracker.has_contact(ComponentId(0)));
    CHECK(hand.component().actual_sequence == 1);
  }
  SECTION("once it has dried, the time starts again") {
    CHECK_FALSE(hand.release(12).stroke({-0.3, 1}, {0.3, 1}).tracker.has_contact(ComponentId(0)));
  }
}

TEST_CASE("a slow stroke lasts the contact time, and a hasty one does not") {
  CHECK(score_for(hand_on(kOneSegment).stroke({-0.3, 1}, {0.3, 1}, 0.3f).tracker, Criterion::Contact) == 1);
  CHECK(score_for(hand_on(kOneSegment).stroke({-0.3, 1}, {0.3, 1}, 1).tracker, Criterion::Contact) == 0);
}

TEST_CASE("the marker is left where the tool did not go") {
  Hand hand = hand_on(kOneSegment, R"(<spray radius="0.1"/>)");
  const Film& film = hand.stroke({-0.3, 1}, {-0.01, 1}).tracker.film(ComponentId(0));
  for (const GelDot& dot : film.gel()) CHECK(dot.was_wetted == (dot.point.x < in_room({0.09, 0, 0}).x));
  CHECK(film.coverage() == Approx((0.29 * 0.2 + kPi * 0.01) / 0.64).epsilon(0.08));
}

TEST_CASE("electronics are wiped, never sprayed") {
  Hand hand(rig_of(board_with(panel("keys", 0, kOneSegment, R"(electronic="yes")") +
                              R"(<box at="1 1 0.05" size="0.2 0.2 0.1" electronic="yes"/>)"),
                   R"(<session pass-mark="0.5"/>)"));
  hand.tool = Tool::Wipe;
  hand.stroke({-0.3, 1}, {0.3, 1}).press({1, 1}).release();
  hand.tool = Tool::Spray;
  hand.press({-1, 1}).release();
  CHECK(score_for(hand.tracker, Criterion::Electronics) == 1);
  CHECK(mark(hand.tracker).passed);

  hand.press(GENERATE(Vec2(0, 1), Vec2(1, 1)));
  CHECK(score_for(hand.tracker, Criterion::Electronics) == 0);
  CHECK(mark(hand.tracker).score > 0.5);
  CHECK_FALSE(mark(hand.tracker).passed);
  CHECK_THAT(text_record(hand.tracker), Catch::Contains("SPRAYED"));
}

TEST_CASE("doing nothing earns nothing") {
  for (const Mark& one : mark(hand_on(kOneSegment).tracker).criteria) CHECK(one.score == 0);
}

TEST_CASE("the same path gives the same record at any frame rate") {
  const auto exercise =
      rig_of(board_with(panel("a", -0.45f, std::string(kOneSegment) + R"(<point at="0.2 0.2"/>)") +
                        panel("b", 0.45f, kOneSegment)));
  int finished = 0;
  int broken = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const auto played_at = [&](double poses_per_s) {
      Hand hand(exercise);
      hand.poses_per_s = poses_per_s;
      Random random(seed);
      const float speed_mps = seed % 2 == 0 ? 0.3f : 8;
      hand.press({-0.75, 1});
      for (const float x : {-0.55f, -0.35f, -0.1f, 0.15f, 0.45f, 0.8f})
        hand.move({x, 1 + random.between(-0.055f, 0.055f)}, speed_mps);
      hand.move({random.between(-0.3f, -0.1f), random.between(1.15f, 1.25f)}, speed_mps).release();
      return std::move(hand.tracker);
    };
    const Tracker fine = played_at(500);
    finished += static_cast<int>(std::ranges::count(fine.events(), EventKind::AreaDone, &Event::kind));
    broken += static_cast<int>(std::ranges::count(fine.events(), EventKind::AreaDeviated, &Event::kind));
    for (const double rate : {2, 15, 30, 144}) {
      CAPTURE(seed, rate);
      const Tracker coarse = played_at(rate);
      REQUIRE(coarse.events().size() == fine.events().size());
      for (std::size_t i = 0; i < fine.events().size(); ++i) {
        CHECK(coarse.events()[i].kind == fine.events()[i].kind);
        CHECK(coarse.events()[i].time_s == Approx(fine.events()[i].time_s).margin(0.03));
      }
      CHECK(mark(coarse).score == Approx(mark(fine).score).margin(0.002));
    }
  }
  CHECK(finished > 10);
  CHECK(broken > 10);
}

}  // namespace wardsim::cleaning
