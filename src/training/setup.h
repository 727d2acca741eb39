// From what the user asked for to a session that is ready to start.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"
#include "model/scenario/stage.h"
#include "sim/world.h"

namespace wardsim {

constexpr double kLongestSessionS = 4 * 3600;

struct SessionOptions {
  std::optional<std::filesystem::path> scenario;  ///< Otherwise the default one.
  std::optional<std::filesystem::path> log;       ///< Otherwise the scenario's, or a shipped day by the seed.
  LogOptions log_options;
  std::uint64_t seed = 1;
  bool seed_is_chosen = false;    ///< By the user. Otherwise a seed that the scenario fixes takes its place.
  std::optional<double> start_s;  ///< Otherwise the scenario's, or a busy stretch.
  std::optional<double> duration_s;     ///< Otherwise the scenario's.
  std::vector<std::string> objectives;  ///< For the director; otherwise the scenario's.
  std::optional<Mode> mode;             ///< Otherwise the scenario's.
  std::string trainee;                  ///< Whose records the objective "weakest" reads.
};

/// Cheap to copy; any number of sessions can be made from one.
struct SessionSetup {
  std::shared_ptr<const Stage> stage;
  std::uint64_t seed = 1;
  Period period;
};

/// The scenario that the options name, with their objectives.
Result<Scenario> scenario_for(const SessionOptions& options);
/// For a scenario that has been read, and perhaps changed.
Result<std::shared_ptr<const Stage>> stage_for(Scenario scenario, const SessionOptions& asked);
/// Reads every file. Safe on a worker thread.
Result<std::shared_ptr<const Stage>> load_stage(const SessionOptions& options);
Result<SessionSetup> prepare_session(const SessionOptions& asked);

/// With the seed and the stretch that the scenario fixes, where the user has not chosen their own.
SessionOptions as_fixed_by(const Scenario& scenario, SessionOptions options);

/// With a file that the user opened or dropped: a log, a scenario, or an assignment, which replaces all else.
SessionOptions with_file(SessionOptions options, const std::filesystem::path& file);

/// The start of one of the stretches with nearly the most entries. It opens as someone nears a door.
double busy_start_s(const SensorLog& log, double duration_s, std::uint64_t seed);

/// For "Again": the next day's log with a new seed. A user's own log is kept, and gets another busy stretch.
SessionOptions next_session(const SessionOptions& options, const SessionSetup& played);

/// In order of name.
std::vector<std::filesystem::path> shipped_scenarios();
std::vector<std::filesystem::path> shipped_logs();

}  // namespace wardsim
