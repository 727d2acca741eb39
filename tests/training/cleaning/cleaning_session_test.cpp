#include "training/cleaning/cleaning_session.h"

#include "support/catch.h"
#include "test_rig.h"
#include "training/class_report/listing.h"
#include "training/class_report/report.h"
#include "training/cleaning/careful_cleaner.h"
#include "training/curriculum.h"
#include "training/records/hand_in.h"

namespace wardsim::cleaning {
namespace {

std::shared_ptr<const Exercise> two_strokes(std::string_view rules = "") {
  return rig_of(board_with(panel("a", 0, R"(<segment name="&lt;top&gt;" from="-0.3 0.2" to="0.3 0.2"/>
                                            <segment from="-0.3 0" to="0.3 0"/>)")),
                rules);
}

void play_first_stroke(CleaningSession& session) {
  Hand hand(two_strokes());
  hand.poses_per_s = 333;
  for (const ToolPose& pose : hand.release().release().release().stroke({-0.3, 1.2}, {0.3, 1.2}).poses)
    session.feed(pose);
}

Record kept_cleaning(const std::filesystem::path& store, const Learner& learner, bool is_exam) {
  CleaningSession session(two_strokes(), learner, is_exam, store);
  play_first_stroke(session);
  return session.finish();
}

Marks marks_of(const std::shared_ptr<const Exercise>& exercise, const CleanerHabits& habits) {
  const Demonstration shown = clean_carefully(exercise, habits);
  for (const Diagnostic& complaint : shown.out_of_reach) FAIL_CHECK(complaint.text());
  Tracker tracker(exercise);
  for (const ToolPose& pose : shown.strokes) tracker.feed(pose);
  UNSCOPED_INFO(text_record(tracker));
  return mark(tracker);
}

}  // namespace

TEST_CASE("a careful cleaner with a shaky hand earns full marks in the shipped room") {
  const auto exercise = require(read_exercise(default_exercise()));
  CHECK(exercise->evaluation.warnings.empty());
  CHECK(marks_of(exercise, {.seed = 1, .poses_per_s = 60}).score == 1);
  CHECK(marks_of(exercise, {.seed = 2, .poses_per_s = 15}).score == 1);
}

TEST_CASE("a wild hand does not pass") {
  CHECK_FALSE(marks_of(require(read_exercise(default_exercise())), {.speed_mps = 2, .tremor_deg = 8}).passed);
}

TEST_CASE("the careful cleaner wets again for a long contact time, and dabs what is dry") {
  CHECK(marks_of(
            rig_of(board_with(R"(<component id="a"><quad at="0 1.3 0" size="0.3 0.3"/><point/></component>)"),
                   R"(<disinfectant contact="60" soak="0"/>)"),
            {})
            .score == 1);
}

TEST_CASE("an area that nobody can walk up to is reported") {
  const auto fenced =
      rig_of(board_with(panel("a", 0, "<point/>") + R"(<solid from="-2 0 0" to="2 1 1.6"/>)"));
  const Demonstration shown = clean_carefully(fenced);
  CHECK(shown.out_of_reach.size() == 1);
  CHECK(shown.strokes.empty());
}

TEST_CASE("a stored cleaning replays to the same record, without its files") {
  const Scratch scratch;
  const Record played = kept_cleaning(scratch.path("records.sqlite"), {"Ana"}, false);
  const Record stored =
      require(require(RecordStore::open(scratch.path("records.sqlite"))).load(played.head.id));
  CHECK(stored.head.state == RecordState::Finished);
  CHECK(stored.outcome.criteria.front().finding == "1 of 2 areas cleaned from start to end");
  const Tracker replayed = require(replay_cleaning(stored));
  CHECK(mark(replayed).score == stored.head.attainment.score);
  CHECK(text_record(replayed) == stored.outcome.details);
  CHECK_THAT(session_text(stored), Catch::Contains("segment (segment): MISSED"));
}

TEST_CASE("strokes reach the disk while a cleaning is still going on") {
  const Scratch scratch;
  CleaningSession session(two_strokes(), {"Ana"}, false, scratch.path("records.sqlite"));
  play_first_stroke(session);
  session.feed({.time_s = 16});
  const RecordStore store = require(RecordStore::open(scratch.path("records.sqlite")));
  const Record running = require(store.load(require(store.list()).at(0).id));
  CHECK(mark(require(replay_cleaning(running))).criteria.front().finding ==
        "1 of 2 areas cleaned from start to end");
}

TEST_CASE("a cleaning that is left keeps its strokes, and has no score") {
  const Scratch scratch;
  {
    CleaningSession session(two_strokes(), {"Ana"}, true, scratch.path("records.sqlite"));
    play_first_stroke(session);
  }
  const RecordStore store = require(RecordStore::open(scratch.path("records.sqlite")));
  const Record left = require(store.load(require(store.list()).at(0).id));
  CHECK(left.head.state == RecordState::BrokenOff);
  CHECK_FALSE(left.head.attainment.score);
  CHECK(require(replay_cleaning(left)).progress(ComponentId(0)).areas[0].is_processed);
}

TEST_CASE("an exam that is set cannot be made practice, and stops at its time") {
  const Scratch scratch;
  CleaningSession session(two_strokes(R"(<session mode="exam" time-limit="3"/>)"), {}, false,
                          scratch.path("records.sqlite"));
  play_first_stroke(session);
  CHECK(session.is_out_of_time());
  CHECK_FALSE(session.tracker().progress(ComponentId(0)).areas[0].is_processed);
  const Record record = session.finish();
  CHECK(record.head.facts.mode == "cleaning-exam");
  CHECK(record.head.attainment.played_s == 3);
}

TEST_CASE("a cleaning that cannot be stored still has its result") {
  const Scratch scratch;
  CleaningSession session(two_strokes(), {}, false, scratch.write("records.sqlite", "not a database at all"));
  play_first_stroke(session);
  CHECK(session.finish().head.attainment.score > 0);
  CHECK(session.trouble());
}

TEST_CASE("cleanings are handed in, reported and graded beside observing, and apart from it") {
  const Scratch scratch;
  const std::filesystem::path own = scratch.path("own.sqlite");
  kept_cleaning(own, {"Ana", "20417"}, false);
  const Record exam = kept_cleaning(own, {"Ana", "20417"}, true);
  require(export_hand_in(require(RecordStore::open(own)), {}, scratch.path("ana.wardsim")));
  RecordStore store = require(RecordStore::open(scratch.path("class.sqlite")));
  REQUIRE(require(import_hand_ins(store, {scratch.path("ana.wardsim")})).added == 2);
  CHECK(require(store.load(exam.head.id)).outcome.details == exam.outcome.details);
  CHECK_FALSE(replay_cleaning(require(store.load(exam.head.id))));

  const std::string page = require(make_report(store, {})).text;
  CHECK_THAT(page, Catch::Contains("Rig (cleaning exam)") && Catch::Contains("Contact time") &&
                       Catch::Contains("&#60;top&#62;") && !Catch::Contains("Kappa"));
  CHECK_THAT(require(make_report(store, {.format = ReportFormat::Canvas})).text,
             Catch::Contains("Section,Rig (cleaning exam)\n"));

  const PathProgress path = progress_of(require(require(RecordStore::open(own)).list()), "Ana");
  CHECK(path[Mode::Exam].finished + path[Mode::Practice].finished == 0);
}

TEST_CASE("cleaning changes no figure for observing") {
  const Scratch scratch;
  RecordStore store = require(RecordStore::open(scratch.path("records.sqlite")));
  require(import_hand_ins(store, {SAMPLES "/version-1.wardsim"}));
  const auto observing = [&] {
    const std::string page = require(make_report(store, {})).text;
    const std::size_t progress = page.find("<h2>Progress");
    REQUIRE(progress != std::string::npos);
    return page.substr(progress, page.find("</section>", progress) - progress) +
           require(make_report(store, {.format = ReportFormat::Observations})).text;
  };
  const std::string before = observing();
  const SessionFacts facts = require(store.list()).front().facts;
  kept_cleaning(scratch.path("records.sqlite"), {facts.trainee, facts.student_id}, true);
  CHECK(observing() == before);
}

}  // namespace wardsim::cleaning
