#include "training/setup.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/random.h"
#include "base/text.h"
#include "model/scenario/package.h"
#include "training/weakest.h"

namespace wardsim {
namespace {

/// The shipped logs of the same kind of shift: those whose names begin alike.
std::vector<std::filesystem::path> shipped_shifts(std::string_view prefix) {
  std::vector<std::filesystem::path> logs = shipped_logs();
  std::erase_if(
      logs, [&](const std::filesystem::path& log) { return !log.filename().string().starts_with(prefix); });
  return logs;
}

}  // namespace

double busy_start_s(const SensorLog& log, double duration_s, std::uint64_t seed) {
  const double approach_s = std::min(25.0, duration_s / 3);
  const auto entries_from = [&](std::size_t first) {
    const double last_s = log.visits[first].enter_s + duration_s - 2 * approach_s;
    return std::ranges::upper_bound(log.visits, last_s, {}, &Visit::enter_s) - (log.visits.begin() + first);
  };
  std::ptrdiff_t most = 0;
  for (std::size_t i = 0; i < log.visits.size(); ++i) most = std::max(most, entries_from(i));
  std::vector<double> starts_s;
  for (std::size_t i = 0; i < log.visits.size(); ++i)
    if (4 * entries_from(i) >= 3 * most) starts_s.push_back(std::floor(log.visits[i].enter_s - approach_s));
  return starts_s[Random(seed, "stretch").below(starts_s.size())];
}

SessionOptions as_fixed_by(const Scenario& scenario, SessionOptions options) {
  if (scenario.seed && !options.seed_is_chosen) options.seed = *scenario.seed;
  // Its start is a time in its own log.
  if (scenario.start_s && !options.start_s && !(options.log && scenario.log && options.log != scenario.log)) {
    options.start_s = scenario.start_s;
    options.duration_s = options.duration_s.value_or(scenario.duration_s);
  }
  return options;
}

SessionOptions with_file(SessionOptions options, const std::filesystem::path& file) {
  const std::string extension = folded(file.extension().string());
  if (extension == kAssignmentExtension || extension == ".zip")
    return {.scenario = file, .seed = options.seed};
  options.start_s.reset();
  (extension == ".xml" ? options.scenario : options.log) = file;
  return options;
}

Result<Scenario> scenario_for(const SessionOptions& options) {
  return attempt([&] {
    Scenario scenario =
        require(read_scenario(options.scenario.value_or(shipped_path("scenarios/default.xml"))));
    if (options.mode) adopt_mode(scenario, *options.mode);
    require(set_objectives(scenario.direction, options.objectives));
    return scenario;
  });
}

Result<std::shared_ptr<const Stage>> stage_for(Scenario scenario, const SessionOptions& asked) {
  return attempt([&] {
    const SessionOptions options = as_fixed_by(scenario, asked);
    std::optional<std::filesystem::path> log = options.log ? options.log : scenario.log;
    if (!log && scenario.script.empty() && !scenario.visiting.alone) {
      const std::vector<std::filesystem::path> days = shipped_shifts("day");
      if (days.empty()) throw Refusal({shipped_path("sensorlogs").string(), 0, "there are no day logs here"});
      log = days[(options.seed + days.size() - 1) % days.size()];
    }
    LogOptions log_options = options.log ? LogOptions{} : scenario.log_options;
    if (options.log_options.date_order) log_options.date_order = options.log_options.date_order;
    log_options.skip_bad_rows |= options.log_options.skip_bad_rows;
    std::shared_ptr<const Stage> stage = require(load_stage(std::move(scenario), log, log_options));
    if (!stage->log.visits.empty() && options.start_s > stage->log.end_s())
      throw Refusal(
          {stage->log_file.string(), 0,
           fmt::format("the start, {} s, is after the end of this log, which runs from {} s to {} s",
                       *options.start_s, stage->log.start_s(), stage->log.end_s())});
    return stage;
  });
}

Result<std::shared_ptr<const Stage>> load_stage(const SessionOptions& options) {
  return scenario_for(options).and_then([&](Scenario&& scenario) {
    resolve_weakest(scenario.direction, options.trainee);
    return stage_for(std::move(scenario), options);
  });
}

Result<SessionSetup> prepare_session(const SessionOptions& asked) {
  if (asked.duration_s > kLongestSessionS)
    return failure({.message = fmt::format("a session lasts at most {} s", kLongestSessionS)});
  return load_stage(asked).map([&](std::shared_ptr<const Stage> stage) {
    const SessionOptions options = as_fixed_by(stage->scenario, asked);
    const double duration_s = options.duration_s.value_or(stage->scenario.duration_s);
    const double start_s = options.start_s ? *options.start_s
                           : stage->scenario.script.empty() && !stage->log.visits.empty()
                               ? busy_start_s(stage->log, duration_s, options.seed)
                               : 0;
    return SessionSetup{std::move(stage), options.seed, {start_s, start_s + duration_s}};
  });
}

SessionOptions next_session(const SessionOptions& options, const SessionSetup& played) {
  SessionOptions next = options;
  next.seed = played.seed + 1;
  next.seed_is_chosen = false;
  next.start_s.reset();
  if (!options.log && played.stage->scenario.start_s) return next;
  const std::string name = played.stage->log_file.filename().string();
  const std::vector<std::filesystem::path> logs = shipped_shifts(name.substr(0, name.find('-')));
  for (std::size_t i = 0; i < logs.size(); ++i)
    if (std::error_code gone; std::filesystem::equivalent(logs[i], played.stage->log_file, gone))
      next.log = logs[(i + 1) % logs.size()];
  return next;
}

std::vector<std::filesystem::path> shipped_scenarios() { return files_in(shipped_path("scenarios"), ".xml"); }

std::vector<std::filesystem::path> shipped_logs() { return files_in(shipped_path("sensorlogs"), ".csv"); }

}  // namespace wardsim
