// Drill files and feeds, good and bad.
#include <algorithm>
#include <fstream>

#include <fmt/core.h>
#include <sys/stat.h>

#include "drills.h"
#include "model/drill/feed.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

constexpr std::string_view kFedDrill = R"(<person/><sensor id="7" kind="smoke" at="5 4"/>
  <sensor id="Heat" kind="temperature" at="6 4"/><readings patience="0.2"/>)";

std::string listed(const std::vector<Reading>& readings) {
  std::string text;
  for (const Reading& reading : readings)
    text += fmt::format("{}={}@{} ", reading.sensor.index(), reading.value, reading.time_s);
  return text;
}

Result<SharedDrill> fed_with(std::string_view table) {
  const Scratch scratch;
  return try_drill(kFedDrill, kHall, {.feed = scratch.write("feed.csv", table)});
}

std::filesystem::path pipe_in(const Scratch& scratch) {
  REQUIRE(mkfifo(scratch.path("pipe").c_str(), 0600) == 0);
  return scratch.path("pipe");
}

}  // namespace

TEST_CASE("a mistake in a drill is reported with its file, line and cause") {
  const std::vector<std::pair<std::string_view, std::string_view>> mistakes{
      {"<sensor id='a' kind='light' at='5 1'/>", "temperature, humidity, acceleration, smoke"},
      {"<sensor id='a' kind='smoke' at='500 1'/>", "in no room"},
      {"<sensor id='a' kind='smoke' at='5 1'/><sensor id='A' kind='smoke' at='6 1'/>", "already has the id"},
      {"<sensor id='a' kind='smoke' at='5 1' fed='true'/>", "no <readings file>"},
      {"<readings file='absent.csv'/>", "there is no file"},
      {"<hazard at='5 1' t='-1'/>", "must be from 0"},
      {"<risk-area outline='0 0, 1 1'/>", "from 3 to 200 pairs"},
      {"<door name='Nowhere' at='20 -4'/>", "no door, exit or join"},
      {"<door name='Again' at='0 1.5'/>", "already called \"West\""},
      {"<script><close t='1' door='Waiting room'/></script>", "not a <door>"},
      {"<script><reading t='1' sensor='b' value='1'/></script>", "no <sensor> has the id"},
      {"<script><close door='West'/></script>", "needs the attribute 't'"},
      {"<script><sound t='1' name='sirne' at='5 1'/></script>", "fire-alarm"},
      {"<person at='3.5 5.9'/>", "furniture"},
      {"<person at='5 1'/><person at='5.1 1'/>", "stands here"},
      {"<person exit='South'/>", "West, East, North, Hall"},
      {"<person name='Ana'/><person name='ana'/>", "already called"},
      {"<person fetches='true'/>", "only staff"},
      {"<people count='2.5'/>", "whole number"},
      {"<people count='500'/>", "at most 500 people"},
      {"<people count='60' rooms='101'/>", "standing room for only"},
      {"<people count='2' rooms='101, 999'/>", "no room or area \"999\""},
      {"<patient bed='101'/>", "nobody would come"},
      {"<patient bed='Waiting hall'/>", "has no bed"},
      {"<patient bed='101'/><patient bed='101/A'/>", "another patient"},
      {"<sensors/>", "has no element <sensors>"}};
  for (const auto& [elements, cause] : mistakes) {
    INFO(elements);
    const Result<SharedDrill> drill = try_drill(fmt::format("{}<person/>\n{}", kGroundFloor, elements));
    REQUIRE_FALSE(drill);
    CHECK(drill.error().file.ends_with("drill.xml"));
    CHECK(drill.error().line == 4);
    CHECK_THAT(drill.error().message, Catch::Contains(std::string(cause)));
  }
}

TEST_CASE("a drill needs people, an exit and a version that is known") {
  CHECK_THAT(try_drill("", kHall).error().message, Catch::Contains("nobody takes part"));
  CHECK_THAT(
      try_drill("<person/>", "<area name='A' outline='0 0, 4 0, 4 4, 0 4'/><entrance at='2 2' turn='0'/>")
          .error()
          .message,
      Catch::Contains("has 0 of <exit>"));
  CHECK_THAT(load_drill(Scratch().write("new.xml", "<drill version='2'/>")).error().message,
             Catch::Contains("update wardsim"));
}

TEST_CASE("exits without a name take their area's") {
  const SharedDrill stage = drill_of("<person/>", kHall);
  CHECK(stage->drill.exits[ExitId(0)].name == "Hall");
  CHECK(stage->drill.exits[ExitId(1)].name == "Hall 2");
}

TEST_CASE("a sensor covers what is within its range, but not through a wall") {
  const SharedDrill stage =
      drill_of(fmt::format("{}<person/><sensor id='a' kind='smoke' at='3.5 4.5' range='3'/>", kGroundFloor));
  const auto covers = [&](Vec2 place) { return stage->grid.has(stage->grid.at(place), CellTag::Covered); };
  CHECK(covers({1, 4.5f}));
  CHECK_FALSE(covers({1, 7.5f}));
  CHECK_FALSE(covers({5.2f, 4.5f}));
}

TEST_CASE("a feed reads the same however it was saved") {
  for (const char* table :
       {"id,value,timestamp\n7,0.5,0\nHeat,60,2\n7,6,3\n", "7,6,3\n7,0.5,0\nheat,60,2",
        "7,0.5,03/01/2024 23:59:59\nHeat,60,03/02/2024 00:00:01\n7,6,03/02/2024 00:00:02\n",
        "7,0.5,01/03/2024 23:59:59\nHeat,60,02/03/2024 00:00:01\n7,6,02/03/2024 00:00:02\n",
        "\xEF\xBB\xBFTime;Sensor;Reading\r\n0;7.0;0,5\r\n2;\"Heat\";60\r\n\r\n3;7;6\r\n",
        "id,value,timestamp\n7,0.5,23:59:58\nHeat,60,00:00:00\n7,6,00:00:01\n",
        "7,0.5,2024-03-01T10:00:00Z\nHeat,60,2024-03-01 10:00:02\n7,6,2024-03-01T11:00:03+01:00\n",
        "id,value,timestamp\n7,0.5,1709287200\nHeat,60,1709287202\n7,6,1709287203\n"}) {
    INFO(table);
    CHECK(listed(require(fed_with(table))->readings) == "0=0.5@0 1=60@2 0=6@3 ");
  }
}

TEST_CASE("a feed's clock starts while its sensors are still warming up") {
  CHECK(listed(require(fed_with("id,value,timestamp\n7,NA,10:00:00\n7,6,10:00:30\n"))->readings) ==
        "0=6@30 ");
}

TEST_CASE("a feed's readings sound the alarm, and go stale when they stop") {
  const SharedDrill stage = require(fed_with("id,value,timestamp\n7,1,1\nother,9,2\nHeat,,2\n7,6,3\n"));
  CHECK(stage->notices.size() == 2);
  const DrillResult result = play(stage, 1);
  CHECK(result.alarm_s == 3);
  CHECK(count_out(result) == 1);
  CHECK(std::ranges::count(result.sensor_events, SensorEvent::Kind::Stale, &SensorEvent::kind) == 2);
}

TEST_CASE("a fire that is placed replaces the feed, and sets off the sensors that it fed") {
  const SharedDrill stage = require(with_fire_at(*require(fed_with("Heat,90,1\n")), {4, 4}));
  CHECK(play(stage, 1).alarm_s > 10);
}

TEST_CASE("a bad row of a feed is reported with its line") {
  for (const char* row : {"7,much,4", "7,1,soon", "7,1,03:12", "7,1,10:00:00", ",1,4", "7,1e30,4"}) {
    INFO(row);
    const Result<SharedDrill> drill = fed_with(fmt::format("id,value,timestamp\n7,1,1\n{}\n", row));
    REQUIRE_FALSE(drill);
    CHECK(drill.error().line == 3);
  }
}

TEST_CASE("a feed on another clock, such as a spreadsheet's days, is refused") {
  CHECK_THAT(fed_with("7,6,45352.9999\n").error().message, Catch::Contains("write seconds from its start"));
}

TEST_CASE("a silent pipe is given up") {
  const Scratch scratch;
  const std::filesystem::path pipe = pipe_in(scratch);
  SECTION("with no writer") {
    CHECK_THAT(require(try_drill(kFedDrill, kHall, {.feed = pipe}))->notices.at(0).message,
               Catch::Contains("silent"));
  }
  SECTION("with one that stops in the middle of a line") {
    std::fstream writer(pipe, std::ios::in | std::ios::out);
    writer << "7,6,3\nHeat,6" << std::flush;
    CHECK(listed(require(try_drill(kFedDrill, kHall, {.feed = pipe}))->readings) == "0=6@3 ");
  }
}

TEST_CASE("a live pipe gives what has come, and goes on past a bad row") {
  const Scratch scratch;
  const SharedDrill stage = require(try_drill(kFedDrill, kHall, {.feed = pipe_in(scratch), .live = true}));
  LiveFeed feed = require(LiveFeed::open(stage->drill));
  CHECK(feed.take(0).readings.empty());
  std::ofstream writer(*stage->drill.feed);
  writer << "timestamp,id,value\n10:00:00,7,1\n10:00:01,7,oops\n10:00:02,7," << std::flush;
  const FeedBatch first = feed.take(20);
  CHECK(listed(first.readings) == "0=1@20 ");
  CHECK(first.notices.at(0).line == 3);
  writer << "8\n" << std::flush;
  DrillWorld world(stage, 1, {});
  world.report(feed.take(21).readings.at(0));
  while (!world.finished()) world.step();
  CHECK(world.result().alarm_s == 22);
}

}  // namespace wardsim
