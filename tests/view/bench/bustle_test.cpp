#include "sim/bustle/bustle.h"

#include <set>

#include "model/floor/walls.h"
#include "sim/bustle/tour.h"
#include "support/catch.h"
#include "support/stages.h"
#include "view/bench/workload.h"

namespace wardsim {
namespace {

std::shared_ptr<const Stage> usual_stage() { return stage_of(visit_rows("N1", "A", 10, 20)); }

}  // namespace

TEST_CASE("on a full ward everyone is always walking or acting, and gets about") {
  const std::shared_ptr<const Stage> stage = usual_stage();
  const std::size_t agents = bustle_capacity(stage->ward);
  REQUIRE(agents >= 200);
  const Walls walls(stage->ward.floor);
  Bustle bustle(*stage, agents, 1);
  std::vector<float> walked_m(agents);
  std::size_t idle = 0;
  std::size_t astray = 0;
  std::size_t walking = 0;
  constexpr int kSeconds = 60;
  for (int second = 0; second < kSeconds; ++second) {
    for (int tick = 0; tick < kTicksPerSecond; ++tick) bustle.step();
    const Snapshot snapshot = bustle.snapshot();
    REQUIRE(snapshot.figures.size() == agents);
    for (const Figure& figure : snapshot.figures) {
      const MotionInput& motion = figure.motion;
      idle += motion.speed_mps < 0.1f && !motion.action ? 1 : 0;
      astray += walls.on_floor(motion.placement.position) ? 0 : 1;
      walking += motion.speed_mps > 0.5f ? 1 : 0;
      walked_m[figure.id.index()] += motion.speed_mps;
    }
  }
  CHECK(idle == 0);
  CHECK(astray == 0);
  CHECK(walking > agents * kSeconds / 3);
  CHECK(std::ranges::count_if(walked_m, [](float metres) { return metres < 5; }) <= 4);
}

TEST_CASE("a bustle depends on its seed alone") {
  const std::shared_ptr<const Stage> stage = usual_stage();
  const auto places = [&](std::uint64_t seed) {
    Polygon positions;
    for (const Figure& figure : Bustle(*stage, 40, seed).snapshot().figures)
      positions.push_back(figure.motion.placement.position);
    return positions;
  };
  CHECK(places(5) == places(5));
  CHECK(places(5) != places(6));
}

TEST_CASE("the tour goes along corridors and into rooms") {
  const std::shared_ptr<const Stage> stage = usual_stage();
  const Ward& ward = stage->ward;
  Tour tour(ward);
  std::set<RoomId> bedrooms;
  int seconds_outside = 0;
  for (int second = 0; second < 90; ++second) {
    for (int tick = 0; tick < kTicksPerSecond; ++tick) tour.step();
    const RoomId room = ward.room_at(tour.placement().position).value();
    if (is_open_area(ward.rooms[room].use))
      ++seconds_outside;
    else
      bedrooms.insert(room);
  }
  CHECK(bedrooms.size() >= 3);
  CHECK(seconds_outside >= 45);
}

TEST_CASE("more agents than the ward holds get a generated one, as crowded as the ward is when full") {
  const std::shared_ptr<const Stage> stage = usual_stage();
  const std::size_t full = bustle_capacity(stage->ward);
  CHECK(stage_holding(stage, full) == stage);
  const auto per_m2 = [](std::size_t agents, const Ward& ward) {
    float area_m2 = 0;
    for (const Room& room : ward.rooms) area_m2 += signed_area(room.outline);
    return agents / area_m2;
  };
  for (const std::size_t agents : {full + 1, std::size_t{700}}) {
    const std::shared_ptr<const Stage> larger = stage_holding(stage, agents);
    CHECK(bustle_capacity(larger->ward) >= agents);
    CHECK(per_m2(agents, larger->ward) == Approx(per_m2(full, stage->ward)).epsilon(0.15));
  }
}

}  // namespace wardsim
