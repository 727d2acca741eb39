#include "sim/director/director.h"

#include <algorithm>

#include "director_trials/restless_trial.h"
#include "support/catch.h"
#include "support/stages.h"
#include "training/weakest.h"

namespace wardsim {
namespace {

constexpr Period kMorning{3600, 3900};

/// A plain replay, in which everyone cleans their hands unless the director sees to it.
std::shared_ptr<const Stage> careful_ward() {
  const Scratch scratch;
  return require(load_stage(require(read_scenario(scratch.write(
                                "s.xml", "<scenario version='1'><hygiene entry='1' exit='1'/></scenario>"))),
                            shipped_path("sensorlogs/day-02.csv")));
}

/// Outside a room in the middle of the south corridor.
Placement by_a_door(const Ward& ward) {
  const Doorway& door = ward.doorways[*ward.rooms[ward.zones[ZoneId(4)].room].door];
  return {door.span.middle() - door.inward() * 2.6f};
}

}  // namespace

TEST_CASE(
    "on a careful ward each objective occurs twice near a restless trainee, and seldom without the "
    "director") {
  const std::shared_ptr<const Stage> plain = careful_ward();
  constexpr int kSeeds = 5;
  std::array<int, kStagedObjectives> by_chance{};
  for (int seed = 1; seed <= kSeeds; ++seed) {
    World world(plain, seed, kMorning);
    const Witnessed seen = follow_restlessly(*plain, world, kMorning.end_s, seed);
    for (std::size_t i = 0; i < by_chance.size(); ++i) by_chance[i] += seen.objectives[i] >= 2 ? 1 : 0;
  }
  for (std::size_t i = 0; i < kStagedObjectives; ++i) {
    CAPTURE(kObjectiveNames[i]);
    const auto stage = directed(*plain, {static_cast<Objective>(i)});
    int twice = 0;
    int met = 0;
    int replannings = 0;
    for (int seed = 1; seed <= kSeeds; ++seed) {
      World world(stage, seed, kMorning);
      const Witnessed seen = follow_restlessly(*stage, world, kMorning.end_s, seed);
      twice += seen.objectives[i] >= 2 ? 1 : 0;
      met += seen.met;
      replannings += world.director()->replannings();
    }
    CHECK(twice >= kSeeds - 1);
    CHECK(by_chance[i] <= 1);
    CHECK(met >= 3 * kSeeds);
    CHECK(replannings > 0);
  }
}

TEST_CASE(
    "the director keeps the log's crossings, marks its visits as added, and tells the same story twice") {
  std::vector<Objective> all(kStagedObjectives);
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Objective>(i);
  const auto stage = directed(*careful_ward(), all);
  const Period period{3600, 5400};
  const auto play = [&] {
    World world(stage, 3, period);
    follow_restlessly(*stage, world, period.end_s, 3);
    return world;
  };
  const World world = play();
  CHECK(adjustments_csv(stage->ward, world.adjustments()) ==
        adjustments_csv(stage->ward, play().adjustments()));

  std::vector<double> errors_s;
  for (const PlayedVisit& visit : world.journal().visits) {
    const Appointment& planned = visit.appointment;
    if (planned.worker.index() >= stage->log.workers.size()) CHECK_FALSE(planned.logged);
    if (!planned.logged || !visit.left_s) continue;
    const Visit& logged = stage->log.visits[*planned.logged];
    CHECK((planned.enter_s == logged.enter_s && planned.exit_s == logged.exit_s));
    errors_s.push_back(
        std::max(std::abs(*visit.entered_s - logged.enter_s), std::abs(*visit.left_s - logged.exit_s)));
  }
  REQUIRE(errors_s.size() > 20);
  CHECK(std::ranges::count_if(errors_s, [](double error_s) { return error_s <= 3; }) >=
        0.9 * errors_s.size());

  for (const BeatKind kind : {BeatKind::Happening, BeatKind::Commitment, BeatKind::Constraint})
    CHECK(std::ranges::count(world.adjustments(), kind,
                             [](const Adjustment& each) { return kind_of(each.action); }) > 3);
  CHECK(std::ranges::count(world.adjustments(), true,
                           [](const Adjustment& each) { return each.aim.is_contrast; }) > 3);
}

TEST_CASE("a rub is skipped at the last moment, for a reason, and only while the trainee is there") {
  const auto stage = directed(*careful_ward(), {Objective::Missed4});
  const bool stays = GENERATE(true, false);
  World world(stage, 1, kMorning);
  world.place_observer(by_a_door(stage->ward));
  Director& director = *world.director();
  const auto is_staged = [](const Story& story) { return !story.aim.is_contrast; };
  while (std::ranges::none_of(director.stories(), is_staged)) world.step();
  const std::string worker =
      world.agents()[agent_of(*stage, std::ranges::find_if(director.stories(), is_staged)->prospect.worker)]
          .name;
  const RoomId room = std::ranges::find_if(director.stories(), is_staged)->prospect.room;
  if (!stays) world.place_observer({{1.5f, 11}});
  world.run_until(world.now() + to_ticks(120));

  const auto skip = std::ranges::find_if(world.adjustments(), [&](const Adjustment& each) {
    return each.action == BeatAction::SkipRubAfter && each.agent == worker && each.room == room;
  });
  REQUIRE((skip != world.adjustments().end()) == stays);
  if (!stays) return;
  CHECK_THAT(skip->reason, Catch::StartsWith(worker + " skipped the rub on the way out: the"));
  const std::vector<Opportunity> all = world.opportunities();
  const auto miss = std::ranges::find_if(
      all, [&](const Opportunity& each) { return each.agent == worker && each.time_s > skip->time_s; });
  REQUIRE(miss != all.end());
  CHECK(miss->moments.has(Moment::AfterPatient));
  CHECK(miss->action == HygieneAction::Missed);
  CHECK(miss->time_s - skip->time_s < 35);
}

TEST_CASE("an instructor can change the objectives as the world runs, and choose among plans") {
  const auto stage = directed(*careful_ward(), {Objective::Missed1});
  World world(stage, 1, kMorning);
  Director& director = *world.director();
  director.ask_before_choosing(true);
  director.set_objectives(std::array{Objective::Missed5}, 3);
  world.run_until(world.now() + to_ticks(3));
  REQUIRE(director.offers().size() > 1);
  CHECK(world.adjustments().empty());
  const Prospect last = director.offers().back().prospect;
  director.choose(director.offers().size() - 1);
  REQUIRE(director.stories().size() == 1);
  CHECK(director.stories().front().prospect.room == last.room);
  director.ask_before_choosing(false);
  world.run_until(to_ticks(kMorning.end_s));
  CHECK(director.times_staged(Objective::Missed5) >= 2);
  CHECK(std::ranges::count(world.adjustments(), Objective::Missed1,
                           [](const Adjustment& each) { return each.aim.lesson; }) == 0);
}

TEST_CASE("the playbook matches the code that plays it, and has two fragments or more for each objective") {
  const Playbook playbook = require(load_playbook({}));
  REQUIRE(playbook.domain.actions.size() == kBeatActionNames.size());
  for (const planning::Schema& action : playbook.domain.actions) {
    CHECK(std::ranges::count(kBeatActionNames, action.name) == 1);
    CHECK(playbook.words.contains(action.name));
  }
  CHECK(playbook.repertoire.scripts.size() >= 12);
  for (std::size_t i = 0; i < kStagedObjectives; ++i) {
    CHECK(playbook.domain.constants[planning::ObjectId(i)].name == kObjectiveNames[i]);
    CHECK(std::ranges::count_if(playbook.repertoire.scripts, [&](const planning::Script& script) {
            return script.skills.size() < kStagedObjectives &&
                   std::ranges::count(script.skills, kObjectiveNames[i]) > 0;
          }) >= 2);
  }
}

TEST_CASE("the weakest moment is the one with the lowest share of right answers") {
  CHECK(weakest_of({{{9, 10}, {5, 6}, {4, 4}, {3, 10}, {6, 6}}}) == Objective::Missed4);
  CHECK(weakest_of({{{9, 10}, {5, 6}, {4, 4}, {9, 10}, {0, 0}}}) == Objective::Missed5);
}

TEST_CASE("staff who are stressed, busy or new miss more often than the rest") {
  const Scenario scenario;
  Temperament temperament(scenario);
  Random random(1);
  std::array<int, 2> cleaned{};
  constexpr int kVisits = 2000;
  for (int i = 0; i < 2 * kVisits; ++i) {
    const Strain strain = i % 2 == 0 ? Strain{0.9, 0.2, 0.2} : Strain{0.2, 0.7, 0.6};
    cleaned[i % 2] +=
        temperament.decide(Role::Nurse, strain, {{Moment::BeforePatient}, {}}, {}, random).front() ? 1 : 0;
  }
  CHECK(cleaned[0] - cleaned[1] > 0.2 * kVisits);
  CHECK(cleaned[0] + cleaned[1] == Approx(kVisits).epsilon(0.03));
}

}  // namespace wardsim
