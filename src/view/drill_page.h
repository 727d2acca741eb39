// Watching one drill, changing it, and seeing what it came to.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "training/drill_report/runs.h"
#include "view/page.h"

namespace wardsim {

struct DrillOrder {
  DrillTrial trial;
  double tracks_hz = kUsualTracksHz;
  /// For the files of that trial, and a folder for each that the user goes on to. Otherwise among their data.
  std::optional<std::filesystem::path> folder;
  bool is_written = false;  ///< The first trial's are there already.
};

/// What the scene must be loaded with.
SessionSetup setup_for(const DrillStage& stage);

/// It loads its own stage if need be. Throws a Refusal if the drill's pipe cannot be opened.
std::unique_ptr<Page> make_drill_page(DrillOrder order);

}  // namespace wardsim
