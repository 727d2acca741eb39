// A drawing once its layers have their meanings and it is in metres.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "model/import/drawing.h"
#include "model/import/importer.h"

namespace wardsim::importing {

/// A Stroke on the ward's plan.
struct Figure {
  int line = 0;
  Polygon points;
  bool closed = false;
  bool is_hole = false;
  std::string text;
};

struct Plan {
  std::string file;
  std::array<std::vector<Figure>, kLayerRoleNames.size()> layers;
  glm::dvec2 origin{0};  ///< Of the ward's plan, in the drawing.
  double unit_m = 1;
  std::vector<std::string> reading;  ///< See ImportedWard.
  std::string contents;              ///< Each of the drawing's layers and what is on it, for messages.

  const std::vector<Figure>& operator[](LayerRole role) const {
    return layers[static_cast<std::size_t>(role)];
  }
  /// "(12.5, 3)", as the drawing counts.
  std::string where(Vec2 point) const;
  /// Adds the list of layers, and the options that name them.
  [[noreturn]] void refuse(const std::string& cause) const;
};

/// Throws a Refusal.
Plan interpret(const Drawing& drawing, const ImportOptions& options);

}  // namespace wardsim::importing
