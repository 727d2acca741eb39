// The paper's case studies, as they are shipped.
#include <algorithm>

#include "base/parallel.h"
#include "drills.h"
#include "support/catch.h"

namespace wardsim {

TEST_CASE("all forty get out of each case study, with no overlaps") {
  for (const char* name : {"crowd-near", "crowd-far", "dispersed-one", "dispersed-many"}) {
    INFO(name);
    const SharedDrill stage = shipped_drill(name);
    CHECK(stage->drill.people.size() == 40);
    CHECK(stage->drill.sensors.size() == 20);
    CHECK(stage->drill.exits.size() == 4);
    CHECK(stage->notices.empty());
    for (std::uint64_t seed = 1; seed <= 2; ++seed) CHECK(count_out(audit(stage, seed)) == 40);
    for (std::uint64_t seed = 3; seed <= 10; ++seed) CHECK(count_out(play(stage, seed)) == 40);
  }
}

TEST_CASE("crowding costs spread the first case over several exits and shorten it") {
  const SharedDrill stage = shipped_drill("crowd-near");
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const DrillResult plain = play(stage, seed, {.crowding = false, .hazards = false});
    const DrillResult spread = play(stage, seed, {.crowding = true, .hazards = false});
    CHECK(count_out_by(*stage, plain, "Hall") == 40);
    CHECK(count_out_by(*stage, spread, "Hall") <= 30);
    CHECK(count_out(spread) == 40);
    CHECK(spread.end_s < plain.end_s - 3);
  }
}

TEST_CASE("a crowd far from the alarm takes longer to know of it") {
  const auto last_aware_s = [](const DrillResult& result) {
    return *std::ranges::max_element(result.people, {}, &Escape::aware_s)->aware_s;
  };
  CHECK(last_aware_s(play(shipped_drill("crowd-far"), 1)) >
        last_aware_s(play(shipped_drill("crowd-near"), 1)) + 10);
}

TEST_CASE("a run depends on its seed, and not on threads or on being watched") {
  const SharedDrill stage = shipped_drill("dispersed-many");
  const auto times = [](const DrillResult& result) {
    std::vector<std::optional<double>> all;
    for (const Escape& escape : result.people) all.insert(all.end(), {escape.aware_s, escape.out_s});
    return all;
  };
  std::vector<DrillResult> results(4);
  parallel_for(results.size(), [&](std::size_t i) { results[i] = play(stage, 7 + i % 2); });
  CHECK(times(results[0]) == times(results[2]));
  CHECK(times(results[1]) == times(audit(stage, 8)));
  CHECK(times(results[0]) != times(results[1]));
}

TEST_CASE("a fire can be moved") {
  const SharedDrill stage = require(with_fire_at(*shipped_drill("crowd-near"), {37, 1.5f}));
  const DrillResult result = play(stage, 1);
  CHECK(stage->drill.sensors[result.sensor_events.front().sensor].name.ends_with("-east"));
  CHECK(count_out_by(*stage, result, "East") == 0);
  CHECK_FALSE(with_fire_at(*stage, {-5, 0}));
}

TEST_CASE("the audit of a run can fail") {
  const SharedDrill stage = shipped_drill("night-ward");
  const DrillSnapshot before = DrillWorld(stage, 1, {}).snapshot();
  DrillSnapshot now = before;
  now.scene.figures[0].motion.placement = now.scene.figures[1].motion.placement;
  now.scene.figures[2].motion.placement.position = {5, 2.9f};
  now.scene.figures.pop_back();
  now.scene.items.back().placement = {{4, 2}, kPi / 2};
  Faults faults;
  faults.add(*stage, before, now);
  CHECK(faults.overlap_m > 0.4f);
  CHECK(faults.in_wall_m > 0.1f);
  CHECK(faults.step_m > 2);
  CHECK(faults.wheels_in_walls == 1);
  CHECK(faults.vanished == 1);
}

}  // namespace wardsim
