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

/// A narrow cell counts this many times its length, so that routes keep off the walls.
constexpr float kNarrowCost = 1.5f;

/// What is known of the way to one exit, with every door open.
struct ExitField {
  std::vector<CellIndex> cells;  ///< Just outside it.
  std::vector<float> walk_m;     ///< From each cell of the grid.
  std::vector<float> wheel_m;    ///< Likewise, but over furniture. Empty if nobody goes on wheels.
};

/// Where a patient is fetched from.
struct Bedside {
  Placement attend;                 ///< Where staff stand to prepare them.
  Placement rise;                   ///< Where one who walks gets up to.
  std::optional<Placement> wheels;  ///< The pose of their bed or chair: see Conveyance.
};

struct DrillStage {
  Drill drill;
  Floor floor;  ///< The ward's, and a porch beyond each exit.
  WaypointGraph graph;
  Walls walls;
  CellGrid grid;
  Table<ExitId, ExitField> exits;
  Table<RoomId, std::vector<CellIndex>> standing_room;  ///< Well apart, and clear of walls and doors.
  std::optional<Walls> wheeling_walls;  ///< The floor without its beds, if any patient goes on wheels.
  std::vector<Bedside> bedsides;        ///< For each of the drill's people; only patients' mean anything.
  std::vector<Reading> readings;        ///< Of the feed, in order of time.
  std::vector<Diagnostic> notices;      ///< For the user.
  bool is_fire_placed = false;          ///< By with_fire_at().

  const Ward& ward() const { return drill.ward(); }
  const Doorway& doorway(ExitId exit) const { return ward().doorways[drill.exits[exit].doorway]; }
};

Result<std::shared_ptr<const DrillStage>> load_drill(const std::filesystem::path& path,
                                                     const DrillOptions& options = {});

/// A copy in which one fire here replaces the hazards, the feed and the scripted readings and sounds. It
/// starts when the first of those did. Fails if the place is in no room.
Result<std::shared_ptr<const DrillStage>> with_fire_at(const DrillStage& stage, Vec2 place);

}  // namespace wardsim
