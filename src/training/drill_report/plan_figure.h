// A drill's ward as a picture for its report, drawn a layer at a time.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "base/page/charts.h"
#include "sim/drill/drill_stage.h"

namespace wardsim {

class PlanFigure {
 public:
  /// It starts with the floors. `stage` must outlive it.
  explicit PlanFigure(const DrillStage& stage);

  void shade(const std::function<bool(CellIndex)>& wanted, std::string_view colour);
  void trail(std::span<const Vec2> points, std::string_view colour);
  /// With the rooms' names and the exits. What is added later lies over them.
  void walls();
  /// The hazardous areas, and where each danger starts. They join the legend.
  void dangers();
  /// A disc, with a letter or two in it if there are any.
  void pin(Vec2 place, std::string_view text, std::string_view colour);
  /// An entry of the legend.
  void key(std::string_view words, std::string_view colour);

  Html picture(std::string_view title) const;

 private:
  ChartPoint on_page(Vec2 place) const;
  Html polygon(const Polygon& outline, std::string_view colour) const;
  Html exit_sign(ExitId exit) const;
  Html room_names() const;
  Html scale_bar() const;

  const DrillStage& stage_;
  Bounds bounds_;
  double px_per_m_ = 1;
  double height_px_ = 0;
  Html drawn_;
  Html legend_;
  ChartPoint legend_end_{8, 10};
};

}  // namespace wardsim
