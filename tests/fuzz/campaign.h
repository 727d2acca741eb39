// Feeding one reader spoilt files. tools/fuzz runs the long campaign, under the sanitisers.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/result.h"

namespace wardsim {

struct Campaign {
  std::vector<std::string> seeds;  ///< Files that the reader takes.
  /// Reads the file, and uses and checks what it got. Anything thrown but a Refusal fails the test.
  std::function<void(const std::filesystem::path&)> read;
  int quick_rounds = 300;
};

/// Runs `quick_rounds` from seed 1, or for FUZZ_SECONDS of CPU time from FUZZ_SEED. Each input is written to
/// `file`, where a crash or a hang leaves it. One that draws a new kind of message is spoilt further.
void run_campaign(const std::filesystem::path& file, const Campaign& campaign);

}  // namespace wardsim
