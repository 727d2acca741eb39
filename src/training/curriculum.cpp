#include "training/curriculum.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.h"
#include "base/text.h"

namespace wardsim {
namespace {

std::filesystem::path lesson_file(std::size_t index) { return fmt::format("moment-{}.xml", index + 1); }

void credit(Achievement& achievement, const Attainment& attainment) {
  ++achievement.finished;
  achievement.passed = achievement.passed || attainment.passed == true;
  achievement.best = std::max(achievement.best, attainment.score);
}

}  // namespace

SessionOptions tutorial_options() { return {.scenario = shipped_path("scenarios/lessons/tutorial.xml")}; }

SessionOptions lesson_options(Moment moment) {
  return {.scenario = shipped_path("scenarios/lessons" / lesson_file(static_cast<std::size_t>(moment)))};
}

SessionOptions in_mode(SessionOptions options, Mode mode) {
  if (options.mode.value_or(Mode::Practice) != mode) options.duration_s.reset();
  options.mode = mode;
  return options;
}

std::optional<Moment> moment_taught(const Scenario& scenario) {
  const Teaching& teaching = scenario.teaching;
  if (teaching.mode != Mode::Lesson || !teaching.moment || scenario.rules != Rules::Who) return std::nullopt;
  return static_cast<Moment>(*teaching.moment - 1);
}

std::optional<SessionOptions> step_after(const Scenario& scenario, const SessionOptions& practice) {
  if (scenario.teaching.mode == Mode::Tutorial) return lesson_options(Moment::BeforePatient);
  const std::optional<Moment> moment = moment_taught(scenario);
  if (!moment) return std::nullopt;
  if (moment == Moment::AfterSurroundings) return in_mode(practice, Mode::Practice);
  return lesson_options(static_cast<Moment>(static_cast<int>(*moment) + 1));
}

int PathProgress::lessons_passed() const {
  return static_cast<int>(std::ranges::count_if(lessons, &Achievement::passed));
}

bool PathProgress::has_done(Mode mode) const {
  return mode == Mode::Lesson ? lessons_passed() == std::ssize(lessons) : (*this)[mode].passed;
}

std::optional<Mode> PathProgress::next() const {
  for (const Mode mode : kModes)
    if (!has_done(mode)) return mode;
  return std::nullopt;
}

PathProgress progress_of(std::span<const RecordHead> records, std::string_view trainee) {
  PathProgress progress;
  for (const RecordHead& record : records) {
    const SessionFacts& facts = record.facts;
    const auto* mode = std::ranges::find(kModeNames, facts.mode);
    const bool is_own = facts.trainee.empty() || folded(facts.trainee) == folded(trainee);
    if (record.imported || record.state != RecordState::Finished || !is_own || mode == kModeNames.end())
      continue;
    credit(progress.modes[mode - kModeNames.begin()], record.attainment);
    for (std::size_t i = 0; i < kWhoMoments && *mode == name_of(Mode::Lesson); ++i)
      if (std::filesystem::path(facts.scenario_file).filename() == lesson_file(i))
        credit(progress.lessons[i], record.attainment);
  }
  return progress;
}

}  // namespace wardsim
