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
  std::optional<double> start_s;        ///< Otherwise a busy stretch, by the seed.
  std::optional<double> duration_s;     ///< Otherwise the scenario's.
  std::vector<std::string> objectives;  ///< For the director; otherwise the scenario's.
};

/// Cheap to copy; any number of sessions can be made from one.
struct SessionSetup {
  std::shared_ptr<const Stage> stage;
  std::uint64_t seed = 1;
  Period period;
};

/// Reads every file. Safe on a worker thread.
Result<std::shared_ptr<const Stage>> load_stage(const SessionOptions& options);
Result<SessionSetup> prepare_session(const SessionOptions& options);

/// For "Again": the next day's log with a new seed. A user's own log is kept, and gets another busy stretch.
SessionOptions next_session(const SessionOptions& options, const SessionSetup& played);

/// In order of name.
std::vector<std::filesystem::path> shipped_scenarios();
std::vector<std::filesystem::path> shipped_logs();

}  // namespace wardsim
