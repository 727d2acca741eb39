// Charts as SVG. Each goes into a page as it is, and its markup() is also a whole .svg file.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/page/axis.h"
#include "base/page/html.h"

namespace wardsim {

struct ChartPoint {
  double x = 0;
  double y = 0;
};

enum class SeriesStyle { LineAndMarks, Marks, Line, Dashed };

/// Series differ in the shape of their marks as well as in colour.
struct ChartSeries {
  std::string name;  ///< For the legend; empty keeps it out.
  std::vector<ChartPoint> points;
  SeriesStyle style = SeriesStyle::LineAndMarks;
  /// Series with one number look alike, such as measurements and their fit. Otherwise by place in the list.
  std::optional<std::size_t> look;
};

struct LineChart {
  std::string title;  ///< For a screen reader; it is not drawn.
  ChartAxis x;
  ChartAxis y;
  std::vector<ChartSeries> series;
  int width_px = 640;
  int height_px = 380;
};

struct ChartBar {
  std::string label;
  double value = 0;
  std::string note;              ///< Beside the bar, such as its value in words.
  std::optional<double> spread;  ///< A whisker of this length on each side.
};

struct BarChart {
  std::string title;  ///< For a screen reader; it is not drawn.
  ChartAxis axis;
  std::vector<ChartBar> bars;
  int width_px = 440;
};

Html line_chart_svg(const LineChart& chart);
/// Bars that lie flat, for long labels.
Html bar_chart_svg(const BarChart& chart);
/// Bars that stand, over `across`: for a histogram.
Html column_chart_svg(const BarChart& chart, const std::string& across = {});
/// A word-sized line through shares from 0 to 1.
Html sparkline_svg(std::span<const double> shares);

}  // namespace wardsim
