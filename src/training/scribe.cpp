#include "training/scribe.h"

#include <utility>

#include "sim/director/adjustment_log.h"
#include "training/safety_round.h"

namespace wardsim {
namespace {

SessionFacts facts_of(const SessionSetup& setup, const Learner& student) {
  const Scenario& scenario = setup.stage->scenario;
  return {.trainee = student.name,
          .student_id = student.id,
          .mode = std::string(name_of(scenario.teaching.mode)),
          .scenario = scenario.title,
          .scenario_file = scenario.file.filename(),
          .log_file = setup.stage->log_file.filename(),
          .seed = setup.seed,
          .rules = scenario.rules,
          .start_s = setup.period.start_s,
          .duration_s = setup.period.end_s - setup.period.start_s};
}

}  // namespace

Scribe::Scribe(const Session& session, const Learner& student, std::filesystem::path store)
    : live_(facts_of(session.setup(), student), std::move(store)) {}

void Scribe::note(const Status& status) { trouble_ = status ? std::nullopt : std::optional(status.error()); }

void Scribe::keep_up(const Session& session) {
  if (std::exchange(revision_, session.revision()) == session.revision()) return;
  const SafetyRound* round = session.round();
  note(round != nullptr ? live_.save_finds(round->finds()) : live_.save_entries(session.observations()));
}

Record Scribe::finish(Session& session) {
  SessionOutcome outcome{.results = session.finish(), .recording = session.recording()};
  for (const Adjustment& adjustment : session.world().adjustments())
    outcome.reasons.push_back({adjustment.time_s, adjustment.agent, adjustment.reason});
  const Period& played = session.setup().period;
  Attainment attainment{outcome.results.score.score, outcome.results.pass == PassResult::Passed,
                        played.end_s - played.start_s};
  if (const SafetyRound* round = session.round()) {
    outcome.safety = round->result();
    attainment.score = outcome.safety.score();
    attainment.passed = attainment.score >= outcome.results.mark.score;
  }
  note(live_.finish(attainment, outcome));
  if (trouble_) unsaved_recording_ = outcome.recording;
  Record record{live_.head(), std::move(outcome)};
  record.head.state = RecordState::Finished;
  record.head.attainment = attainment;
  return record;
}

void Scribe::save_again() { note(live_.save_recording(unsaved_recording_)); }

}  // namespace wardsim
