#include <array>

#include "base/files.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "training/records/hand_in.h"
#include "training/records/live_record.h"
#include "training/records/made_records.h"
#include "training/records/schema.h"
#include "training/records/standing.h"

namespace wardsim {
namespace {

/// Field by field, against made_full_record().
void check_full_record(const Record& record) {
  const SessionFacts& facts = record.head.facts;
  CHECK(std::tie(facts.trainee, facts.student_id, facts.mode, facts.scenario, facts.scenario_file,
                 facts.log_file) ==
        std::tuple("Zoë O'Brien", "20417", "exam", "Week 3", "week3.xml", "day-01.csv"));
  CHECK(std::tie(facts.seed, facts.rules, facts.start_s, facts.duration_s) ==
        std::tuple(0xfedcba9876543210, Rules::InOut, 90.5, 600.0));
  CHECK(record.head.state == RecordState::Finished);
  CHECK(record.head.attainment.score == 0.0);
  CHECK(record.head.attainment.passed == false);

  const Results& results = record.outcome.results;
  REQUIRE(results.score.grades.size() == 5);
  CHECK(results.score.grades[1].verdict == Verdict::WrongMoments);
  CHECK(results.score.grades[1].moments_added == Moments{Moment::AfterSurroundings});
  CHECK(results.score.grades[4].observation == 3U);
  CHECK(results.score.roles.total == 1);
  CHECK(results.mark.least_opportunities == 4);
  CHECK(results.care.at(3) == "taking a pulse");
  CHECK(results.observations.at(0).role == Role::Doctor);
  CHECK(results.truth.at(3).moments.text() == "1+2");
  const Opportunity& first = results.truth[0];
  CHECK(std::tie(first.gloves, first.touch, first.previous_touch, first.zone, first.action_s, first.miss,
                 first.spoilt_by) ==
        std::tuple(true, 7U, 5U, "4104 A", 93.25, MissReason::TouchedSince, TouchKind::Area));
  CHECK(first.causes.at(0).kind == TouchKind::AsepticFluid);

  CHECK(record.outcome.safety.finds.at(0).position == Vec3(1, 0.5, -2));
  CHECK_FALSE(record.outcome.safety.finds.at(1).hazard);
  CHECK(record.outcome.criteria.at(0).score == 0.75);
  CHECK(record.outcome.reasons.at(0).text == "Her pager went off");
  CHECK(record.outcome.recording == std::string("\0\1\xff tracks", 10));
  CHECK(record.survey == Survey{{9, 8, std::nullopt, 7, 10, 1}, {"", "the map", "", "more\nbeds"}});
}

Record only_record(const std::filesystem::path& path) {
  const RecordStore store = require(RecordStore::open(path));
  const std::vector<RecordHead> heads = require(store.list());
  REQUIRE(heads.size() == 1);
  return require(store.load(heads[0].id));
}

std::filesystem::path copy_of_sample(const Scratch& scratch) {
  return scratch.write("records.sqlite", require(read_file(SAMPLES "/version-1.sqlite")));
}

/// Starting a session is refused, and not a byte changes.
void check_left_alone(const std::filesystem::path& path, const std::string& cause) {
  const std::string before = require(read_file(path));
  const Status saved = LiveRecord({}, path).save_entries(numbered_entries(1));
  REQUIRE_FALSE(saved);
  CHECK_THAT(saved.error().text(), Catch::Contains(path.string()) && Catch::Contains(cause));
  CHECK((require(read_file(path)) == before));
}

}  // namespace

TEST_CASE("a finished session comes back whole") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.path("new/records.sqlite");
  const Record made = made_full_record();
  LiveRecord live(made.head.facts, path);
  require(live.finish(made.head.attainment, made.outcome));
  require(require(RecordStore::open(path)).save_survey(live.head().id, *made.survey));
  check_full_record(only_record(path));
}

TEST_CASE("entries are stored as they are added, changed and removed") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.path("records.sqlite");
  std::optional<LiveRecord> live(std::in_place, SessionFacts{.trainee = "x'); DROP TABLE sessions; --"},
                                 path);
  std::vector<Observation> entries = numbered_entries(3);
  require(live->save_entries(entries));
  entries.erase(entries.begin());
  entries[1].action = HygieneAction::Wash;
  require(live->save_entries(entries));
  CHECK(only_record(path).head.state == RecordState::Running);

  live.reset();
  const Record record = only_record(path);
  CHECK(record.head.state == RecordState::BrokenOff);
  CHECK(record.head.facts.trainee == "x'); DROP TABLE sessions; --");
  CHECK_FALSE(record.head.attainment.score);
  REQUIRE(record.outcome.results.observations.size() == 2);
  CHECK(record.outcome.results.observations[1].time_s == 2);
  CHECK(record.outcome.results.observations[1].action == HygieneAction::Wash);
}

TEST_CASE("the database and the hand-in of version 1 still open") {
  const Scratch scratch;
  check_full_record(only_record(copy_of_sample(scratch)));

  RecordStore store = require(RecordStore::open(scratch.path("other.sqlite")));
  CHECK(require(import_hand_ins(store, {SAMPLES "/version-1.wardsim"})).added == 1);
  check_full_record(only_record(scratch.path("other.sqlite")));
}

TEST_CASE("an upgrade runs the steps that are due, all or none") {
  const Scratch scratch;
  const std::filesystem::path path = copy_of_sample(scratch);
  std::vector<const char*> steps(schema_steps().begin(), schema_steps().end());
  steps.push_back("ALTER TABLE sessions ADD COLUMN note TEXT; UPDATE sessions SET note = upper(mode)");
  steps.push_back("UPDATE no_such_table SET x = 1");
  Database database(path);
  CHECK_THROWS_AS(upgrade(database, steps), Refusal);
  CHECK_THROWS_AS(database.value("SELECT note FROM sessions"), Refusal);
  check_full_record(only_record(path));

  LiveRecord older({}, path);
  require(older.save_entries({}));
  steps.pop_back();
  upgrade(database, steps);
  upgrade(database, steps);
  CHECK(database.value("SELECT note FROM sessions WHERE student_id = '20417'") == "EXAM");
  CHECK(database.value("PRAGMA user_version") == std::to_string(steps.size()));

  CHECK_FALSE(older.save_entries(numbered_entries(1)));
  check_left_alone(path, "later release");
}

TEST_CASE("a damaged or foreign file is never written") {
  const Scratch scratch;
  constexpr std::size_t kPage = 4096;
  const std::string sound = require(read_file(copy_of_sample(scratch)));
  check_left_alone(scratch.write("text", "my notes, not a database"), "damaged");
  check_left_alone(scratch.write("byte", "x"), "damaged");
  check_left_alone(scratch.write("cut", sound.substr(0, sound.size() - kPage)), "damaged");
  for (std::size_t page = 0; page < sound.size() / kPage; ++page)
    check_left_alone(scratch.write("hole", std::string(sound).replace(page * kPage, kPage, kPage, 'Z')),
                     "damaged");

  Database(scratch.path("foreign")).run_script("CREATE TABLE recipes (name TEXT)");
  check_left_alone(scratch.path("foreign"), "not a database of wardsim's");
}

TEST_CASE("one damaged session does not keep the rest from being handed in") {
  const Scratch scratch;
  const RecordStore store =
      store_of(scratch.path("db"), {made_exam("Ana", "cc", 1), made_exam("Ana", "cm", 2)});
  Database(scratch.path("db"))
      .run_script("UPDATE parts SET json = '[]' WHERE name = 'entries' AND session LIKE '0001%'");
  const HandInSummary summary = require(export_hand_in(store, {}, scratch.path("out")));
  CHECK(summary.sessions == 1);
  CHECK_THAT(summary.warnings.at(0).message, Catch::Contains("in session 0001"));
}

TEST_CASE("a trainee's tallies by moment are their own, and recent") {
  const Scratch scratch;
  std::vector<Record> records = {made_exam("Ana", "----", 0), made_exam("Ben", "mmmm", 20)};
  for (int number = 1; number <= 10; ++number) records.push_back(made_exam("ANA", "cmac", number));
  const MomentTallies tallies = require(recent_tallies(store_of(scratch.path("db"), records), "ana"));
  const auto pair = [&](int moment) {
    return std::pair(tallies.at(moment - 1).right, tallies.at(moment - 1).total);
  };
  CHECK(std::array{pair(1), pair(2), pair(3), pair(4), pair(5)} ==
        std::array<std::pair<int, int>, 5>{{{20, 20}, {10, 10}, {0, 0}, {0, 10}, {0, 10}}});
}

}  // namespace wardsim
