#include <algorithm>
#include <map>
#include <set>

#include "sim/world.h"
#include "support/catch.h"
#include "support/stages.h"

namespace wardsim {
namespace {

World run_for(const std::shared_ptr<const Stage>& stage, std::uint64_t seed, const Period& period) {
  World world(stage, seed, period);
  world.run_until(to_ticks(period.end_s));
  return world;
}

std::shared_ptr<const Stage> scripted(std::string_view tasks, std::string_view settings = {}) {
  const Scratch scratch;
  const std::string xml = fmt::format(
      "<scenario version='1'>{}<script><visit worker='n1' room='RCP.4031' at='60' stay='120' "
      "cleans-after='yes'>{}"
      "</visit></script></scenario>",
      settings.empty() ? "<hygiene wash-share='0'/>" : settings, tasks);
  return require(load_stage(require(read_scenario(scratch.write("s.xml", xml))), std::nullopt));
}

std::string verdicts(const World& world) {
  std::string text;
  for (const Opportunity& o : world.opportunities())
    text += fmt::format("{} {}{}; ", o.moments.text(), name_of(o.action), o.gloves ? "/gloves" : "");
  return text;
}

}  // namespace

TEST_CASE("staged chains of care give the opportunities of the worked cases") {
  CHECK(verdicts(run_for(scripted("<task activity='pulse' cleans-before='yes'/>"
                                  "<task activity='pulse' bed='2' cleans-before='yes'/>"),
                         1, {0, 300})) == "1 rub; 1+4 rub; 4 rub; ");
  CHECK(verdicts(run_for(scripted("<task activity='pulse' cleans-before='yes'/>"
                                  "<task activity='injection' cleans-before='no'/>"),
                         1, {0, 300})) == "1 rub; 2 missed/gloves; 3+4 rub; ");
}

TEST_CASE("a watched worker cleans where an unwatched one does not") {
  const auto stage =
      scripted("<task activity='pulse' cleans-before='no'/>", "<hygiene hawthorne='1' wash-share='0'/>");
  const Doorway& door = stage->ward.doorways[*stage->ward.rooms[*stage->find_room("RCP.4031")].door];
  const bool watched = GENERATE(false, true);
  World world(stage, 1, {0, 300});
  world.place_observer({watched ? door.span.middle() - door.inward() * 2.5f : stage->ward.entrance.position});
  world.run_until(to_ticks(300));
  CHECK(verdicts(world) == (watched ? "1 rub; 4 rub; " : "1 missed; 4 rub; "));
}

TEST_CASE("each moment's compliance is within 3 points of a preset whose moments differ widely") {
  const Scratch scratch;
  const auto scenario = scratch.write("s.xml",
                                      "<scenario version='1' extends='scenarios/default.xml'><compliance "
                                      "preset='us-intensive-care'/></scenario>");
  const auto stage =
      require(load_stage(require(read_scenario(scenario)), shipped_path("sensorlogs/day-02.csv")));
  std::map<Moment, std::pair<double, double>> tallies;
  for (const Opportunity& opportunity : run_for(stage, 1, {0, 8 * 3600}).opportunities())
    for (const Moment moment : opportunity.moments.list()) {
      tallies[moment].first += opportunity.action == HygieneAction::Missed ? 0 : 1;
      ++tallies[moment].second;
    }
  constexpr std::array<double, 5> kWoodard2018{0.37, 0.09, 0.05, 0.63, 0.35};
  REQUIRE(tallies.size() == 5);
  for (const auto& [moment, tally] : tallies) {
    CAPTURE(name_of(moment), tally.second);
    CHECK(tally.first / tally.second == Approx(kWoodard2018[static_cast<std::size_t>(moment)]).margin(0.03));
  }
}

TEST_CASE(
    "the default ward is never quiet for long, shows every kind of miss, and keeps the log's "
    "times") {
  const auto stage = shipped_stage("default", "day-03");
  const Period period{3600, 10800};
  const World world = run_for(stage, 2, period);

  double latest_s = period.start_s;
  double longest_lull_s = 0;
  for (const Touch& touch : world.journal().touches)
    if (touch.kind == TouchKind::Enter && touch.time_s > latest_s)
      longest_lull_s = std::max(longest_lull_s, touch.time_s - std::exchange(latest_s, touch.time_s));
  // Entries are planned 20 s apart at most, and are played to within 3 s.
  CHECK(longest_lull_s <= 23);

  std::set<std::string> seen;
  for (const Opportunity& o : world.opportunities()) {
    seen.insert(o.moments.text() + (o.action == HygieneAction::Missed ? " missed" : " met"));
    if (o.miss == MissReason::GlovesInstead) seen.insert("gloves");
    if (o.miss == MissReason::TouchedSince) seen.insert("spoilt");
  }
  std::set<std::string> done;
  for (const TouchScene& scene : world.journal().scenes)
    if (scene.activity) done.insert(stage->activities[*scene.activity].name);
  for (const std::string activity : {"auscultation", "blood-pressure", "reposition", "reposition-helper",
                                     "sit-up", "venepuncture", "finger-prick", "iv-flush", "dressing",
                                     "urine-bag", "alarm", "linen", "meal-tray", "wipe-surfaces", "phone"}) {
    CAPTURE(activity);
    CHECK(done.contains(activity));
  }
  CHECK((seen.contains("2+3 met") || seen.contains("2+3 missed")));
  for (const std::string kind :
       {"1 met", "1 missed", "2 met", "2 missed", "3 met", "3 missed", "4 met", "4 missed", "5 met",
        "5 missed", "1+2 met", "3+4 missed", "1+4 met", "gloves", "spoilt"}) {
    CAPTURE(kind);
    CHECK(seen.contains(kind));
  }

  int on_time = 0;
  int logged = 0;
  for (const PlayedVisit& visit : world.journal().visits) {
    if (!visit.appointment.logged || visit.appointment.exit_s > period.end_s - 30) continue;
    ++logged;
    on_time += std::abs(visit.left_s.value_or(0) - visit.appointment.exit_s) <= 3 ? 1 : 0;
  }
  CHECK(on_time >= 0.95 * logged);
}

TEST_CASE(
    "in an isolation room the patient is touched only in gown and gloves, which come off before the door") {
  const auto stage = stage_of(visit_rows("n1", "RCP.4045", 100, 170),
                              "<care isolation-rooms='26'><activity id='pulse'/></care>");
  World world(stage, GENERATE(1, 2, 3), {50, 300});
  while (!world.journal().visits[0].touched_zone && !world.finished()) world.step();
  CHECK((world.snapshot().figures.back().gown && world.snapshot().figures.back().gloves));
  while (!world.journal().visits[0].left_s && !world.finished()) world.step();
  CHECK_FALSE((world.snapshot().figures.back().gown || world.snapshot().figures.back().gloves));
  CHECK(to_seconds(world.now()) == Approx(170).margin(3));
}

TEST_CASE("a team does not queue outside an isolation room while one of them puts on a gown") {
  std::string log;
  for (int i = 0; i < 3; ++i) log += visit_rows(fmt::format("n{}", i), "RCP.4045", 100 + 3 * i, 190 + 3 * i);
  const auto stage = stage_of(log,
                              "<hygiene entry='1' exit='1' wash-share='0'/>"
                              "<care isolation-rooms='26'><activity id='pulse'/></care>");
  const World world = run_for(stage, GENERATE(1, 2, 3, 4), {50, 300});
  // They still take turns at the chart and the dispenser, but nobody waits out a rub of 20 s.
  for (const PlayedVisit& visit : world.journal().visits)
    CHECK(visit.entered_s.value() < visit.appointment.enter_s + 12);
}

TEST_CASE("two workers are not given tasks whose places overlap") {
  // The drain and the foot of the bed are a quarter of a metre apart.
  const auto stage = stage_of(visit_rows("n1", "RCP.4045", 100, 180) + visit_rows("n2", "RCP.4045", 110, 190),
                              "<care><activity id='linen'/><activity id='urine-bag'/></care>");
  const World world = run_for(stage, GENERATE(1, 2, 3), {50, 300});
  for (const PlayedVisit& visit : world.journal().visits)
    CHECK(visit.left_s.value() == Approx(visit.appointment.exit_s).margin(5));
}

}  // namespace wardsim
