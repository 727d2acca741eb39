#include "base/page/charts.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/page/svg.h"

namespace wardsim {
namespace {

constexpr double kLinePx = 20;
constexpr std::string_view kBarColour = "#4fa5ab";

double left_margin(const ChartAxis& axis, const AxisScale& scale) {
  double widest = 0;
  for (const double tick : scale.ticks()) widest = std::max(widest, svg::label_width(scale.tick_text(tick)));
  return widest + 12 + (axis.label.empty() ? 0 : kLinePx);
}

Html upright_axis(const ChartAxis& axis, const AxisScale& y, double left, double right, double middle) {
  Html drawn = svg::upright_label({8, middle}, axis.label);
  for (const double tick : y.ticks())
    drawn += svg::segment({left, y.px(tick)}, {right, y.px(tick)}, svg::kGridColour) +
             svg::label({left - 8, y.px(tick)}, y.tick_text(tick), "end");
  return drawn;
}

Html flat_axis(const ChartAxis& axis, const AxisScale& x, double top, double bottom, double middle) {
  Html drawn = svg::label({middle, bottom + 14 + kLinePx}, axis.label);
  for (const double tick : x.ticks())
    drawn += svg::segment({x.px(tick), top}, {x.px(tick), bottom}, svg::kGridColour) +
             svg::label({x.px(tick), bottom + 14}, x.tick_text(tick));
  return drawn;
}

Html series_strokes(std::span<const ChartPoint> line, std::span<const ChartPoint> marks, SeriesStyle style,
                    std::size_t look) {
  Html drawn;
  if (style != SeriesStyle::Marks)
    drawn += svg::line(line, svg::series_colour(look), style == SeriesStyle::Dashed ? 1.2 : 2,
                       style == SeriesStyle::Dashed);
  if (style == SeriesStyle::Marks || style == SeriesStyle::LineAndMarks)
    for (const ChartPoint& point : marks) drawn += svg::mark(point, look);
  return drawn;
}

struct Legend {
  Html drawn;
  double height = 0;
};

Legend legend_of(const LineChart& chart) {
  constexpr double kSamplePx = 26;
  Legend legend;
  double x = chart.width_px;
  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    const ChartSeries& series = chart.series[i];
    if (series.name.empty()) continue;
    const double width = kSamplePx + 6 + svg::label_width(series.name);
    if (x + width > chart.width_px) {
      x = 8;
      legend.height += kLinePx;
    }
    const double y = legend.height - kLinePx / 2 + 2;
    legend.drawn += series_strokes(std::vector<ChartPoint>{{x, y}, {x + kSamplePx, y}},
                                   std::vector<ChartPoint>{{x + kSamplePx / 2, y}}, series.style,
                                   series.look.value_or(i)) +
                    svg::label({x + kSamplePx + 6, y}, series.name, "start", svg::kInkColour);
    x += width + 12;
  }
  return legend;
}

std::vector<double> bar_extents(const BarChart& chart) {
  std::vector<double> extents;
  extents.reserve(chart.bars.size());
  for (const ChartBar& bar : chart.bars) extents.push_back(bar.value + bar.spread.value_or(0));
  return extents;
}

/// `cap` is half of the stroke across each end.
Html whisker(ChartPoint from, ChartPoint to, ChartPoint cap) {
  Html drawn = svg::segment(from, to, svg::kInkColour, 1.5);
  for (const ChartPoint end : {from, to})
    drawn +=
        svg::segment({end.x - cap.x, end.y - cap.y}, {end.x + cap.x, end.y + cap.y}, svg::kInkColour, 1.5);
  return drawn;
}

}  // namespace

Html line_chart_svg(const LineChart& chart) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const ChartSeries& series : chart.series)
    for (const ChartPoint& point : series.points) {
      xs.push_back(point.x);
      ys.push_back(point.y);
    }

  const Legend legend = legend_of(chart);
  const double top = legend.height + 14;
  const double bottom = chart.height_px - 2 * kLinePx - 6;
  const AxisScale y(chart.y, ys, bottom, top);
  const double left = left_margin(chart.y, y);
  const double right = chart.width_px - kLinePx;
  const AxisScale x(chart.x, xs, left, right);

  Html drawn = legend.drawn + upright_axis(chart.y, y, left, right, (top + bottom) / 2) +
               flat_axis(chart.x, x, top, bottom, (left + right) / 2);
  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    const ChartSeries& series = chart.series[i];
    std::vector<ChartPoint> points;
    for (const ChartPoint& point : series.points)
      if (x.can_show(point.x) && y.can_show(point.y)) points.push_back({x.px(point.x), y.px(point.y)});
    drawn += series_strokes(points, points, series.style, series.look.value_or(i));
  }
  return svg::picture(chart.title, chart.width_px, chart.height_px, drawn);
}

Html bar_chart_svg(const BarChart& chart) {
  constexpr double kRowPx = 30;
  double left = 0;
  double notes = 0;
  for (const ChartBar& bar : chart.bars) {
    left = std::max(left, svg::label_width(bar.label) + 10);
    notes = std::max(notes, svg::label_width(bar.note) + 10);
  }
  left = std::min(left, chart.width_px * 0.5);
  const double right = chart.width_px - std::max(notes, kLinePx);
  const double bottom = 4 + kRowPx * chart.bars.size();
  const AxisScale x(chart.axis, bar_extents(chart), left, right);

  Html drawn = flat_axis(chart.axis, x, 4, bottom, (left + right) / 2);
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const ChartBar& bar = chart.bars[i];
    const double y = 4 + kRowPx * (i + 0.5);
    drawn += svg::label({0, y}, bar.label, "start", svg::kInkColour) +
             svg::box({x.px(0), y - 9}, {x.px(bar.value), y + 9}, kBarColour) +
             svg::label({chart.width_px - 1., y}, bar.note, "end", svg::kInkColour);
    if (bar.spread)
      drawn += whisker({x.px(bar.value - *bar.spread), y}, {x.px(bar.value + *bar.spread), y}, {0, 5});
  }
  return svg::picture(chart.title, chart.width_px, bottom + 6 + kLinePx * (chart.axis.label.empty() ? 1 : 2),
                      drawn);
}

Html column_chart_svg(const BarChart& chart, const std::string& across) {
  constexpr double kTop = 24;
  constexpr double kBottom = 200;
  const AxisScale y(chart.axis, bar_extents(chart), kBottom, kTop);
  const double left = left_margin(chart.axis, y);
  const double right = chart.width_px - 2;
  const double pitch = (right - left) / std::max<std::size_t>(chart.bars.size(), 1);
  const double half = std::min(pitch * 0.4, 36.0);

  Html drawn = upright_axis(chart.axis, y, left, right, (kTop + kBottom) / 2) +
               svg::label({(left + right) / 2, kBottom + 14 + kLinePx}, across);
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const ChartBar& bar = chart.bars[i];
    const double x = left + pitch * (i + 0.5);
    const double highest = y.px(bar.value + bar.spread.value_or(0));
    drawn += svg::box({x - half, y.px(0)}, {x + half, y.px(bar.value)}, kBarColour) +
             svg::label({x, kBottom + 14}, bar.label) +
             svg::label({x, highest - 11}, bar.note, "middle", svg::kInkColour);
    if (bar.spread) drawn += whisker({x, y.px(bar.value - *bar.spread)}, {x, highest}, {8, 0});
  }
  return svg::picture(chart.title, chart.width_px, kBottom + 6 + kLinePx * (across.empty() ? 1 : 2), drawn);
}

Html sparkline_svg(std::span<const double> shares) {
  constexpr double kWidth = 84;
  constexpr double kHeight = 26;
  if (shares.size() < 2) return {};
  std::vector<ChartPoint> points;
  points.reserve(shares.size());
  for (std::size_t i = 0; i < shares.size(); ++i)
    points.push_back({4 + (kWidth - 8) * i / (shares.size() - 1), kHeight - 4 - (kHeight - 8) * shares[i]});
  return svg::picture(fmt::format("From {:.0f}% to {:.0f}%", shares.front() * 100, shares.back() * 100),
                      kWidth, kHeight,
                      svg::line(points, svg::series_colour(0), 1.5) + svg::mark(points.back(), 0));
}

}  // namespace wardsim
