// Staff who fetch patients.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/random.h"
#include "drills.h"
#include "support/catch.h"

namespace wardsim {
namespace {

SharedDrill ward_drill(std::string_view people, std::string_view script = {}) {
  return drill_of(
      fmt::format("{}{}{}<script>{}{}</script>", kGroundFloor, kLoudSensor, people, kAlarmAtOnce, script));
}

constexpr std::string_view kNurse = "<person role='nurse' at='20 1.5' fetches='true'/>";

std::string random_ward_drill(Random& random, bool doors_reopen = true) {
  constexpr std::array<std::string_view, 6> kDoors{"West", "North",      "East",
                                                   "Hall", "West doors", "East doors"};
  std::string people =
      fmt::format("<people count='{}' role='nurse' fetches='true'/><people count='{}' delay='{}'/>",
                  2 + random.below(5), 1 + random.below(15), random.below(30));
  for (int room = 101; room <= 111; ++room)
    if (random.chance(0.6))
      people += fmt::format("<patient bed='{}' moves='{}' prepare='{}'/>", room,
                            kMobilityNames[random.below(3)], random.below(12));
  std::string script(kAlarmAtOnce);
  for (const std::string_view door : kDoors)
    if (const std::size_t time_s = random.below(150); time_s < 60)
      script += fmt::format("<close t='{0}' door='{1}'/><open t='{2}' door='{1}'/>", time_s, door,
                            time_s + 10 + random.below(60) + (doors_reopen ? 0 : 5000));
  return fmt::format("{}{}{}<script>{}</script>", kGroundFloor, kLoudSensor, people, script);
}

}  // namespace

TEST_CASE("beds go at 0.7 m/s, wheelchairs at 1.1 and walking patients at 1.0") {
  for (const auto& [moves, speed_mps] : {std::pair{"bed", 0.7}, {"wheelchair", 1.1}, {"walk", 1.0}}) {
    INFO(moves);
    std::map<int, double> passed_s;
    float furthest_m = 0;
    const SharedDrill stage =
        ward_drill(fmt::format("{}<patient bed='106' moves='{}' prepare='10'/>", kNurse, moves),
                   "<close t='0' door='North'/><close t='0' door='East'/><close t='0' door='Hall'/>");
    const DrillResult result = audit(stage, 1, [&](const DrillSnapshot& now) {
      const Figure* nurse = now.scene.find(AgentId(0));
      const Figure* patient = now.scene.find(AgentId(1));
      if (!nurse || !patient || now.people[AgentId(0)].intent != Intent::Escorting) return;
      const Vec2 place = patient->motion.placement.position;
      passed_s.try_emplace(static_cast<int>(place.x), now.scene.time_s);
      furthest_m = std::max(furthest_m, glm::distance(nurse->motion.placement.position, place));
    });
    CHECK(count_out_by(*stage, result, "West") == 2);
    CHECK(10 / (passed_s.at(5) - passed_s.at(15)) == Approx(speed_mps).epsilon(0.03));
    CHECK(furthest_m < 5);
  }
}

TEST_CASE("a patient in bed takes 331 s to prepare, and then lies on the bed all the way out") {
  double preparing_s = 0;
  int adrift = 0;
  const DrillResult result =
      audit(ward_drill(std::string(kNurse) + "<patient bed='104'/>"), 1, [&](const DrillSnapshot& now) {
        if (now.people[AgentId(0)].intent == Intent::Preparing) preparing_s += kTickSeconds;
        if (const Figure* patient = now.scene.find(AgentId(1)))
          adrift += static_cast<int>(std::ranges::none_of(now.scene.items, [&](const WardItem& item) {
            return item.kind == ItemKind::Bed &&
                   item.placement.position == patient->motion.placement.position;
          }));
      });
  CHECK(preparing_s == Approx(331).margin(0.5));
  CHECK(adrift == 0);
  CHECK(count_out(result) == 2);
}

TEST_CASE("the night ward is cleared, by staff who go back in") {
  const SharedDrill stage = shipped_drill("night-ward");
  CHECK(stage->notices.empty());
  CHECK(count_out(audit(stage, 1)) == stage->drill.people.size());
}

TEST_CASE("a bed turns back from an exit that closes, and never tries one that is too narrow") {
  const SharedDrill stage =
      ward_drill(std::string(kNurse) + "<patient bed='103' prepare='0'/>", "<close t='30' door='West'/>");
  bool went_west = false;
  const DrillResult result = audit(
      stage, 1, [&](const DrillSnapshot& now) { went_west |= now.people[AgentId(1)].exit == ExitId(0); });
  CHECK(went_west);
  CHECK(count_out_by(*stage, result, "North") == 2);
}

TEST_CASE("a patient who cannot be reached or wheeled out is trapped, and staff leave") {
  for (const char* script :
       {"<close t='0' door='104'/>",
        "<close t='0' door='West'/><close t='0' door='North'/><close t='0' door='East'/>"}) {
    const DrillResult result =
        audit(ward_drill(std::string(kNurse) + "<patient bed='104' prepare='5'/>", script), 1);
    CHECK(result.people[AgentId(0)].out_s);
    CHECK(result.people[AgentId(1)].trapped);
    CHECK(result.end_s < 100);
  }
}

TEST_CASE("wheels that are cut off on their way are taken far from the alarm, and leave if an exit opens") {
  // The alarm is at x = 10, and the doors that close leave the corridor from there to x = 30.
  constexpr std::string_view kCutOff =
      "<close t='0' door='North'/><close t='0' door='Hall'/><close t='0' door='East doors'/>"
      "<close t='24' door='West doors'/>";
  for (const char* moves : {"bed", "wheelchair"}) {
    INFO(moves);
    const std::string people = fmt::format(
        "{}<patient bed='105' moves='{}' prepare='12'/><people count='4' delay='40'/>", kNurse, moves);
    DrillSnapshot last;
    const DrillResult result =
        audit(ward_drill(people, kCutOff), 1, [&](const DrillSnapshot& now) { last = now; });
    CHECK(result.people[AgentId(1)].moved_s.value() < 24);
    CHECK(result.people[AgentId(0)].trapped);
    CHECK(result.people[AgentId(1)].trapped);
    CHECK(last.people[AgentId(1)].placement.position.x > 25);
    CHECK(last.people[AgentId(1)].speed_mps == 0);
    CHECK(result.end_s < 120);

    const SharedDrill relieved =
        ward_drill(people, std::string(kCutOff) + "<open t='100' door='West doors'/>");
    CHECK(audit(relieved, 1).people[AgentId(1)].exit == ExitId(0));
  }
}

TEST_CASE("someone who stands in a bed's way steps aside") {
  const DrillResult result =
      audit(ward_drill(std::string(kNurse) +
                       "<patient bed='101' prepare='0'/><person at='0.9 1.5' task='stand' delay='200'/>"),
            1);
  CHECK(result.people[AgentId(1)].out_s.value() < 80);
}

TEST_CASE("a bed that does not fit its door is exchanged for a wheelchair, with a notice") {
  const auto with_door = [](float width_m) {
    return drill_of(
        fmt::format("{}<person role='nurse' at='9 1' fetches='true'/><patient bed='A' "
                    "prepare='1'/><script>{}</script>",
                    kLoudSensor, kAlarmAtOnce),
        fmt::format(
            R"(<room-type id="single" use="patient" outline="0 0, 4.4 0, 4.4 5, 0 5"><door at="1.1 0" width="{}"/>
        <fixture kind="bed" at="4.32 2.75" turn="180"/><fixture kind="dispenser" at="2.3 0" turn="90"/>
        <fixture kind="chart" at="2.25 -0.15" turn="-90"/><fixture kind="dispenser" at="2.69 -0.15" turn="-90"/></room-type>
        <area name="Corridor" outline="0 0, 12 0, 12 2.5, 0 2.5"><exit at="12 1.2" width="1.6"/></area>
        <row from="1 2.5" turn="0"><room name="A" type="single"/></row><entrance at="11 1" turn="180"/>)",
            width_m));
  };
  const SharedDrill narrow = with_door(0.95f);
  CHECK_THAT(narrow->notices.at(0).message, Catch::Contains("goes by wheelchair"));
  CHECK(count_out(audit(narrow, 1)) == 2);
  const SharedDrill tight = with_door(1.22f);
  CHECK(tight->notices.empty());
  CHECK(count_out(audit(tight, 1)) == 2);
}

TEST_CASE("on the default ward, both patients of a shared room get out") {
  const SharedDrill stage = drill_of(fmt::format(R"({}<people count="3" role="nurse" fetches="true"/>
      <patient bed="RCP.4053/A" prepare="1"/><patient bed="RCP.4053/B" prepare="1"/>
      <patient bed="RCP.4076/A" moves="wheelchair" prepare="1"/><patient bed="RCP.4076/B" prepare="1"/>
      <patient bed="4104" prepare="1"/><script>{}</script>)",
                                                 kLoudSensor, kAlarmAtOnce));
  CHECK(stage->notices.empty());
  CHECK(count_out(audit(stage, 1)) == 8);
}

TEST_CASE("among beds, chairs, walkers and doors that close for a while, everyone gets out") {
  // In 46 and 58, a door closes while a bed is turning in its room.
  for (const std::uint64_t seed : {1, 2, 3, 46, 58}) {
    Random random(seed);
    const SharedDrill stage = drill_of(random_ward_drill(random));
    INFO(seed);
    CHECK(count_out(audit(stage, seed)) == stage->drill.people.size());
  }
}

TEST_CASE("when doors close for good, everyone ends out or trapped, and the run does not drag on") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Random random(seed);
    const SharedDrill stage = drill_of(random_ward_drill(random, false));
    INFO(seed);
    const DrillResult result = audit(stage, seed);
    CHECK(result.end_s < stage->drill.limit_s);
    CHECK(std::ranges::all_of(result.people, [](const Escape& it) { return it.out_s || it.trapped; }));
  }
}

}  // namespace wardsim
