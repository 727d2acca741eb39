// All that the runs of one drill have in common. It never changes, so any number of threads may share it.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "model/drill/cell_grid.h"
#include "model/drill/drill.h"

namespace wardsim {

struct DrillOptions {
  std::optional<std::filesystem::path> feed;  ///< In place of the drill's own.
  bool live = false;  ///< A piped feed is left unread, for a LiveFeed and DrillWorld::report().
};

struct DrillStage {
  Drill drill;
  Floor floor;  ///< The ward's, and a porch beyond each exit.
  WaypointGraph graph;
  Walls walls;
  CellGrid grid;
  Table<ExitId, std::vector<float>> to_exit_m;  ///< From each cell, with every door open.
  Table<RoomId, std::vector<CellIndex>> standing_room;
  std::optional<Walls> wheeling_walls;  ///< The floor without its beds, if any patient goes on wheels.
  std::vector<Reading> readings;        ///< Of the feed, in order of time.
  std::vector<Diagnostic> notices;      ///< For the user.

  const Ward& ward() const { return drill.ward(); }
};

Result<std::shared_ptr<const DrillStage>> load_drill(const std::filesystem::path& path,
                                                     const DrillOptions& options = {});

}  // namespace wardsim
