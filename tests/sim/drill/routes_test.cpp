// Routes, exits and closed doors.
#include <algorithm>

#include <fmt/core.h>

#include "drills.h"
#include "sim/drill/way_finder.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// A corridor round a block, with one exit in the middle of its south side.
constexpr std::string_view kRing =
    R"(<area name="South" outline="0 0, 20 0, 20 2, 0 2"><exit at="10 0" width="1.2"/></area>
  <area name="West" outline="0 2, 2 2, 2 8, 0 8"/><area name="East" outline="18 2, 20 2, 20 8, 18 8"/>
  <area name="North" outline="0 8, 20 8, 20 10, 0 10"/><entrance at="10 1" turn="0"/>)";

std::string closing(double time_s, std::string_view door) {
  return fmt::format("<close t='{}' door='{}'/>", time_s, door);
}

/// Whether one person, who starts in the ring's west side, leaves it by way of the east side.
bool goes_the_long_way(std::string_view elements, std::string_view script, const RouteCosts& costs) {
  const SharedDrill stage =
      drill_of(fmt::format("{}<person at='1 6' task='stand' delay='30'/>{}<script>{}{}</script>", kLoudSensor,
                           elements, kAlarmAtOnce, script),
               kRing);
  float eastmost_m = 0;
  const auto follow = [&](const DrillSnapshot& now) {
    eastmost_m = std::max(eastmost_m, now.people[AgentId(0)].placement.position.x);
  };
  CHECK(count_out(audit(stage, 1, follow, costs)) == 1);
  return eastmost_m > 18;
}

}  // namespace

TEST_CASE("assigned exits: 23 people in 12 rooms each use their own") {
  std::string south;
  std::string north;
  std::string people;
  for (int room = 1; room <= 12; ++room) {
    (room <= 6 ? north : south) += fmt::format("<room name='R{}' type='cabin'/>", room);
    people += fmt::format("<people count='{}' rooms='R{}' exit='{}'/>", room == 3 ? 1 : 2, room,
                          room % 3 == 0 ? "West" : "East");
  }
  const SharedDrill stage = drill_of(
      fmt::format("<door name='West' at='0 1'/><door name='East' at='19 1'/>{}{}<script>{}</script>",
                  kLoudSensor, people, kAlarmAtOnce),
      fmt::format(
          R"(<room-type id="cabin" use="staff" outline="0 0, 3 0, 3 4, 0 4"><door at="1.5 0" width="0.9"/></room-type>
        <area name="Corridor" outline="0 0, 19 0, 19 2, 0 2"><exit at="0 1" width="1.2"/><exit at="19 1" width="1.2"/></area>
        <row from="0.1 2" turn="0">{}</row><row from="18.9 0" turn="180">{}</row><entrance at="9 1" turn="0"/>)",
          north, south));
  REQUIRE(stage->drill.people.size() == 23);
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const DrillResult result = audit(stage, seed);
    for (const AgentId id : result.people.ids())
      CHECK(result.people[id].exit == stage->drill.people[id.index()].exit);
  }
}

TEST_CASE("exit closes: one that is closed at 1 s is unused") {
  const std::string people = "<people count='30' delay='0'/>";
  const SharedDrill open = hall_drill(people);
  const SharedDrill closed = hall_drill(people, std::string(kAlarmAtOnce) + closing(1, "West"));
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    CHECK(count_out_by(*open, play(open, seed), "West") > 5);
    CHECK(count_out_by(*closed, audit(closed, seed), "East") == 30);
  }
}

TEST_CASE("nobody queues at an exit that closes on a stream, even one they were given") {
  const SharedDrill stage = hall_drill("<people count='40' delay='0' exit='West'/>",
                                       std::string(kAlarmAtOnce) + closing(9, "West"));
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    std::size_t lingering = 0;
    const DrillResult result = audit(stage, seed, [&](const DrillSnapshot& now) {
      if (now.scene.time_s > 19)
        lingering += std::ranges::count_if(
            now.scene.figures, [](const Figure& it) { return it.motion.placement.position.x < 2; });
    });
    CHECK(count_out(result) == 40);
    CHECK(count_out_by(*stage, result, "West") > 0);
    CHECK(lingering == 0);
    for (const Escape& escape : result.people)
      if (escape.exit == ExitId(0)) CHECK(*escape.out_s < 10);
  }
}

TEST_CASE("with every door shut nobody vanishes: they wait far from the fire, and are trapped") {
  const SharedDrill stage = hall_drill("<people count='20'/><hazard at='3 4' speed='0.05'/>",
                                       std::string(kAlarmAtOnce) + closing(0, "West") + closing(0, "East"));
  DrillSnapshot last;
  const DrillResult result = audit(stage, 1, [&](const DrillSnapshot& now) { last = now; });
  CHECK(result.end_s < 90);
  CHECK(count_out(result) == 0);
  CHECK(std::ranges::all_of(result.people, &Escape::trapped));
  CHECK(last.closed.size() == 2);
  REQUIRE(last.scene.figures.size() == 20);
  for (const EvacueeState& person : last.people) {
    CHECK(person.intent == Intent::Trapped);
    CHECK(person.placement.position.x > 15);
    CHECK(glm::distance(person.placement.position, Vec2(20, 4)) > 0.9f);
  }
}

TEST_CASE("someone shut in a room is trapped until its door opens") {
  const auto run = [](std::string_view opening) {
    return audit(drill_of(fmt::format("{}{}<person rooms='104'/><person rooms='105'/><script>{}{}{}</script>",
                                      kGroundFloor, kLoudSensor, kAlarmAtOnce, closing(0, "104"), opening)),
                 1);
  };
  const DrillResult shut = run("");
  CHECK(shut.people[AgentId(0)].trapped);
  CHECK(shut.people[AgentId(1)].out_s);
  const DrillResult freed = run("<open t='80' door='104'/>");
  CHECK(count_out(freed) == 2);
  CHECK(freed.people[AgentId(0)].out_s > 80);
  CHECK_FALSE(freed.people[AgentId(0)].trapped);
}

TEST_CASE("people go round closed doors and flames, and round smoke and risk areas if those cost") {
  const RouteCosts none{.crowding = false, .hazards = false};
  CHECK_FALSE(goes_the_long_way("", "", {}));
  CHECK(goes_the_long_way("<door name='Doors' at='1 2'/>", closing(0, "Doors"), none));
  CHECK(goes_the_long_way("<hazard at='5 1' seat='1.2' reach='2'/>", "", none));
  for (const char* danger :
       {"<hazard kind='fumes' at='5 1' reach='6' speed='2'/>", "<risk-area outline='0 0, 9 0, 9 5, 0 5'/>"}) {
    CHECK(goes_the_long_way(danger, "", {}));
    CHECK_FALSE(goes_the_long_way(danger, "", none));
  }
}

TEST_CASE("nobody cuts a corner through the flames") {
  const SharedDrill stage =
      hall_drill("<person at='12 4' task='stand' exit='West'/><hazard at='6 4' seat='1.5' reach='2'/>");
  float nearest_m = 99;
  const auto follow = [&](const DrillSnapshot& now) {
    nearest_m = std::min(nearest_m, glm::distance(now.people[AgentId(0)].placement.position, Vec2(6, 4)));
  };
  audit(stage, 1, follow, {.crowding = false, .hazards = false});
  CHECK(nearest_m > 1.3f);
  CHECK(nearest_m < 2.5f);
}

TEST_CASE("a route is planned once while nothing changes, and again when a door closes") {
  const std::string person = "<person at='8 4' task='stand' delay='0'/>";
  CHECK(play(hall_drill(person), 1).people[AgentId(0)].plans == 1);
  CHECK(
      play(hall_drill(person, std::string(kAlarmAtOnce) + closing(6, "West")), 1).people[AgentId(0)].plans ==
      2);
}

TEST_CASE("routes on the grid are near the waypoint graph's, and the search opens few cells") {
  const SharedDrill stage = shipped_drill("crowd-near");
  const Crowd crowd(stage->floor, stage->graph);
  const evacuation::Barriers barriers(*stage);
  evacuation::WayFinder finder(*stage, barriers);
  for (const std::vector<CellIndex>& places : stage->standing_room)
    for (const ExitId exit : stage->drill.exits.ids()) {
      const evacuation::ExitOffer offer{exit};
      const evacuation::Way way = finder.to_exit(places.at(0), {&offer, 1}, {});
      Vec2 at = stage->grid.middle(places[0]);
      const float shortest_m = crowd.route_length_m(at, way.corners.back()).value();
      float length_m = 0;
      for (const Vec2 corner : way.corners) {
        CHECK(stage->walls.is_clear({at, corner}, 0.1f));
        length_m += glm::distance(std::exchange(at, corner), corner);
      }
      CHECK(length_m < 1.1f * shortest_m + 0.5f);
      CHECK(finder.opened() < stage->grid.count() / 20);
    }
}

}  // namespace wardsim
