// Tables I, II and III of Liu et al., row by row.
#include <tuple>

#include "support/catch.h"
#include "test_rig.h"

namespace wardsim::cleaning {
namespace {

constexpr std::string_view kTwoSegments =
    R"(<segment from="-0.3 0.2" to="0.3 0.2"/><segment from="-0.3 -0.2" to="0.3 -0.2"/>)";

auto row_of(const AreaProgress& area) {
  return std::tuple(area.actual_sequence, area.miss_trace, area.is_processed);
}

/// Side by side, with the segments AB and CD on each.
class Panels : public Hand {
 public:
  Panels()
      : Hand(rig_of(board_with(panel("1", -1, kTwoSegments) + panel("2", 0, kTwoSegments) +
                               panel("3", 1, kTwoSegments)))) {}

  Panels& partly(int number) { return along(number, 1.2f); }
  Panels& rest_of(int number) { return along(number, 0.8f); }
  Panels& wholly(int number) { return partly(number).rest_of(number); }

  auto row() const {
    return std::tuple(component(0).actual_sequence, component(0).is_processed, component(1).actual_sequence,
                      component(1).is_processed);
  }

 private:
  Panels& along(int number, float y) {
    stroke({number - 2.3f, y}, {number - 1.7f, y});
    return *this;
  }
};

}  // namespace

TEST_CASE("table I: a component's three states") {
  Panels hand;
  const auto row = [&] {
    return std::tuple(hand.component().state(), hand.component().actual_sequence,
                      hand.component().is_processed);
  };
  CHECK(row() == std::tuple(Cleanness::Untouched, 0, false));
  hand.partly(1);
  CHECK(row() == std::tuple(Cleanness::Partly, 1, false));
  hand.rest_of(1);
  CHECK(row() == std::tuple(Cleanness::Thoroughly, 1, true));
}

TEST_CASE("table II: a sensitive area") {
  Hand hand(rig_of(board_with(panel("only", 0, kTwoSegments))));
  hand.tool = GENERATE(Tool::Spray, Tool::Wipe);

  SECTION("done rightly") {
    CHECK(row_of(hand.stroke({-0.3, 1.2}, {0.3, 1.2}).area()) == std::tuple(1, false, true));
  }
  SECTION("case 1: not near enough to the start") {
    CHECK(row_of(hand.stroke({-0.25, 1.2}, {0.3, 1.2}).area()) == std::tuple(0, false, false));
  }
  SECTION("case 2: deviates before the end") {
    hand.press({-0.3, 1.2}).move({0, 1.2}).move({0.1, 1.3}).move({0.2, 1.2}).move({0.3, 1.2}).release();
    CHECK(row_of(hand.area()) == std::tuple(1, true, false));
    CHECK(std::pair(hand.area().deviations, hand.area().pauses) == std::pair(1, 0));
  }
  SECTION("case 3: stops for a while, then goes on") {
    SECTION("by letting go") { hand.stroke({-0.3, 1.2}, {0, 1.2}).stroke({0, 1.2}, {0.3, 1.2}); }
    SECTION("by standing still") {
      hand.press({-0.3, 1.2}).move({0, 1.2}).press({0, 1.2}, 2.6).move({0.3, 1.2});
    }
    CHECK(row_of(hand.area()) == std::tuple(1, true, false));
    CHECK(std::pair(hand.area().deviations, hand.area().pauses) == std::pair(0, 1));
  }
  SECTION("case 4: right but for the order") {
    CHECK(row_of(hand.stroke({-0.3, 0.8}, {0.3, 0.8}).area(1)) == std::tuple(kWrongOrder, false, true));
  }
  SECTION("case 5: out of order, and deviates or stops") {
    SECTION("deviates") { hand.press({-0.3, 0.8}).move({0, 0.8}).move({0.1, 0.9}).move({0.3, 0.8}); }
    SECTION("stops") { hand.stroke({-0.3, 0.8}, {0, 0.8}).stroke({0, 0.8}, {0.3, 0.8}); }
    CHECK(row_of(hand.area(1)) == std::tuple(kWrongOrder, true, false));
  }
}

TEST_CASE("table III: two components") {
  Panels hand;
  hand.tool = GENERATE(Tool::Spray, Tool::Wipe);

  SECTION("case 1") { CHECK(hand.partly(1).partly(2).row() == std::tuple(1, false, 2, false)); }
  SECTION("case 2") {
    CHECK(hand.partly(1).partly(2).rest_of(1).row() == std::tuple(kWrongOrder, true, 2, false));
  }
  SECTION("case 3") {
    CHECK(hand.wholly(1).partly(2).partly(1).row() == std::tuple(kWrongOrder, true, 2, false));
  }
  SECTION("case 4") { CHECK(hand.partly(2).wholly(1).row() == std::tuple(1, true, kWrongOrder, false)); }
  SECTION("case 5") {
    CHECK(hand.partly(2).wholly(1).rest_of(2).row() == std::tuple(1, true, kWrongOrder, true));
  }
  SECTION("case 6") {
    CHECK(hand.wholly(2).wholly(1).partly(2).row() == std::tuple(1, true, kWrongOrder, true));
  }
}

TEST_CASE("wetting the current component again is no fault") {
  Panels hand;
  CHECK(hand.wholly(1).wholly(1).wholly(2).partly(2).row() == std::tuple(1, true, 2, true));
}

TEST_CASE("brushing a component does not begin it, but working on it does") {
  Panels hand;
  hand.partly(1).stroke({0, 1}, {0.05, 1});
  CHECK(hand.component(1).state() == Cleanness::Untouched);
  SECTION("by moving on") { hand.stroke({0.05, 1}, {0.07, 1}); }
  SECTION("by lingering") { hand.press({0, 1}, 0.2); }
  CHECK(hand.component(1).state() == Cleanness::Partly);
}

TEST_CASE("one component out of place costs one share of the mark for order") {
  Panels hand;
  SECTION("left until last") {
    hand.wholly(2).wholly(3).wholly(1);
    CHECK(hand.component(2).actual_sequence == kWrongOrder);
  }
  SECTION("taken first") { hand.wholly(3).wholly(1).wholly(2); }
  SECTION("gone back to") { hand.wholly(1).wholly(2).wholly(3).partly(1); }
  CHECK(score_for(hand.tracker, Criterion::Order) == Approx(2.0 / 3));
}

TEST_CASE("going back costs a share too when an earlier component was skipped") {
  Panels hand;
  hand.partly(2).wholly(3);
  CHECK(score_for(hand.tracker, Criterion::Order) == Approx(2.0 / 3));
  hand.rest_of(2);
  CHECK(score_for(hand.tracker, Criterion::Order) == Approx(1.0 / 3));
}

TEST_CASE("the guide stays on a component until it is done, and comes back for what was left") {
  Panels hand;
  CHECK(hand.tracker.due() == ComponentId(0));
  CHECK(hand.partly(1).tracker.due() == ComponentId(0));
  CHECK(hand.wholly(2).tracker.due() == ComponentId(2));
  CHECK(hand.wholly(3).tracker.due() == ComponentId(0));
  CHECK_FALSE(hand.rest_of(1).tracker.due());
}

}  // namespace wardsim::cleaning
