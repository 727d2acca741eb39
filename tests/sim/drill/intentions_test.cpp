// Sensors, alarms, and what people make of them.
#include <algorithm>

#include <fmt/core.h>

#include "drills.h"
#include "support/catch.h"

namespace wardsim {
namespace {

DrillSnapshot snapshot_at(const SharedDrill& stage, double time_s) {
  DrillWorld world(stage, 1, {});
  while (world.now() < to_ticks(time_s)) world.step();
  return world.snapshot();
}

std::optional<double> first_s(const DrillResult& result, std::size_t sensor, SensorEvent::Kind kind) {
  for (const SensorEvent& event : result.sensor_events)
    if (event.sensor == SensorId(sensor) && event.kind == kind) return event.time_s;
  return std::nullopt;
}

DrillResult result_at(const SharedDrill& stage, double time_s) {
  DrillWorld world(stage, 1, {});
  while (world.now() < to_ticks(time_s)) world.step();
  return world.result();
}

}  // namespace

TEST_CASE("each hazard sets off its own kinds of sensor") {
  const auto alarms = [](std::string_view hazard) {
    std::string elements = fmt::format("<person/><hazard kind='{}' at='10 4'/>", hazard);
    for (const std::string_view kind : kSensorKindNames)
      elements += fmt::format("<sensor id='{0}' kind='{0}' at='12 4'/>", kind);
    const DrillResult result = result_at(drill_of(elements, kHall), 60);
    std::string sounded;
    for (std::size_t i = 0; i < 4; ++i)
      if (first_s(result, i, SensorEvent::Kind::Alarm)) sounded += kSensorKindNames[i].front();
    return sounded;
  };
  CHECK(alarms("fire") == "ts");
  CHECK(alarms("fumes") == "s");
  CHECK(alarms("flood") == "h");
  CHECK(alarms("quake") == "a");
}

TEST_CASE("smoke spreads at its speed, round walls, and slowly past a closed door") {
  const auto run = [](std::string_view script) {
    return result_at(drill_of(fmt::format(R"({}<person/><hazard at="15 1.5" t="5" speed="0.5" reach="40"/>
        <sensor id="along" kind="smoke" at="25 1.5" threshold="0.01"/>
        <sensor id="behind" kind="smoke" at="17.5 3.6" threshold="0.01"/><script>{}</script>)",
                                          kGroundFloor, script)),
                     240);
  };
  const DrillResult open = run("");
  CHECK(*first_s(open, 0, SensorEvent::Kind::Alarm) == Approx(5 + 10 / 0.5).margin(1.5));
  CHECK(*first_s(open, 1, SensorEvent::Kind::Alarm) < 16);
  const DrillResult closed = run("<close t='0' door='104'/>");
  CHECK(first_s(closed, 1, SensorEvent::Kind::Alarm) > 100);
}

TEST_CASE("a stale reading is flagged, and neither starts nor ends an alarm") {
  const SharedDrill stage = drill_of(R"(<person/><sensor id="dies" kind="smoke" at="5 4" stale-after="4"/>
      <sensor id="lags" kind="temperature" at="6 4"/>
      <script><reading t="2" sensor="dies" value="4"/><fail t="5.5" sensor="dies"/>
      <reading t="3" sensor="lags" value="90" age="60"/><reading t="12" sensor="lags" value="90"/></script>)",
                                     kHall);
  const DrillSnapshot now = snapshot_at(stage, 11);
  CHECK((now.sensors[SensorId(0)].alarm && now.sensors[SensorId(0)].stale));
  CHECK((!now.sensors[SensorId(1)].alarm && now.sensors[SensorId(1)].stale));
  const DrillResult result = result_at(stage, 13);
  CHECK(result.alarm_s == 2);
  CHECK(*first_s(result, 0, SensorEvent::Kind::Stale) == Approx(5 + 4).margin(0.05));
  CHECK(first_s(result, 1, SensorEvent::Kind::Fresh) == 12);
  CHECK(first_s(result, 1, SensorEvent::Kind::Alarm) == 12);
}

TEST_CASE("alarms and scripted sounds are heard") {
  const SharedDrill stage = hall_drill(
      "<person/>", "<sound t='1' name='pager' at='3 3' duration='2'/><reading t='4' sensor='s' value='5'/>");
  CHECK(snapshot_at(stage, 2).scene.cues.at(0).name == "pager");
  CHECK(snapshot_at(stage, 3.5).scene.cues.empty());
  CHECK(snapshot_at(stage, 5).scene.cues.at(0).name == "fire-alarm");
}

TEST_CASE("with no alarm people carry on or wander, and nobody leaves") {
  const SharedDrill stage = hall_drill("<person at='5 4' task='notes'/><person at='15 4'/>", "");
  const DrillSnapshot now = snapshot_at(stage, 100);
  CHECK(now.people[AgentId(0)].placement.position == Vec2(5, 4));
  CHECK(now.scene.figures.at(0).motion.action);
  CHECK(glm::distance(now.people[AgentId(1)].placement.position, Vec2(15, 4)) > 0.5f);
  const DrillResult result = play(stage, 1);
  CHECK(result.end_s == 1500);
  for (const Escape& escape : result.people) CHECK((!escape.aware_s && !escape.out_s && !escape.trapped));
}

TEST_CASE("an alarm that stops with nothing wrong sends people back to what they were doing") {
  const SharedDrill stage = hall_drill("<person at='10 4' delay='0'/>",
                                       std::string(kAlarmAtOnce) + "<reading t='6' sensor='s' value='0'/>");
  CHECK(snapshot_at(stage, 5.5).people[AgentId(0)].intent == Intent::Leaving);
  const EvacueeState later = snapshot_at(stage, 40).people[AgentId(0)];
  CHECK(later.intent == Intent::Routine);
  CHECK(later.emergency == 0);
}

TEST_CASE("the emergency level grows with nearness, time and the number of alarms") {
  const auto levels = [](std::string_view more, double time_s) {
    const DrillSnapshot now = snapshot_at(drill_of(fmt::format(R"(<person at="2 4" task="stand" delay="99"/>
        <person at="18 4" task="stand" delay="99"/><sensor id="s" kind="smoke" at="1 4"/>
        <sensor id="t" kind="smoke" at="1 4"/><script>{}{}</script>)",
                                                               kAlarmAtOnce, more),
                                                   kHall),
                                          time_s);
    return Vec2(now.people[AgentId(0)].emergency, now.people[AgentId(1)].emergency);
  };
  CHECK(levels("", 10).x > levels("", 10).y + 0.2f);
  CHECK(levels("", 40).y > levels("", 10).y + 0.1f);
  CHECK(levels("<reading t='0' sensor='t' value='9'/>", 10).y > levels("", 10).y);
}

TEST_CASE("the level sets the pace and the animation") {
  const auto fastest = [](float dawning_s) {
    EvacueeState top;
    audit(drill_of(fmt::format(R"({}<person at="19 4" task="stand" speed="1.3" delay="5" exit="West"/>
        <behaviour dawning="{}" panic="0" earshot="1000"/><sensor id="s" kind="smoke" at="1 4"/><script>{}</script>)",
                               kHallDoors, dawning_s, kAlarmAtOnce),
                   kHall),
          1, [&](const DrillSnapshot& now) {
            if (now.people[AgentId(0)].speed_mps > top.speed_mps) top = now.people[AgentId(0)];
          });
    return top;
  };
  CHECK(fastest(7000).bearing == Bearing::Hurrying);
  CHECK(fastest(1).bearing == Bearing::Running);
  CHECK(fastest(1).speed_mps == Approx(1.5 * 1.3).margin(0.02));
}

TEST_CASE("pre-movement: each sets off within half a second of their delay") {
  std::string people;
  for (int i = 1; i <= 10; ++i)
    people += fmt::format("<person at='{} 7' task='stand' delay='{}'/>", 1.5 * i, 10 * i);
  const DrillResult result = play(hall_drill(people), 1);
  for (const AgentId id : result.people.ids())
    CHECK(*result.people[id].moved_s - *result.people[id].aware_s ==
          Approx(10 * (id.index() + 1)).margin(0.5));
}

TEST_CASE("someone out of earshot learns of the danger from whoever passes") {
  const auto aware_s = [](std::string_view other) {
    return result_at(
               drill_of(
                   fmt::format(R"({}<person at="17 5" task="stand"/>{}<behaviour earshot="3" dawning="7000"/>
        <sensor id="s" kind="smoke" at="1 4"/><script>{}</script>)",
                               kHallDoors, other, kAlarmAtOnce),
                   kHall),
               60)
        .people[AgentId(0)]
        .aware_s;
  };
  CHECK_FALSE(aware_s(""));
  CHECK(aware_s("<person at='1 4' task='stand' exit='East'/>") > 10);
}

TEST_CASE("a leader gathers followers, who take the leader's exit") {
  const auto east = [](std::string_view leads) {
    const SharedDrill stage =
        hall_drill(fmt::format(R"(<person at="5 4" task="stand" exit="East" delay="0" speed="0.6" leads="{}"/>
        <person at="6 3" task="stand" delay="3"/><person at="6 5" task="stand" delay="3"/><person at="7 6" task="stand" delay="3"/>)",
                               leads));
    return count_out_by(*stage, audit(stage, 1), "East");
  };
  CHECK(east("false") == 1);
  CHECK(east("true") == 4);
}

TEST_CASE("only under high stress do people hesitate and choose badly, and they still get out") {
  const auto faults = [](float panic, float dawning_s) {
    const DrillResult result = play(drill_of(fmt::format(R"(<people count="30" task="stand" delay="8"/>
        <behaviour panic="{}" dawning="{}" earshot="30"/><sensor id="s" kind="smoke" at="10 7.9"/><script>{}</script>)",
                                                         panic, dawning_s, kAlarmAtOnce),
                                             kHall),
                                    1);
    CHECK(count_out(result) == 30);
    Vec2 sum(0);
    for (const Escape& escape : result.people) sum += Vec2(escape.mistakes, escape.hesitations);
    return sum;
  };
  CHECK(faults(0, 1) == Vec2(0));
  CHECK(faults(1, 7000) == Vec2(0));
  CHECK(faults(1, 1).x >= 10);
  CHECK(faults(1, 1).y >= 5);
}

}  // namespace wardsim
