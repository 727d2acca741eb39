// A piece of equipment: what it looks like, and what must be cleaned. docs/cleaning-files.md gives the
// format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "model/cleaning/area.h"
#include "model/cleaning/surface.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim::cleaning {

/// How far a component may be from the shapes that it lies on.
constexpr float kSkinM = 0.006f;
/// Keys and labels that stand no further out of a component than this are cleaned with it.
constexpr float kReliefM = 0.015f;

struct Component {
  std::string id;    ///< Unique in its equipment.
  std::string name;  ///< For the trainee.
  std::string hint;  ///< Why it matters, or how to do it. It may be empty.
  Surface surface;
  bool electronic = false;  ///< It is wiped, never sprayed.
  std::vector<Area> areas;  ///< In the order due. There is at least one.
};

/// In model space (base/geometry.h).
struct Equipment {
  std::string name;
  std::vector<Shape> shapes;
  std::vector<Component> components;  ///< In the order due, unless a scenario gives another.
  std::vector<Solid> solids;          ///< What the trainee cannot walk through.
};

/// `file` is for messages.
Result<Equipment> read_equipment_text(std::string_view xml, const std::string& file);
Result<Equipment> read_equipment(const std::filesystem::path& path);

}  // namespace wardsim::cleaning
