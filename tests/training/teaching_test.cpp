#include <map>

#include "support/catch.h"
#include "support/stages.h"
#include "training/curriculum.h"
#include "training/guide.h"
#include "training/scribe.h"
#include "training/tutor.h"

namespace wardsim {
namespace {

/// A session with its tutor and its guide, as the window runs them.
struct GuidedRun {
  explicit GuidedRun(const SessionOptions& options)
      : session(require(prepare_session(options))), guide(session) {}

  void step(const Controls& controls = {}) {
    session.step(controls);
    tutor.review(session);
    guide.lead(session, tutor.standing());
  }

  void step_until(GuideStep wanted, const Controls& controls = {}) {
    for (int ticks = 0; guide.step() != wanted && ticks < 90 * kTicksPerSecond; ++ticks) step(controls);
    REQUIRE(name_of(guide.step()) == name_of(wanted));
  }

  void record(const Opportunity& o) {
    session.submit({*session.world().find_agent(o.agent), o.moments, o.action, o.role});
  }

  Session session;
  Tutor tutor;
  Guide guide;
};

std::string in_short(const Opportunity& opportunity) {
  return fmt::format("{} {}{}", opportunity.moments.text(), name_of(opportunity.action),
                     opportunity.gloves ? " gloves" : "");
}

/// One nurse rubs, takes a pulse, rubs again and touches the chart.
Session careful_visit(std::string_view rules = "who") {
  const std::string settings = fmt::format(
      "<session rules='{}'/><hygiene entry='1' exit='1' wash-share='0'/><care><activity id='pulse'/></care>",
      rules);
  Session session({stage_of(visit_rows("n1", "RCP.4045", 100, 145), settings), 1, {70, 250}});
  while (!session.nearest_visit()) session.step({});
  session.follow(*session.nearest_visit());
  return session;
}

/// Steps until the tutor has something to say.
Grade next_remark(Session& session, Tutor& tutor) {
  for (; !session.time_is_up(); session.step({}))
    if (const std::vector<Grade> grades = tutor.review(session); !grades.empty()) return grades.front();
  throw std::runtime_error("the tutor said nothing");
}

}  // namespace

TEST_CASE("the tutorial waits for each thing to be done, and takes under three minutes") {
  GuidedRun run(tutorial_options());
  for (int i = 0; i < 300; ++i) run.step();
  CHECK(run.guide.step() == GuideStep::Look);
  CHECK(run.session.snapshot().time_s == 0);
  run.step_until(GuideStep::Walk, {.turn_rad = 0.05f});
  run.step_until(GuideStep::Follow, {.walk = {1, 0}, .turn_rad = 0.02f});
  for (int i = 0; i < 600; ++i) run.step();
  REQUIRE(run.session.is_held());
  run.session.follow(*run.session.nearest_visit());

  run.step_until(GuideStep::Record);
  Opportunity answer = *run.guide.asked();
  CHECK(in_short(answer) == "1 rub");
  answer.action = HygieneAction::Wash;
  run.record(answer);
  run.step();
  CHECK(run.session.observations().empty());
  CHECK(run.session.is_held());

  run.record(*run.guide.asked());
  run.step_until(GuideStep::Watch);
  run.step_until(GuideStep::Record);
  CHECK(in_short(*run.guide.asked()) == "4 missed");
  run.record(*run.guide.asked());
  run.step_until(GuideStep::Done);
  CHECK(run.session.snapshot().time_s < 60);
  CHECK(run.session.finish().pass == PassResult::Passed);
}

TEST_CASE("each lesson shows its moment met and missed, in full view, whatever the seed") {
  const auto [moment, guided, alone] = GENERATE(table<int, std::string, std::string>({
      {0, "1 rub", "1 missed"},
      {1, "2 rub", "1+2 missed gloves"},
      {2, "3+4 rub", "3 missed"},
      {3, "4 missed", "4 rub"},
      {4, "5 rub", "5 missed"},
  }));
  SessionOptions options = lesson_options(static_cast<Moment>(moment));
  options.seed = GENERATE(1, 2, 3);
  CAPTURE(moment, options.seed);
  GuidedRun run(options);
  run.step_until(GuideStep::Record);
  CHECK(in_short(*run.guide.asked()) == guided);
  run.record(*run.guide.asked());
  run.step_until(GuideStep::OnYourOwn);
  while (!run.guide.is_over(run.session) && !run.session.is_held() && !run.session.time_is_up()) run.step();
  CHECK(run.guide.is_over(run.session));

  const Results results = run.session.finish();
  REQUIRE(results.truth.size() == 2);
  CHECK(in_short(results.truth[1]) == alone);
  CHECK(results.truth[0].seen);
  CHECK(results.score.missed == 1);
  CHECK(results.pass == PassResult::BelowMark);
}

TEST_CASE("a lesson does not stop for another moment, even if an early entry is matched with it") {
  GuidedRun run(lesson_options(Moment::BeforePatient));
  run.step_until(GuideStep::Record);
  const Opportunity first = *run.guide.asked();
  run.record(first);
  run.step_until(GuideStep::OnYourOwn);
  run.record({.agent = first.agent, .moments = first.moments});
  run.step();
  CHECK(run.tutor.standing().score.wrong_moments == 1);
  CHECK(run.session.observations().size() == 2);
  CHECK_FALSE(run.session.is_held());
}

TEST_CASE("the tutor marks an entry made during a rub only once a touch has settled it") {
  Session session = careful_visit();
  Tutor tutor;
  const AgentId nurse = *session.followed();
  CHECK(next_remark(session, tutor).verdict == Verdict::Missed);

  // The first opportunity still has no entry, and is still in reach of this one.
  while (session.snapshot().time_s < 146) session.step({});
  session.submit({nurse, {Moment::AfterPatient}, HygieneAction::Rub});
  const double recorded_s = session.snapshot().time_s;
  const Grade grade = next_remark(session, tutor);
  CHECK(grade.verdict == Verdict::Correct);
  CHECK(grade.time_s > recorded_s);
  CHECK(session.snapshot().time_s == Approx(grade.time_s).margin(0.5));

  session.amend(0, {nurse, {Moment::AfterPatient}, HygieneAction::Wash});
  CHECK(session.observations()[0].time_s == recorded_s);
  CHECK(next_remark(session, tutor).verdict == Verdict::WrongAction);
}

TEST_CASE("under the in-out rules the tutor waits for cleaning that comes after the door") {
  Session session = careful_visit("in-out");
  Tutor tutor;
  std::size_t crossings = 0;
  std::vector<Verdict> verdicts;
  for (; !session.time_is_up(); session.step({})) {
    for (const Grade& grade : tutor.review(session)) verdicts.push_back(grade.verdict);
    if (tutor.standing().truth.size() > crossings)
      session.submit({*session.world().find_agent("n1"), tutor.standing().truth[crossings++].moments,
                      HygieneAction::Rub});
  }
  CHECK(verdicts == std::vector{Verdict::Correct, Verdict::Correct});
}

TEST_CASE("an exam is 20 minutes, 20 opportunities and 90%, unless its scenario says otherwise") {
  const SessionSetup usual = require(prepare_session({.mode = Mode::Exam}));
  CHECK(usual.period.end_s - usual.period.start_s == 1200);
  CHECK(usual.stage->scenario.least_opportunities == 20);
  CHECK(usual.stage->scenario.pass_mark == 0.9);

  const Scratch scratch;
  const auto file = scratch.write(
      "exam.xml", "<scenario version='1'><session duration='600'/><teaching mode='exam'/></scenario>");
  const SessionSetup own = require(prepare_session({.scenario = file, .mode = Mode::Exam}));
  CHECK(own.period.end_s - own.period.start_s == 600);
  CHECK(own.stage->scenario.least_opportunities == 20);
}

TEST_CASE("in an exam with one seed, the care and the mistakes are the same wherever a student stands") {
  const Scratch scratch;
  const auto file = scratch.write(
      "exam.xml",
      "<scenario version='1' extends='scenarios/default.xml'><hygiene hawthorne='1'/></scenario>");
  const SessionSetup setup = require(
      prepare_session({.scenario = file, .seed = GENERATE(4U, 5U), .duration_s = 240, .mode = Mode::Exam}));
  const auto sit = [&](bool follows) {
    Session session(setup);
    while (!session.time_is_up()) {
      if (follows && session.world().now() % (40 * kTicksPerSecond) == 0 && session.nearest_visit())
        session.follow(*session.nearest_visit());
      session.step({});
    }
    session.finish();
    // A student in the way delays a worker, so visits are told apart by the time that they were due.
    const Journal& journal = session.world().journal();
    std::map<std::pair<double, std::string>, std::string> visits;
    for (const Opportunity& o : session.world().opportunities()) {
      const std::optional<std::size_t> index = journal.scenes[o.touch].visit;
      if (!index || journal.visits[*index].appointment.exit_s > setup.period.end_s) continue;
      std::string& story = visits[{journal.visits[*index].appointment.enter_s, o.agent}];
      for (const ActivityId care : journal.visits[*index].care)
        story += setup.stage->activities[care].name + ' ';
      story += in_short(o) + "; ";
    }
    return visits;
  };
  const auto still = sit(false);
  CHECK(still.size() >= 6);
  auto following = sit(true);
  CHECK(following.size() == still.size());
  for (const auto& [visit, story] : still) {
    CAPTURE(visit.first, visit.second, setup.period.end_s);
    CHECK(following[visit] == story);
  }
}

TEST_CASE("each entry is stored as it is made, and a store that fails does not stop the session") {
  const Scratch scratch;
  Session session = careful_visit();
  Scribe scribe(session, {"Zoë", "s12"}, scratch.path("records.sqlite"));
  session.submit({*session.followed(), {Moment::BeforePatient}, HygieneAction::Missed, Role::Nurse, true});
  scribe.keep_up(session);
  const RecordStore store = require(RecordStore::open(scratch.path("records.sqlite")));
  const Record stored = require(store.load(require(store.list()).at(0).id));
  CHECK(stored.head.facts.student_id == "s12");
  CHECK(stored.outcome.results.observations.at(0).gloves == true);
  CHECK_FALSE(scribe.trouble());

  Scribe troubled(session, {}, scratch.write("damaged.sqlite", std::string(4096, 'x')));
  troubled.keep_up(session);
  CHECK(troubled.trouble());
  CHECK(troubled.finish(session).outcome.results.observations.size() == 1);
}

TEST_CASE("a student's progress counts their own finished sessions, and points to the next step") {
  const auto record = [](std::string trainee, std::string mode, std::string file, double score) {
    return RecordHead{
        .state = RecordState::Finished,
        .facts = {.trainee = std::move(trainee), .mode = std::move(mode), .scenario_file = std::move(file)},
        .attainment = {score, score == 1}};
  };
  std::vector<RecordHead> records{
      record("", "tutorial", "tutorial.xml", 1),    record("ann", "lesson", "moment-2.xml", 1),
      record("Ann", "lesson", "moment-3.xml", 0.5), record("Bo", "lesson", "moment-1.xml", 1),
      record("Ann", "exam", "default.xml", 0.7),    record("Ann", "exam", "default.xml", 1)};
  records.back().imported = true;
  const PathProgress progress = progress_of(records, "Ann");
  CHECK(progress.next() == Mode::Lesson);
  CHECK(progress.lessons_passed() == 1);
  CHECK(progress.lessons[1].passed);
  CHECK(progress[Mode::Exam].best == 0.7);
  CHECK(progress_of({}, "").next() == Mode::Tutorial);
}

}  // namespace wardsim
