// Plays a log with no window and no trainee, and writes down what happened. docs/commands.md lists the files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/parallel.h"
#include "base/result.h"
#include "sim/world.h"

namespace wardsim {

struct ReplayOptions {
  std::uint64_t seed = 1;
  std::optional<double> start_s;     ///< Otherwise the log's first event.
  std::optional<double> duration_s;  ///< Otherwise until everyone has left.
  std::optional<double> tracks_hz;   ///< At most kTicksPerSecond.
};

/// Returns a few lines that sum it up.
Result<std::string> replay_to_folder(const std::shared_ptr<const Stage>& stage, const ReplayOptions& options,
                                     const std::filesystem::path& folder, const Progress& progress);

}  // namespace wardsim
