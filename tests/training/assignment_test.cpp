#include "training/assignment/assignment.h"

#include <algorithm>

#include "base/files.h"
#include "base/zip_writer.h"
#include "support/catch.h"
#include "support/stages.h"
#include "training/assignment/drafting.h"

namespace wardsim {
namespace {

/// Semicolons, a header, an ambiguous date, a column that must not travel, and an exit that is missing.
constexpr std::string_view kExportedLog =
    "Timestamp;Badge ID;Role;Event;Location;Home address\n"
    "01/02/2024 08:00:00;Ж1;Nurse;IN;Bay <A> & B;1 Private Lane\n"
    "01/02/2024 08:01:30;Ж1;Nurse;OUT;Bay <A> & B;1 Private Lane\n"
    "01/02/2024 08:02:00;D2;Doctor;IN;Side room;2 Private Lane\n"
    "01/02/2024 08:03:30;D2;Doctor;IN;Bay <A> & B;2 Private Lane\n"
    "01/02/2024 08:05:00;D2;Doctor;OUT;Bay <A> & B;2 Private Lane\n";

std::vector<std::string> truth_of(const SessionSetup& setup) {
  World world(setup.stage, setup.seed, setup.period);
  world.run_until(to_ticks(setup.period.end_s));
  std::vector<std::string> truth;
  for (const Opportunity& each : world.opportunities())
    truth.push_back(
        fmt::format("{} {} {} {}", each.time_s, each.agent, each.zone, static_cast<int>(each.action)));
  return truth;
}

Result<Scenario> read_zipped(const Scratch& scratch, const std::vector<ZipEntry>& entries) {
  return read_scenario(scratch.write("given.assignment", require(zip_of(entries))));
}

}  // namespace

TEST_CASE(
    "an assignment plays what its instructor previewed, once all the files that it came from are gone") {
  const Scratch student;
  SessionSetup previewed;
  {
    const Scratch instructor;
    instructor.write("parent.xml", "<scenario version='1'><hygiene rub-seconds='9'/></scenario>");
    Stage draft = require(open_draft(
        {.scenario = instructor.write("own.xml", "<scenario version='1' extends='parent.xml'/>")}));
    draft = require(with_log(draft, instructor.write("my  export.csv", kExportedLog), {DateOrder::DayFirst}));
    draft = require(with_fitted_ward(draft));
    std::swap(draft.room_of[LoggedRoomId(0)], draft.room_of[LoggedRoomId(1)]);
    Scenario& scenario = draft.scenario;
    adopt_mode(scenario, Mode::Exam);
    scenario.title = "Week 3: \"hands\" & <gloves>";
    scenario.seed = 12'345'678'901'234'567;
    scenario.start_s = -20;
    scenario.duration_s = 330;
    scenario.pass_mark = 0.85;
    scenario.compliance = require(compliance_preset("western-australia"));
    previewed = setup_of(draft);
    require(write_assignment(draft, student.path("renamed by a course site")));
  }
  const SessionSetup played =
      require(prepare_session({.scenario = student.path("renamed by a course site"), .seed = 99}));
  const Stage& stage = *played.stage;
  CHECK(stage.scenario.title == "Week 3: \"hands\" & <gloves>");
  CHECK(stage.scenario.teaching.mode == Mode::Exam);
  CHECK(stage.scenario.pass_mark == 0.85);
  CHECK(stage.scenario.rub_s == 9);
  CHECK(stage.ward.rooms[*stage.find_room("Side room")].name == "Bay <A> & B");
  CHECK(stage.notices.empty());
  CHECK(stage.log.repairs.empty());
  CHECK_THAT(require(read_file(stage.log_file)), !Catch::Contains("Private"));
  CHECK(played.seed == 12'345'678'901'234'567);
  CHECK(played.period.end_s == 310);
  CHECK(truth_of(played).size() >= 4);
  CHECK(truth_of(played) == truth_of(previewed));
}

TEST_CASE("an assignment of version 1 opens, keeps its seed for another go, and yields to the user's own") {
  const SessionOptions options{.scenario = shipped_path("tests/training/version-1.assignment"), .seed = 3};
  const SessionSetup setup = require(prepare_session(options));
  CHECK(setup.stage->scenario.title == "Sample");
  CHECK(setup.stage->scenario.rules == Rules::InOut);
  CHECK(setup.stage->ward.rooms[*setup.stage->find_room("Bay 7")].name == "R1");
  CHECK(setup.seed == 42);
  CHECK(setup.period.start_s == 80);
  CHECK(truth_of(setup).size() == 2);

  const SessionSetup again = require(prepare_session(next_session(options, setup)));
  CHECK(again.seed == 42);
  CHECK(again.period.start_s == 80);
  CHECK(require(prepare_session({.scenario = options.scenario, .seed = 3, .seed_is_chosen = true})).seed ==
        3);
}

TEST_CASE("saving an assignment that was opened gives the same file") {
  const Scratch scratch;
  const auto resaved = [&](const std::filesystem::path& from, std::string_view to) {
    require(write_assignment(require(open_draft({.scenario = from})), scratch.path(to)));
    return require(read_file(scratch.path(to)));
  };
  const std::string first = resaved(shipped_path("tests/training/version-1.assignment"), "first");
  CHECK(resaved(scratch.path("first"), "second") == first);
}

TEST_CASE("an assignment that is opened and saved still aims at each student's own weakest moment") {
  const Scratch scratch;
  const Stage draft = require(open_draft({.objectives = {"weakest"}}));
  require(write_assignment(draft, scratch.path("saved.assignment")));
  CHECK(require(read_scenario(scratch.path("saved.assignment"))).direction.objectives ==
        std::vector{Objective::Weakest});
}

TEST_CASE("a draft that was a safety round for a moment has its rounds and posts again") {
  const Scenario opened = require(scenario_for({}));
  REQUIRE_FALSE(opened.life.presences.empty());
  Scenario scenario = opened;
  change_mode(scenario, opened, Mode::Safety);
  CHECK(scenario.life.presences.empty());
  change_mode(scenario, opened, Mode::Practice);
  CHECK(scenario.life.presences.size() == opened.life.presences.size());
  CHECK(scenario.life.nearby);
}

TEST_CASE("what is no sound assignment is refused with the cause") {
  const Scratch scratch;
  const auto refusal = [&](const std::vector<ZipEntry>& entries) {
    const Result<Scenario> scenario = read_zipped(scratch, entries);
    REQUIRE_FALSE(scenario);
    CHECK(scenario.error().file == scratch.path("given.assignment").string());
    return scenario.error().message;
  };
  CHECK_THAT(refusal({{"essay.txt", "x"}}), Catch::Contains("not an assignment"));
  CHECK_THAT(refusal({{"assignment.xml", "<assignment version='2'/>"}}), Catch::Contains("update wardsim"));
  CHECK_THAT(refusal({{"assignment.xml", "<assignment version='1' choices='c.xml' ward='w.xml'/>"}}),
             Catch::Contains("no \"c.xml\""));
  CHECK_THAT(refusal({{"assignment.xml", ""}, {"../beside.xml", "x"}}), Catch::Contains("outside"));

  const std::string whole = require(read_file(shipped_path("tests/training/version-1.assignment")));
  CHECK_FALSE(read_scenario(scratch.write("cut.assignment", whole.substr(0, whole.size() / 2))));
}

TEST_CASE("a room that a scenario maps to one the ward lacks is refused with its line") {
  const Scratch scratch;
  const auto stage =
      load_stage({.scenario = scratch.write("s.xml",
                                            "<scenario version='1'><rooms>\n"
                                            "<room logged='RCP.4104' as='Attic'/></rooms></scenario>")});
  REQUIRE_FALSE(stage);
  CHECK(stage.error().line == 2);
}

}  // namespace wardsim
