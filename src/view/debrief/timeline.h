// A session from left to right, with a sign for each finding.
#pragma once

#include <optional>
#include <span>

#include "view/debrief/findings.h"
#include "view/ui/widgets.h"

namespace wardsim {

class Timeline {
 public:
  /// The findings must outlive it.
  Timeline(std::span<const Finding> findings, double start_s, double length_s);

  float height(float width) const;
  /// Returns the finding that was pressed.
  std::optional<std::size_t> draw(Ui& ui, Rect area) const;

 private:
  float across(double time_s, float width) const;
  /// For each finding that counts, the row above the axis in which it is clear of the others.
  std::vector<int> lanes(float width) const;
  void draw_axis(Ui& ui, const Rect& area) const;

  std::span<const Finding> findings_;
  double start_s_;
  double length_s_;
};

}  // namespace wardsim
