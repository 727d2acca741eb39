#include "training/cleaning/cleaning_session.h"

#include <algorithm>

#include <fmt/core.h>

#include "model/cleaning/pack.h"
#include "model/cleaning/strokes_file.h"
#include "sim/cleaning/marking.h"

namespace wardsim {
namespace {

constexpr std::string_view kPackedStrokes = "strokes.csv";
/// Closer poses add nothing, since the path between two is judged.
constexpr double kShortestGapS = 0.007;
constexpr double kSaveEveryS = 15;

SessionFacts cleaning_facts(const cleaning::Exercise& exercise, const Learner& learner, bool is_exam,
                            double limit_s) {
  return {.trainee = learner.name,
          .student_id = learner.id,
          .mode = std::string(is_exam ? kCleaningExamMode : kCleaningMode),
          .scenario = exercise.title,
          .scenario_file = exercise.file.filename(),
          .duration_s = limit_s};
}

std::optional<Diagnostic> trouble_in(const Status& status) {
  return status ? std::nullopt : std::optional(status.error());
}

std::string name_in_messages(const Record& record) { return fmt::format("session {}", record.head.id.text); }

}  // namespace

Result<SessionSetup> stage_cleaning(const cleaning::Exercise& exercise) {
  Scenario scenario{.file = exercise.file, .title = exercise.title, .ward = exercise.file};
  scenario.visiting.alone = true;
  return make_stage(std::move(scenario), std::nullopt, {}, exercise.ward)
      .map([](std::shared_ptr<const Stage> stage) {
        return SessionSetup{.stage = std::move(stage), .period = {0, cleaning::kLongestCleaningS}};
      });
}

CleaningSession::CleaningSession(std::shared_ptr<const cleaning::Exercise> exercise, const Learner& learner,
                                 bool is_exam, std::filesystem::path store)
    : is_exam_(exercise->is_exam.value_or(is_exam)),
      tracker_(std::move(exercise)),
      live_(cleaning_facts(tracker_.exercise(), learner, is_exam_, limit_s()), std::move(store)),
      trouble_(trouble_in(live_.save_entries({}))) {}

CleaningSession::~CleaningSession() {
  if (live_.head().state != RecordState::Finished && !tracker_.events().empty()) save_strokes();
}

void CleaningSession::save_strokes() {
  saved_s_ = tracker_.time_s();
  saved_strokes_ = strokes_.size();
  if (const Result<std::string> bytes = recording()) trouble_ = trouble_in(live_.save_recording(*bytes));
}

double CleaningSession::limit_s() const {
  return is_exam_ ? tracker_.exercise().time_limit_s : cleaning::kLongestCleaningS;
}

void CleaningSession::feed(const cleaning::ToolPose& pose) {
  if (is_out_of_time()) return;
  if (pose.time_s >= limit_s()) {
    record({.time_s = limit_s()});
    return;
  }
  cleaning::ToolPose written = cleaning::as_written(pose);
  written.time_s = std::max(written.time_s, tracker_.time_s());
  if (strokes_.empty() || written.tool != strokes_.back().tool ||
      written.time_s - strokes_.back().time_s >= kShortestGapS)
    record(written);
  // Between strokes, where the moment that it takes is not felt.
  if (written.tool == cleaning::Tool::None && strokes_.size() > saved_strokes_ + 2 &&
      written.time_s >= saved_s_ + kSaveEveryS)
    save_strokes();
}

void CleaningSession::record(const cleaning::ToolPose& pose) {
  tracker_.feed(pose);
  // Of a stretch with no tool, only the two ends are kept.
  const auto is_off = [](const cleaning::ToolPose& one) { return one.tool == cleaning::Tool::None; };
  if (is_off(pose) && strokes_.size() >= 2 && std::all_of(strokes_.end() - 2, strokes_.end(), is_off))
    strokes_.pop_back();
  strokes_.push_back(pose);
}

Result<std::string> CleaningSession::recording() const {
  return cleaning::pack(tracker_.exercise(), tracker_.exercise(),
                        {{std::string(kPackedStrokes), cleaning::strokes_csv(strokes_)}});
}

Record CleaningSession::finish() {
  record({.time_s = tracker_.time_s()});
  const cleaning::Marks marks = cleaning::mark(tracker_);
  SessionOutcome outcome{.details = cleaning::text_record(tracker_), .recording = recording().value_or("")};
  outcome.results.mark = {.score = tracker_.exercise().pass_mark, .least_opportunities = 0};
  outcome.results.pass = marks.passed ? PassResult::Passed : PassResult::BelowMark;
  for (const cleaning::Mark& mark : marks.criteria)
    outcome.criteria.push_back(
        {std::string(title_of(mark.weight.criterion)), mark.weight.share, mark.score, mark.finding});
  trouble_ = trouble_in(live_.finish({marks.score, marks.passed, tracker_.time_s()}, outcome));
  return {live_.head(), std::move(outcome)};
}

Result<std::string> recorded_strokes_csv(const Record& record) {
  if (!is_cleaning(record.head))
    return failure({.message = fmt::format("{} is not one of cleaning", name_in_messages(record))});
  if (record.outcome.recording.empty())
    return failure(
        {.message = fmt::format(
             "{} has no strokes; it was left before anything was cleaned, or handed in without replays",
             name_in_messages(record))});
  return cleaning::unpack_file(record.outcome.recording, name_in_messages(record), kPackedStrokes);
}

Result<cleaning::Tracker> replay_cleaning(const Record& record) {
  return attempt([&] {
    const std::vector<cleaning::ToolPose> poses = require(
        cleaning::read_strokes(Sheet(require(recorded_strokes_csv(record)), name_in_messages(record))));
    cleaning::Tracker tracker(
        require(cleaning::unpack_exercise(record.outcome.recording, name_in_messages(record))));
    for (const cleaning::ToolPose& pose : poses) tracker.feed(pose);
    return tracker;
  });
}

}  // namespace wardsim
