#include "training/drill_report/plan_figure.h"

#include <algorithm>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "base/csv.h"
#include "base/page/svg.h"

namespace wardsim {
namespace {

constexpr double kPlanWidthPx = 940;
constexpr double kTallestPlanPx = 620;
/// Room for the exits' names.
constexpr ChartPoint kPlanMarginPx{70, 34};
constexpr double kKeyRowPx = 20;
constexpr std::string_view kRiskAreaColour = "#ffe27a";
constexpr std::string_view kDangerColour = "#b3261e";

std::string plan_px(double value) { return csv_number(value, 1); }

Html plan_disc(ChartPoint at, double radius, std::string_view colour) {
  return tag("circle", {{"cx", plan_px(at.x)},
                        {"cy", plan_px(at.y)},
                        {"r", plan_px(radius)},
                        {"fill", std::string(colour)},
                        {"stroke", "#fff"}});
}

Html in_bold(const Html& labels) { return tag("g", {{"font-weight", "600"}}, labels); }

}  // namespace

PlanFigure::PlanFigure(const DrillStage& stage) : stage_(stage) {
  Polygon corners;
  for (const Room& room : stage.ward().rooms)
    corners.insert(corners.end(), room.outline.begin(), room.outline.end());
  bounds_ = bounds_of(corners);
  const Vec2 extent = bounds_.high - bounds_.low;
  px_per_m_ = std::min((kPlanWidthPx - 2 * kPlanMarginPx.x) / extent.x, kTallestPlanPx / extent.y);
  height_px_ = extent.y * px_per_m_ + 2 * kPlanMarginPx.y;
  for (const Room& room : stage.ward().rooms)
    drawn_ += polygon(room.outline, is_open_area(room.use) ? "#fff" : "#eff5f5");
}

ChartPoint PlanFigure::on_page(Vec2 place) const {
  const Vec2 offset = place - (bounds_.low + bounds_.high) / 2.f;
  return {kPlanWidthPx / 2 + offset.x * px_per_m_, height_px_ / 2 - offset.y * px_per_m_};
}

Html PlanFigure::polygon(const Polygon& outline, std::string_view colour) const {
  std::string points;
  for (const Vec2 corner : outline)
    points += fmt::format("{},{} ", plan_px(on_page(corner).x), plan_px(on_page(corner).y));
  return tag("polygon", {{"points", points}, {"fill", std::string(colour)}});
}

void PlanFigure::shade(const std::function<bool(CellIndex)>& wanted, std::string_view colour) {
  const CellGrid& grid = stage_.grid;
  const auto is_shaded = [&](int row, int column) {
    const CellIndex cell = row * grid.columns() + column;
    return column < grid.columns() && grid.has(cell, CellTag::Air) && wanted(cell);
  };
  std::string path;
  for (int row = 0; row < grid.rows(); ++row)
    for (int column = 0; column < grid.columns(); ++column) {
      const int first = column;
      while (is_shaded(row, column)) ++column;
      if (column > first) path += fmt::format("M{0} {1}H{2}v1H{0}z", first, row, column);
    }
  const ChartPoint origin = on_page(grid.origin());
  drawn_ += tag("path", {{"d", path},
                         {"fill", std::string(colour)},
                         {"transform", fmt::format("translate({0:.2f} {1:.2f}) scale({2:.4f} -{2:.4f})",
                                                   origin.x, origin.y, kCellM * px_per_m_)}});
}

void PlanFigure::trail(std::span<const Vec2> points, std::string_view colour) {
  std::vector<ChartPoint> line;
  for (const Vec2 point : points) line.push_back(on_page(point));
  drawn_ += tag("g", {{"opacity", "0.55"}}, svg::line(line, colour, 1.3));
}

Html PlanFigure::exit_sign(ExitId exit) const {
  const DrillExit& named = stage_.drill.exits[exit];
  const Doorway& doorway = stage_.ward().doorways[named.doorway];
  const std::string_view colour = svg::series_colour(exit.index());
  const Vec2 out = -doorway.inward();
  const ChartPoint at = on_page(doorway.span.middle() + out * static_cast<float>(13 / px_per_m_));
  const char* anchor = out.x > 0.6f ? "start" : out.x < -0.6f ? "end" : "middle";
  return svg::segment(on_page(doorway.span.a), on_page(doorway.span.b), colour, 6) +
         in_bold(svg::label(at, named.name, anchor, svg::kInkColour));
}

Html PlanFigure::room_names() const {
  Html names;
  for (const Room& room : stage_.ward().rooms) {
    const Bounds box = bounds_of(room.outline);
    const std::string_view word = std::string_view(room.label).substr(0, room.label.find(' '));
    const auto fits = [&](std::string_view text) {
      return 0.72 * svg::label_width(text) < (box.high.x - box.low.x) * px_per_m_;
    };
    // Off the middle, where a sensor usually is.
    const Vec2 place = glm::mix(box.low, box.high, Vec2(0.5f, 0.2f));
    const bool is_wide = box.high.y - box.low.y > 4 && box.high.x - box.low.x > 4;
    if ((room.use != RoomUse::Corridor || is_wide) && fits(word) && contains(room.outline, place))
      names += svg::label(on_page(place), fits(room.label) ? room.label : word);
  }
  return tag("g", {{"font-size", "10"}}, names);
}

void PlanFigure::walls() {
  std::string path;
  for (const Segment& wall : stage_.ward().walls) {
    const Vec2 inwards = -left_of(wall.direction()) * (kWallThicknessM / 2);
    const ChartPoint from = on_page(wall.a + inwards);
    const ChartPoint to = on_page(wall.b + inwards);
    path += fmt::format("M{} {}L{} {}", plan_px(from.x), plan_px(from.y), plan_px(to.x), plan_px(to.y));
  }
  drawn_ += tag("path", {{"d", path},
                         {"stroke", "#647c83"},
                         {"stroke-linecap", "square"},
                         {"stroke-width", plan_px(std::max(1.0, kWallThicknessM * px_per_m_))}});
  drawn_ += room_names();
  for (const ExitId exit : stage_.drill.exits.ids()) drawn_ += exit_sign(exit);
}

void PlanFigure::dangers() {
  const Drill& drill = stage_.drill;
  for (const RiskArea& area : drill.risk_areas)
    drawn_ += tag("g", {{"opacity", "0.5"}, {"style", "mix-blend-mode:multiply"}},
                  polygon(area.outline, kRiskAreaColour));
  for (const Danger& danger : drill.dangers) pin(danger.position, "!", kDangerColour);
  if (!drill.risk_areas.empty()) key("Hazardous area", kRiskAreaColour);
  if (!drill.dangers.empty()) key("! Where the danger starts", kDangerColour);
}

void PlanFigure::pin(Vec2 place, std::string_view text, std::string_view colour) {
  drawn_ += plan_disc(on_page(place), text.empty() ? 5 : 10, colour);
  if (!text.empty()) drawn_ += in_bold(svg::label(on_page(place), text, "middle", "#fff"));
}

void PlanFigure::key(std::string_view words, std::string_view colour) {
  const double width = 18 + svg::label_width(words) + 12;
  if (legend_end_.x + width > kPlanWidthPx) legend_end_ = {8, legend_end_.y + kKeyRowPx};
  const ChartPoint at{legend_end_.x, height_px_ + legend_end_.y};
  legend_ += svg::box({at.x, at.y - 6}, {at.x + 12, at.y + 6}, colour) +
             svg::label({at.x + 18, at.y}, words, "start", svg::kInkColour);
  legend_end_.x += width;
}

Html PlanFigure::scale_bar() const {
  const int metres = px_per_m_ > 40 ? 1 : px_per_m_ > 6 ? 5 : 20;
  const ChartPoint end{kPlanWidthPx - 8, 22};
  return svg::segment({end.x - metres * px_per_m_, end.y}, end, svg::kMutedColour, 2) +
         svg::label({end.x, end.y - 12}, fmt::format("{} m", metres), "end");
}

Html PlanFigure::picture(std::string_view title) const {
  return svg::picture(title, kPlanWidthPx, height_px_ + legend_end_.y + 12, drawn_ + scale_bar() + legend_);
}

}  // namespace wardsim
