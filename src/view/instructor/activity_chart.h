// How many visits begin when, over the whole of a log.
#pragma once

#include <optional>
#include <vector>

#include "model/sensorlog/sensor_log.h"
#include "sim/world.h"
#include "view/ui/widgets.h"

namespace wardsim {

class ActivityChart {
 public:
  explicit ActivityChart(const SensorLog& log);

  /// With its axes, and `stretch` marked on it.
  void draw(Ui& ui, const Rect& area, std::optional<Period> stretch) const;
  /// The place of the bars within the same `area`.
  static Rect plot_in(Rect area);
  double time_at(const Rect& area, float x) const;

 private:
  double span_s() const { return bar_s_ * counts_.size(); }
  void draw_times(Ui& ui, const Rect& plot) const;

  double bar_s_;
  double from_s_;
  std::vector<int> counts_;  ///< Visits that begin in each bar's time.
};

}  // namespace wardsim
