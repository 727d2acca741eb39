// The strokes that charts are drawn with. Coordinates are pixels, with y down.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "base/page/charts.h"

namespace wardsim::svg {

constexpr std::string_view kInkColour = "#14303a";
constexpr std::string_view kMutedColour = "#51666d";
constexpr std::string_view kGridColour = "#d3dfe1";

/// Distinct to eyes that confuse red and green.
std::string_view series_colour(std::size_t look);

/// With a white ground.
Html picture(std::string_view title, double width, double height, const Html& content);
Html line(std::span<const ChartPoint> points, std::string_view colour, double width = 1, bool dashed = false);
Html segment(ChartPoint from, ChartPoint to, std::string_view colour, double width = 1, bool dashed = false);
Html box(ChartPoint corner, ChartPoint opposite, std::string_view colour);
Html mark(ChartPoint at, std::size_t look);
/// Centred on `at` in height. `anchor` is "start", "middle" or "end".
Html label(ChartPoint at, std::string_view text, std::string_view anchor = "middle",
           std::string_view colour = kMutedColour);
/// Reads upwards.
Html upright_label(ChartPoint at, std::string_view text);
/// Enough for a label in any common font.
double label_width(std::string_view text);

}  // namespace wardsim::svg
