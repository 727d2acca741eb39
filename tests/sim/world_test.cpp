#include "sim/world.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/random.h"
#include "model/floor/walls.h"
#include "model/motion/animator.h"
#include "sim/hygiene/hygiene_files.h"
#include "support/catch.h"
#include "support/stages.h"

namespace wardsim {
namespace {

World played_through(const std::shared_ptr<const Stage>& stage, std::uint64_t seed = 1) {
  World world(stage, seed, {stage->log.start_s() - 100, stage->log.end_s()});
  world.run_until(to_ticks(stage->log.end_s() + 300));
  return world;
}

std::string hands_story(const World& world) {
  std::string story;
  for (const Touch& touch : world.journal().touches)
    if (touch.kind < TouchKind::Enter) story += std::string(name_of(touch.kind)) + ' ';
  return story;
}

/// Sorted.
std::vector<double> timing_errors_s(const World& world) {
  std::vector<double> errors;
  for (const PlayedVisit& played : world.journal().visits) {
    errors.push_back(std::abs(played.entered_s.value_or(1e9) - played.appointment.enter_s));
    errors.push_back(std::abs(played.left_s.value_or(1e9) - played.appointment.exit_s));
  }
  std::ranges::sort(errors);
  return errors;
}

std::string only(std::string_view activity, double compliance) {
  return fmt::format("<hygiene entry='{1}' exit='{1}' wash-share='0'/><care><activity id='{0}'/></care>",
                     activity, compliance);
}

}  // namespace

TEST_CASE("each of the classic activities gives its moments") {
  const auto [activity, compliance, story, moments] =
      GENERATE(table<std::string, double, std::string, std::string>({
          {"pulse", 1, "area rub patient rub area ", "1 rub,4 rub,"},
          {"handshake", 0, "area patient area ", "1 missed,4 missed,"},
          {"injection", 1, "area rub gloves_on aseptic+fluid gloves_off rub area ", "1+2 rub,3+4 rub,"},
          {"typing", 1, "area rub surroundings rub area ", "5 rub,"},
      }));
  const World world =
      played_through(stage_of(visit_rows("n1", "RCP.4045", 100, 130), only(activity, compliance)));
  CHECK(hands_story(world) == story);
  std::string found;
  for (const Opportunity& o : world.opportunities())
    found += fmt::format("{} {},", o.moments.text(), name_of(o.action));
  CHECK(found == moments);
}

TEST_CASE("the scenario says which side of the zone the computer is on") {
  const World world = played_through(
      stage_of(visit_rows("n1", "RCP.4045", 100, 130), only("typing", 0) + "<patient-zone includes='bed'/>"));
  CHECK(hands_story(world) == "area area area ");
}

TEST_CASE("a synthetic day is played on time, and most visits reach a patient zone") {
  const auto stage = shipped_stage("classic", "day-01");
  const World world = played_through(stage);
  REQUIRE(world.finished());
  const std::vector<double> errors = timing_errors_s(world);
  REQUIRE(errors.size() == 2 * stage->log.visits.size());
  CHECK(errors[errors.size() / 2] <= 1);
  CHECK(errors[errors.size() * 95 / 100] <= 3);
  CHECK(errors.back() < 30);
  CHECK(std::ranges::count(world.journal().visits, true, &PlayedVisit::touched_zone) >=
        0.7 * stage->log.visits.size());
}

TEST_CASE("the length of a stay says nothing about whether hands were cleaned") {
  Random random(5);
  std::string log;
  for (int i = 0; i < 900; ++i)
    log += visit_rows(fmt::format("n{}", i % 2), i % 2 == 0 ? "RCP.4076" : "RCP.4053", i * 70,
                      i * 70 + (i % 4 < 2 ? random.between(16, 25) : random.between(70, 90)));
  const auto stage = stage_of(log);
  std::map<bool, std::pair<double, double>> by_shortness;
  for (const Opportunity& opportunity : played_through(stage).opportunities()) {
    const auto next = std::ranges::find_if(stage->log.visits, [&](const Visit& visit) {
      return stage->log.workers[visit.worker].name == opportunity.agent &&
             visit.exit_s + 40 > opportunity.time_s;
    });
    auto& [met, all] = by_shortness[next->exit_s - next->enter_s < 30];
    met += opportunity.action == HygieneAction::Missed ? 0 : 1;
    ++all;
  }
  REQUIRE(by_shortness.size() == 2);
  for (const auto& [is_short, tally] : by_shortness) {
    CAPTURE(is_short, tally.second);
    CHECK(tally.first / tally.second == Approx(0.5).margin(0.06));
  }
}

TEST_CASE("the same seed gives the same day, and another seed another") {
  const auto stage = shipped_stage("classic", "night-01");
  const auto touches = [&](std::uint64_t seed) {
    return touches_csv(played_through(stage, seed).journal().touches);
  };
  const std::string first = touches(7);
  CHECK((first == touches(7)));
  CHECK((first != touches(8)));
}

TEST_CASE("someone late hurries, and someone early rests rather than creeps") {
  const double gap_s = GENERATE(5, 150, 900);
  const auto stage = stage_of(visit_rows("n1", "RCP.4031", 100, 130) +
                              visit_rows("n1", "RCP.4051", 130 + gap_s, 230 + gap_s));
  World world(stage, 1, {130, 2000});
  float fastest_mps = 0;
  int creeping = 0;
  std::set<std::string> rests;
  for (std::optional<Vec2> last; !world.journal().visits[1].entered_s; world.step()) {
    const std::vector<Walking> walking = world.walking();
    if (walking.empty()) rests.insert("off the ward");
    const std::optional<Vec2> here =
        walking.empty() ? std::nullopt : std::optional(walking[0].placement.position);
    if (last && here) {
      const float speed_mps = glm::distance(*last, *here) * kTicksPerSecond;
      fastest_mps = std::max(fastest_mps, speed_mps);
      creeping += speed_mps > 0.05f && speed_mps < 0.58f ? 1 : 0;
      if (speed_mps == 0 && stage->ward.rooms[*stage->ward.room_at(*here)].use == RoomUse::Station)
        rests.insert("station");
    }
    last = here;
  }
  CHECK(fastest_mps <= 2.01f);
  CHECK((fastest_mps > 1.9f) == (gap_s == 5));
  CHECK(creeping < 6 * kTicksPerSecond);
  CHECK(rests == (gap_s == 5 ? std::set<std::string>{}
                             : std::set<std::string>{gap_s == 150 ? "station" : "off the ward"}));
}

TEST_CASE("five workers share one room without touching each other, a wall or a bed") {
  std::string log;
  for (int i = 0; i < 5; ++i) log += visit_rows(fmt::format("n{}", i), "RCP.4104", 100 + i, 200 + i);
  const auto stage = stage_of(log);
  const Walls walls(stage->ward.floor);
  float nearest_wall_m = 1;
  float nearest_person_m = 1;
  World world(stage, GENERATE(1, 2, 3), {50, 400});
  for (; world.now() < to_ticks(400); world.step()) {
    const std::vector<Walking> all = world.walking();
    for (const Walking& person : all) {
      nearest_wall_m = std::min(nearest_wall_m, walls.clearance_m(person.placement.position, 1));
      for (const Walking& other : all)
        if (other.agent < person.agent)
          nearest_person_m =
              std::min(nearest_person_m, glm::distance(person.placement.position, other.placement.position));
    }
  }
  CHECK(world.finished());
  CHECK(timing_errors_s(world).back() < 30);
  CHECK(nearest_wall_m >= kBodyRadiusM - 0.01f);
  CHECK(nearest_person_m >= 2 * kBodyRadiusM - 0.01f);
}

TEST_CASE("a world that starts in the middle of a visit shows it as if it had been played from the start") {
  const auto stage = stage_of(visit_rows("n1", "RCP.4082", 100, 130), only("pulse", 0));
  World early(stage, 1, {0, 200});
  early.run_until(to_ticks(110));
  const Snapshot late = World(stage, 1, {110, 200}).snapshot();
  CHECK(late.figures.back().motion.placement.position ==
        early.snapshot().figures.back().motion.placement.position);
  REQUIRE(late.figures.back().motion.action);
  CHECK(stage->clips[late.figures.back().motion.action->clip].name == "pulse");
}

TEST_CASE("worker and patient start a handshake on one tick, and their palms meet at the recorded touch") {
  const auto stage = stage_of(visit_rows("n1", "RCP.4106", 100, 125), only("handshake", 0));
  World world(stage, 1, {100, 200});
  while (!world.journal().visits[0].touched_zone && !world.finished()) world.step();
  const Snapshot snapshot = world.snapshot();
  const Figure& worker = *snapshot.find(*world.find_agent("n1"));
  const Figure& patient = *snapshot.find(*world.find_agent("RCP.4106/A"));
  REQUIRE((worker.motion.action && patient.motion.action));
  CHECK(worker.motion.action->time_s == patient.motion.action->time_s);
  const auto right_palm = [&](const Figure& figure) {
    return hands_at(stage->clips, stage->cast.looks[figure.look].physique, figure.motion)[1];
  };
  CHECK(glm::distance(right_palm(worker), right_palm(patient)) < 0.03f);
}

TEST_CASE("staff walk round an observer in the doorway") {
  const auto stage = stage_of(visit_rows("n1", "RCP.4045", 100, 140));
  const Vec2 observer =
      stage->ward.doorways[*stage->ward.rooms[*stage->find_room("RCP.4045")].door].span.middle();
  World world(stage, 1, {60, 300});
  world.place_observer({observer, 0});
  float nearest_m = 9;
  for (; world.now() < to_ticks(300); world.step())
    for (const Walking& person : world.walking())
      nearest_m = std::min(nearest_m, glm::distance(person.placement.position, observer));
  CHECK(nearest_m >= 2 * kBodyRadiusM - 0.01f);
  CHECK(timing_errors_s(world).back() < 3);
}

}  // namespace wardsim
