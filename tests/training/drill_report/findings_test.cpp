#include "training/drill_report/findings.h"

#include "small_drill.h"
#include "support/catch.h"
#include "training/drill_report/weak_places.h"
#include "training/drill_report/words.h"

namespace wardsim {
namespace {

std::shared_ptr<const DrillStage> small_drill_stage(std::string_view content) {
  const Scratch scratch;
  return require(load_drill(write_small_drill(scratch, content)));
}

}  // namespace

TEST_CASE("a spread has the percentiles of R's default rule, and a sample's deviation") {
  // quantile(c(15, 20, 35, 40, 50), c(.05, .5, .95)) and sd() of the same.
  const RunSpread spread = spread_over({40, 15, 50, 20, 35}).value();
  CHECK(spread.least == 15);
  CHECK(spread.p05 == Approx(16));
  CHECK(spread.median == 35);
  CHECK(spread.p95 == Approx(48));
  CHECK(spread.most == 50);
  CHECK(spread.deviation.value() == Approx(14.4049).margin(1e-4));
  CHECK_FALSE(spread_over({7}).value().deviation);
  CHECK_FALSE(spread_over({}));
}

TEST_CASE("a run's evacuation lasts from the first warning to the last person out") {
  DrillResult result{.alarm_s = 12};
  for (const Escape& escape :
       {Escape{.out_s = 40}, Escape{.out_s = 75, .exposed_s = 2}, Escape{.trapped = true}, Escape{}})
    result.people.add(escape);
  const RunTally tally = tally_of(result);
  CHECK(tally.evacuation_s == 63);
  CHECK(tally.out == 2);
  CHECK(tally.trapped == 1);
  CHECK(tally.inside == 1);
  CHECK(tally.exposed == 1);
  result.people[AgentId(0)].aware_s = 20;
  CHECK(tally_of(result).evacuation_s == 63);
  result.people[AgentId(1)].aware_s = 5;
  CHECK(tally_of(result).evacuation_s == 70);
}

TEST_CASE("bottlenecks come worst first, as the mean of a run, and count no delay twice") {
  DrillRuns all;
  all.trial.stage = small_drill_stage(R"(<person name="A" at="4 1"/>)");
  all.runs.resize(2);
  const CellGrid& grid = all.trial.stage->grid;
  all.held_ms.resize(grid.count());
  all.held_ms[grid.at({0.6f, 1.4f})] = 10'000;
  all.held_ms[grid.at({1.1f, 1.4f})] = 10'000;
  all.held_ms[grid.at({3.1f, 3.6f})] = 30'000;
  all.held_ms[grid.at({6.6f, 0.6f})] = 1'000;
  const std::vector<Bottleneck> worst = worst_bottlenecks(all);
  REQUIRE(worst.size() == 2);
  CHECK(worst[0].held_s == 15);
  CHECK(passage_text(all.drill(), worst[0].place) == "Door of R1");
  CHECK(worst[1].held_s == 10);
  CHECK(passage_text(all.drill(), worst[1].place) == "West exit");
}

TEST_CASE("a sensor covers a disc of its range, and the rest is listed room by room") {
  const auto stage = small_drill_stage(
      R"(<sensor id="s" kind="smoke" at="5 1.5" range="1.25"/><person name="A" at="4 1"/>)");
  const SensorCover cover = cover_of(*stage);
  constexpr float kDiscM2 = kPi * 1.25f * 1.25f;
  REQUIRE(cover.blind.size() == 2);
  CHECK(stage->ward().rooms[cover.blind[0].room].name == "R1");
  CHECK(cover.blind[0].uncovered_m2 == Approx(4.4 * 4.6).margin(1.2));
  CHECK(cover.blind[1].uncovered_m2 == Approx(7 * 3 - kDiscM2).margin(1.2));
  CHECK(cover.share == Approx(kDiscM2 / (4.4 * 4.6 + 7 * 3)).margin(0.03));
}

}  // namespace wardsim
