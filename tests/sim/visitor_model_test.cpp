// The model of Jun, Sung and Choi: its formulas, its view points, and the paper's own experiment.
#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "sim/visitors/grounds.h"
#include "sim/visitors/visitors.h"
#include "sim/world.h"
#include "support/catch.h"
#include "support/stages.h"

namespace wardsim {
namespace {

std::shared_ptr<const Stage> exhibition_with(std::string_view visitors, std::string_view hall = {}) {
  const Scratch scratch;
  std::string ward;
  if (!hall.empty()) {
    scratch.write("w.xml", fmt::format("<ward version='1'><area name='Hall' outline='0 0, 12 0, 12 10, 0 10'>"
                                       "<exit at='6 0' width='2'/>{}</area><entrance at='6 1'/></ward>",
                                       hall));
    ward = "<ward file='w.xml'/>";
  }
  const auto file = scratch.write(
      "s.xml",
      fmt::format("<scenario version='1' extends='scenarios/exhibition.xml'>{}<visitors {}/></scenario>",
                  ward, visitors));
  return require(load_stage(require(read_scenario(file)), std::nullopt));
}

World played_out(const std::shared_ptr<const Stage>& stage, std::uint64_t seed) {
  World world(stage, seed, {0, 420});
  world.run_until(to_ticks(1500));
  return world;
}

bool overlap(const Viewing& a, const Viewing& b) {
  return a.arrive_s < *b.leave_s && b.arrive_s < *a.leave_s;
}

}  // namespace

// The expected values follow from the paper's equations 1 and 2.
TEST_CASE("the order of visits is preference times popularity over distance squared") {
  CHECK(visiting::order_value(0.8, 50, 4) == Approx(2.5));
  CHECK(visiting::order_value(1.2, 30, 2) == Approx(9));
  CHECK(visiting::order_value(1, 10, 0.5) == Approx(40));
  CHECK(visiting::order_value(1, 10, 0) == Approx(40));
}

TEST_CASE("a stay is preference times popularity times quality over log fatigue") {
  CHECK(visiting::stay_s(1, 60, 1, 7.389056) == Approx(30));
  CHECK(visiting::stay_s(0.5, 50, 0.8, 10) == Approx(8.685890));
  CHECK(visiting::stay_s(1.5, 10, 0.5, 100) == Approx(1.628604));
  CHECK(visiting::stay_s(1, 60, 1, 1) == Approx(60));
  CHECK(visiting::stay_s(1, 60, 1, 0) == Approx(60));
  CHECK(visiting::fatigue_after(0) == Approx(2.718282));
  CHECK(visiting::fatigue_after(900) == Approx(5.718282));
}

TEST_CASE("view points run from the front centre along its arc, and then along the next") {
  // Facing north. A chord of 0.6 m is 17.254 degrees at 2 m, and 11.674 degrees at 2.95 m.
  const std::vector<visiting::Berth> berths = visiting::ideal_view_points(
      {.placement = {{10, 20}, kPi / 2}, .angle_rad = kPi / 3, .near_m = 2, .far_m = 3});
  const std::vector<Vec2> expected{{10, 22},          {9.4068, 21.91},   {10.5932, 21.91},
                                   {10, 22.95},       {9.4031, 22.889},  {10.5969, 22.889},
                                   {8.8309, 22.7085}, {11.1691, 22.7085}};
  REQUIRE(berths.size() == expected.size());
  for (std::size_t i = 0; i < berths.size(); ++i) {
    const Placement& placement = berths[i].placement;
    CHECK(glm::distance(placement.position, expected[i]) < 0.002f);
    CHECK(glm::distance(placement.apply(Vec2(i < 3 ? 2 : 2.95f, 0)), Vec2(10, 20)) < 0.002f);
    CHECK(berths[i].rank == static_cast<int>(i) + 1);
  }
  CHECK(berths[0].quality == 1);
  CHECK(berths[5].quality == Approx(0.8));
}

TEST_CASE("view points in walls or furniture, or without sight, are left out") {
  const auto places = [](std::string_view point, std::string_view furniture) {
    const auto stage = exhibition_with(
        "count='1'",
        fmt::format("<point name='p' {} turn='-90' angle='60' near='2' far='3'/>{}", point, furniture));
    const Crowd crowd(stage->ward.floor, stage->ward.graph);
    return visiting::Grounds(stage->ward, crowd).view_points(PointId(0));
  };
  CHECK(places("at='6 10'", "").size() == 8);
  // Beside the west wall, the three places west of the centre line go.
  CHECK(places("at='0.5 10'", "").size() == 5);
  // A pot on the best place takes just that one, and the next is then the first.
  const std::vector<visiting::Berth> round_pot = places("at='6 10'", "<fixture kind='plant' at='6 8'/>");
  CHECK(round_pot.size() == 7);
  CHECK(round_pot.front().rank == 1);
  CHECK(round_pot.front().quality < 1);
  // A table is seen over; shelves in the same place hide everything.
  CHECK(places("at='6 10'", "<fixture kind='table' at='6 9.3'/>").size() == 8);
  CHECK(places("at='6 10'", "<fixture kind='shelves' at='6 9.3' turn='-90'/>").empty());
}

TEST_CASE("the hall has the exhibits of the paper's table 1") {
  const auto stage =
      require(load_stage(require(read_scenario(shipped_path("scenarios/exhibition.xml"))), {}));
  CHECK(stage->scenario.visiting.count == 30);
  std::string table;
  for (const auto& point : stage->ward.points)
    table += fmt::format("{} {} {:.0f} {:.0f}; ", point.name, point.appeal.popularity,
                         glm::degrees(point.appeal.angle_rad), point.appeal.near_m * 40);
  CHECK(table == "top-left 30 60 90; bottom-left 10 60 70; top-right 50 60 110; bottom-right 60 60 80; ");
}

TEST_CASE("every visitor sees all four exhibits and leaves, and time follows popularity") {
  const int count = GENERATE(10, 20, 30);
  const auto stage = exhibition_with(fmt::format("count='{}'", count));
  for (const std::uint64_t seed : {1, 2, 3}) {
    CAPTURE(count, seed);
    const World world = played_out(stage, seed);
    REQUIRE(world.finished());
    CHECK(world.walking().empty());
    std::map<AgentId, std::multiset<PointId>> seen;
    std::map<std::string, double> total_s;
    int clashes = 0;
    for (const Viewing& viewing : world.viewings()) {
      seen[viewing.agent].insert(viewing.point);
      total_s[stage->ward.points[viewing.point].name] += *viewing.leave_s - viewing.arrive_s;
      for (const Viewing& other : world.viewings())
        if (other.agent != viewing.agent && overlap(viewing, other) &&
            glm::distance(viewing.position, other.position) < 2 * kBodyRadiusM)
          ++clashes;
    }
    CHECK(clashes == 0);
    CHECK(seen.size() == static_cast<std::size_t>(count));
    for (const auto& [agent, points] : seen)
      CHECK(points == std::multiset{PointId(0), PointId(1), PointId(2), PointId(3)});
    CHECK(total_s["bottom-right"] > total_s["top-right"]);
    CHECK(total_s["top-right"] > total_s["top-left"]);
    CHECK(total_s["top-left"] > total_s["bottom-left"]);
  }
}

TEST_CASE("a lone visitor chooses afresh after each stop, takes the best place, and tires") {
  // From the door: 40/6^2 for a, 60/9.5^2 for c and 40/10.4^2 for b. But from a, b is much the nearer.
  const auto stage = exhibition_with("count='1'",
                                     "<point name='a' at='0 2' turn='0' popularity='40'/>"
                                     "<point name='b' at='0 8.5' turn='0' popularity='40'/>"
                                     "<point name='c' at='12 7.5' turn='180' popularity='60'/>");
  const World world = played_out(stage, 1);
  const std::vector<Viewing>& stays = world.viewings();
  REQUIRE(stays.size() == 3);
  for (std::size_t i = 0; i < stays.size(); ++i) {
    CHECK(stays[i].point == PointId(i));
    CHECK(stays[i].rank == 1);
    // A lone visitor's preferences are all 1.
    const double expected_s = (i == 2 ? 60 : 40) / std::log(std::numbers::e + stays[i].arrive_s / 300);
    CHECK(*stays[i].leave_s - stays[i].arrive_s == Approx(expected_s).margin(0.4));
  }
}

TEST_CASE("when every place is taken, visitors wait or come back") {
  const auto stage =
      exhibition_with("count='8'",
                      "<point name='one-place' at='3 0' turn='90' popularity='30' angle='0' far='1'/>"
                      "<point name='other' at='6 10' turn='-90' popularity='5'/>");
  const World world = played_out(stage, 1);
  REQUIRE(world.finished());
  std::vector<Viewing> turns = world.viewings();
  CHECK(turns.size() == 16);
  std::erase_if(turns, [](const Viewing& viewing) { return viewing.point != PointId(0); });
  REQUIRE(turns.size() == 8);
  CHECK(std::ranges::adjacent_find(turns, overlap) == turns.end());
}

TEST_CASE("a family arrives, moves and leaves together") {
  const auto stage = exhibition_with("count='9' family='3'");
  World world(stage, 1, {0, 420});
  float widest_m = 0;
  std::map<std::size_t, Period> inside;
  for (; !world.finished() && world.now() < to_ticks(1500); world.run_until(world.now() + 15))
    for (const std::vector<Walking> all = world.walking(); const Walking& one : all) {
      const double now_s = to_seconds(world.now());
      inside.try_emplace(one.agent.index(), Period{now_s, now_s}).first->second.end_s = now_s;
      for (const Walking& other : all)
        if (one.agent.index() / 3 == other.agent.index() / 3)
          widest_m = std::max(widest_m, glm::distance(one.placement.position, other.placement.position));
    }
  REQUIRE(world.finished());
  CHECK(widest_m < 5);
  std::map<std::size_t, std::vector<std::pair<PointId, double>>> departures;
  for (const Viewing& stay : world.viewings())
    departures[stay.agent.index()].emplace_back(stay.point, *stay.leave_s);
  for (std::size_t i = 0; i < 9; ++i) {
    const std::size_t first = i / 3 * 3;
    CHECK(departures[i].size() == 4);
    CHECK(departures[i] == departures[first]);
    CHECK(inside[i].start_s == Approx(inside[first].start_s).margin(6));
    CHECK(inside[i].end_s == Approx(inside[first].end_s).margin(6));
  }
}

TEST_CASE("mistakes in <visitors> and <point> are refused with their cause") {
  CHECK_THROWS_WITH(exhibition_with("family='3 2'"), Catch::Contains("s.xml:1: 'family' is a size"));
  CHECK_THROWS_WITH(exhibition_with("count='2.5'"), Catch::Contains("whole number"));
  CHECK_THROWS_WITH(exhibition_with("count='100000'"), Catch::Contains("200"));
  CHECK_THROWS_WITH(exhibition_with("", "<point name='p' at='20 5'/>"), Catch::Contains("outside Hall"));
  CHECK_THROWS_WITH(exhibition_with("", "<point name='p' at='2 5'/><point name='p' at='4 5'/>"),
                    Catch::Contains("already a point"));
}

}  // namespace wardsim
