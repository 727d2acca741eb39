// A floor plan as its file holds it: figures on layers, in the file's own coordinates.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "base/result.h"

namespace wardsim::importing {

constexpr std::size_t kMostDrawnPoints = 2'000'000;

/// A point, a line or an outline, with any curves flattened.
struct Stroke {
  std::string layer;
  int line = 0;
  std::vector<glm::dvec2> points;  ///< Never empty.
  bool closed = false;
  bool is_hole = false;  ///< In the last outline before it.
  std::string text;      ///< A label at a point, or the name of an outline.
};

struct Drawing {
  std::string file;
  std::vector<Stroke> strokes;
  std::optional<double> unit_m;  ///< If the file says.
};

/// DXF, Well-Known Text, or a table with a column of it. Throws a Refusal.
Drawing read_drawing(const std::filesystem::path& path);
/// `text` is UTF-8.
Drawing read_dxf(std::string_view text, const std::string& file);

}  // namespace wardsim::importing
