#include "model/scenario/stage.h"

#include <set>

#include <fmt/core.h>

#include "base/paths.h"
#include "model/scenario/room_map.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

std::vector<std::string> rooms_playing(const std::vector<std::string>& logged_names) {
  Ward ward;
  for (const std::string name : {"W10", "W2", "W1"}) ward.rooms.add({.name = name, .door = DoorwayId(0)});
  Table<LoggedRoomId, LoggedRoom> logged;
  for (const std::string& name : logged_names) logged.add({name});
  const RoomMap map = require(map_rooms(logged, ward));
  std::vector<std::string> names;
  for (const RoomId room : map.room_of) names.push_back(ward.rooms[room].name);
  if (map.notice) names.emplace_back("told");
  return names;
}

}  // namespace

TEST_CASE("logged rooms map to the ward's in order of number, whatever order the log names them in") {
  using Names = std::vector<std::string>;
  CHECK(rooms_playing({"w2", "W10"}) == Names{"W2", "W10"});
  CHECK(rooms_playing({"Bed 9", "Bed 10", "Bed 8"}) == Names{"W2", "W10", "W1", "told"});
  CHECK(rooms_playing({"Bed 8", "Bed 9", "Bed 10"}) == Names{"W1", "W2", "W10", "told"});
  CHECK(rooms_playing({"X", "W1"}) == Names{"W2", "W1", "told"});
  CHECK(rooms_playing({"A", "B", "C", "D"}) == Names{"W1", "W2", "W10", "W1", "told"});
}

TEST_CASE("the classic scenario is the set-up of Gupta et al.") {
  const Scenario scenario = require(read_scenario(shipped_path("scenarios/classic.xml")));
  CHECK(scenario.duration_s == 300);
  CHECK(scenario.rub_s == 20);
  CHECK(scenario.pass_mark == 0.9);
  std::set<std::string> care;
  for (const CareShare& share : scenario.care)
    if (share.weight > 0) care.insert(share.activity.name);
  CHECK(care == std::set<std::string>{"pulse", "handshake", "injection", "typing"});
}

TEST_CASE("a scenario that names something missing is refused with its line") {
  const auto [element, cause] = GENERATE(table<std::string, std::string>({
      {R"(<ward file="nowhere.xml"/>)", "no file \"nowhere.xml\""},
      {R"(<care><activity id="surgery"/></care>)", "no activity \"surgery\""},
      {R"(<patient-zone includes="bed piano"/>)", "no kind \"piano\""},
      {R"(<session rules="five"/>)", "one of who, in-out"},
  }));
  const Scratch scratch;
  const auto stage =
      read_scenario(scratch.write("s.xml", fmt::format("<scenario version='1'>\n{}</scenario>", element)))
          .and_then([](Scenario scenario) {
            return load_stage(std::move(scenario), shipped_path("sensorlogs/night-01.csv"));
          });
  REQUIRE_FALSE(stage);
  CHECK(stage.error().line == 2);
  CHECK_THAT(stage.error().message, Catch::Contains(cause));
}

TEST_CASE("an activity whose states cannot fire is refused") {
  const auto [states, cause] = GENERATE(table<std::string, std::string>({
      {R"(<state trigger="time"><play clip="pulse"/></state>)", "then one location state"},
      {R"(<state trigger="location"><play clip="juggle"/></state>)", "no clip \"juggle\""},
      {R"(<state trigger="proximity" within="2"><play clip="pulse"/></state>)", "can only <say>"},
      {R"(<state trigger="location"><say>Hello.</say></state>)", "at least one clip"},
      {R"(<state trigger="location"><play clip="rub"><touch event="rub" at="dry"/></play></state>)",
       "no marker"},
  }));
  const FixtureKinds kinds = require(read_fixture_kinds(shipped_path("assets/fixtures.xml")));
  const Scratch scratch;
  scratch.write(
      "a.xml",
      fmt::format("<activities version='1'><activity id='a' title='a'>{}</activity></activities>", states));
  const auto activities =
      read_activities(scratch.path(), require(read_clip_library(shipped_path("assets"), kinds)));
  REQUIRE_FALSE(activities);
  CHECK_THAT(activities.error().message, Catch::Contains(cause));
}

}  // namespace wardsim
