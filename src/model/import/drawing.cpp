#include "model/import/drawing.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/split.h"
#include "base/table.h"
#include "base/text.h"
#include "model/floor/wkt_parser.h"

namespace wardsim::importing {
namespace {

/// With no `layer`, each kind of shape has a layer of its own. A lone polygon is then a whole floor.
void add_shapes(const WktShapes& shapes, const std::string& layer, const std::string& label, int lines_before,
                Drawing& drawing) {
  const auto add = [&](const WktRing& ring, const char* usual_layer, bool closed, bool is_hole) {
    if (ring.corners.empty()) return;
    drawing.strokes.push_back({layer.empty() ? usual_layer : layer, lines_before + ring.line, ring.corners,
                               closed, is_hole, is_hole ? "" : label});
  };
  for (const WktPolygon& polygon : shapes.polygons)
    for (std::size_t i = 0; i < polygon.size(); ++i) add(polygon[i], "rooms", true, i > 0);
  for (const WktRing& line : shapes.lines)
    add(line, line.corners.size() == 1 && !label.empty() ? "labels" : "doors", false, false);
}

void read_wkt_table(const std::filesystem::path& path, Drawing& drawing) {
  constexpr std::array kColumns{Column{"wkt", true, "geometry geom thegeom wktgeom shape"},
                                Column{"layer", false, "type kind class"},
                                Column{"label", false, "name text room"}};
  read_table(path, kColumns, [&](const TableRow& row) {
    const Result<WktShapes> shapes = attempt([&] { return parse_wkt_shapes(row.text("wkt"), drawing.file); });
    if (!shapes) row.refuse(shapes.error().message);
    add_shapes(*shapes, std::string(row.cell("layer")), std::string(row.cell("label")), row.line() - 1,
               drawing);
  });
}

/// Without doors, polygons can only be floor.
void call_it_floor_if_doorless(Drawing& drawing) {
  if (!std::ranges::all_of(drawing.strokes, [](const Stroke& stroke) { return stroke.layer == "rooms"; }))
    return;
  for (Stroke& stroke : drawing.strokes) stroke.layer = "floor";
}

std::string_view first_line_of(std::string_view text) {
  while (!text.empty())
    if (const std::string_view line = trimmed(take_line(text)); !line.empty() && !line.starts_with('#'))
      return line;
  return {};
}

bool starts_like_wkt(std::string_view line) {
  const std::string word = keyword(line.substr(0, 40));
  return word == "wkt" || word == "geometry" ||
         std::ranges::any_of(
             std::array{"polygon", "multi", "geometrycollection", "linestring", "point", "srid"},
             [&](const char* start) { return word.starts_with(start); });
}

}  // namespace

Drawing read_drawing(const std::filesystem::path& path) {
  Drawing drawing{.file = path.string()};
  std::string bytes = require(read_file(path));
  if (bytes.starts_with("AC10") || bytes.starts_with("AutoCAD Binary DXF") || bytes.starts_with("%PDF"))
    throw Refusal({drawing.file, 0,
                   fmt::format("this is {}; have the CAD program save the plan as an ASCII DXF",
                               bytes[1] == 'C'   ? "a DWG file"
                               : bytes[0] == 'A' ? "a binary DXF"
                                                 : "a PDF")});
  const std::string text = to_utf8(std::move(bytes));
  const std::string_view first = first_line_of(text);
  if (first.empty()) throw Refusal({drawing.file, 0, "it is empty"});
  const std::string extension = folded(path.extension().string());
  if (extension == ".dxf" || first == "0" || first == "999") return read_dxf(text, drawing.file);
  if (is_listed(extension, ".csv .tsv .xlsx") ||
      (!starts_like_wkt(first) && text.find('(') != std::string::npos)) {
    read_wkt_table(path, drawing);
  } else {
    add_shapes(parse_wkt_shapes(text, drawing.file), "", "", 0, drawing);
  }
  call_it_floor_if_doorless(drawing);
  return drawing;
}

}  // namespace wardsim::importing
