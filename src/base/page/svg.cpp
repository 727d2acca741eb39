#include "base/page/svg.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/letters.h"

namespace wardsim::svg {
namespace {

std::string pixels(double value) { return csv_number(value, 1); }

}  // namespace

std::string_view series_colour(std::size_t look) {
  constexpr std::array<std::string_view, 6> kColours = {"#0b7078", "#d55e00", "#5b4bb5",
                                                        "#b8860b", "#cc79a7", "#3d9bd4"};
  return kColours[look % kColours.size()];
}

Html picture(std::string_view title, double width, double height, const Html& content) {
  return tag("svg",
             {{"xmlns", "http://www.w3.org/2000/svg"},
              {"role", "img"},
              {"width", pixels(width)},
              {"height", pixels(height)},
              {"viewBox", fmt::format("0 0 {} {}", pixels(width), pixels(height))},
              {"font-family", "Inter, system-ui, sans-serif"},
              {"font-size", "13"}},
             tag("title", title) + box({0, 0}, {width, height}, "#fff") + content);
}

Html line(std::span<const ChartPoint> points, std::string_view colour, double width, bool dashed) {
  std::string list;
  for (const ChartPoint& point : points) list += fmt::format("{},{} ", pixels(point.x), pixels(point.y));
  return Html::verbatim(fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}"{}/>)"
                                    "\n",
                                    list, colour, width, dashed ? R"( stroke-dasharray="6 4")" : ""));
}

Html segment(ChartPoint from, ChartPoint to, std::string_view colour, double width, bool dashed) {
  return line(std::array{from, to}, colour, width, dashed);
}

Html box(ChartPoint corner, ChartPoint opposite, std::string_view colour) {
  return tag("rect", {{"x", pixels(std::min(corner.x, opposite.x))},
                      {"y", pixels(std::min(corner.y, opposite.y))},
                      {"width", pixels(std::abs(corner.x - opposite.x))},
                      {"height", pixels(std::abs(corner.y - opposite.y))},
                      {"fill", std::string(colour)}});
}

Html mark(ChartPoint at, std::size_t look) {
  constexpr std::array<std::string_view, 5> kShapes = {"m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-4-4h8v8h-8z",
                                                       "m0-5.5l5 9h-10z", "m0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z",
                                                       "m0 5.5l5-9h-10z"};
  return tag("path",
             {{"d", fmt::format("M{} {}{}", pixels(at.x), pixels(at.y), kShapes[look % kShapes.size()])},
              {"fill", std::string(series_colour(look))}});
}

Html label(ChartPoint at, std::string_view text, std::string_view anchor, std::string_view colour) {
  constexpr double kHalfCapitalHeight = 4.5;
  return tag("text",
             {{"x", pixels(at.x)},
              {"y", pixels(at.y + kHalfCapitalHeight)},
              {"text-anchor", std::string(anchor)},
              {"fill", std::string(colour)}},
             text);
}

Html upright_label(ChartPoint at, std::string_view text) {
  return tag("g", {{"transform", fmt::format("translate({} {}) rotate(-90)", pixels(at.x), pixels(at.y))}},
             label({0, 0}, text));
}

double label_width(std::string_view text) {
  return 6.9 * (std::ssize(text) - std::ranges::count_if(text, continues_letter)) + 4;
}

}  // namespace wardsim::svg
