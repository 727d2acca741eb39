// A cleaning scenario, read and checked: a room, its equipment, the order, the rules and the marking.
// docs/cleaning-files.md gives the format.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/id.h"
#include "base/zip_writer.h"
#include "model/cleaning/criteria.h"
#include "model/cleaning/equipment.h"
#include "model/cleaning/tool.h"
#include "model/ward/ward.h"

namespace wardsim::cleaning {

constexpr double kLongestCleaningS = 3600;

using PieceId = Id<struct PieceTag>;
/// Its index is its place in the order due.
using ComponentId = Id<struct ComponentTag>;

struct Piece {
  std::string id;
  Equipment equipment;  ///< In model space.
  Placement placement;  ///< On the ward's plan.
};

/// Its surface is in world space.
struct PlacedComponent : Component {
  PieceId piece;
};

struct CleaningRules {
  ToolRules spray{1.6f, 0.07f, {0.1f, 1.1f}, {0, 65}, {0, 0.6f}};
  ToolRules wipe{1.2f, 0.07f, {0, 1.2f}, {0, 70}, {0, 0.6f}};
  Disinfectant disinfectant;
  /// A stroke that gets no further for this long has paused. A finger needs time to cross a touchpad again.
  float pause_s = 2.5f;
  // Brushing a component for less than both of these, and reaching none of its areas, is not working on it.
  float graze_m = 0.06f;
  float graze_s = 0.5f;

  const ToolRules& of(Tool tool) const { return tool == Tool::Wipe ? wipe : spray; }
};

/// What an instructor sets for a class.
struct Terms {
  std::string title;
  std::optional<bool> is_exam;  ///< Otherwise the trainee chooses.
  double pass_mark = 0.8;
  double time_limit_s = 900;  ///< Of an exam.
};

struct Exercise : Terms {
  std::filesystem::path file;
  std::string description;
  /// The text of each file that it was read from, named as in a pack (model/cleaning/pack.h).
  std::vector<ZipEntry> sources;

  Ward ward;  ///< Without the equipment.
  RoomId room;
  Placement start;  ///< Of the trainee, on the ward's plan.
  Table<PieceId, Piece> pieces;
  Table<ComponentId, PlacedComponent> components;

  CleaningRules rules;
  Evaluation evaluation;

  /// Such as "Bed: left rail".
  std::string label_of(ComponentId id) const;
};

/// A scenario's XML, or a pack.
Result<std::shared_ptr<const Exercise>> read_exercise(const std::filesystem::path& path);

/// The one that is played unless another is named.
std::filesystem::path default_exercise();

/// With a fixture for each piece's solids, for the trainee's body to bump into. It is not for drawing.
Ward ward_with_equipment(const Exercise& exercise);

}  // namespace wardsim::cleaning
