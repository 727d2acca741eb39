// The drill on the ward's plan: walls, exits, hazards, alarms and people.
#pragma once

#include "view/drill/drill_marks.h"
#include "view/ui/ward_plan.h"

namespace wardsim {

class PlanPane {
 public:
  /// `ward` must outlive it.
  explicit PlanPane(const Ward& ward) : plan_(ward) {}

  /// Returns whoever was clicked.
  std::optional<AgentId> draw(Ui& ui, const Rect& area, const DrillMoment& moment) const;
  /// The same, with a fire on the pointer, and shaded where no sensor would notice it. Returns the place that
  /// was clicked, if it is in a room.
  std::optional<Vec2> draw_for_placing(Ui& ui, const Rect& area, const DrillMoment& moment) const;

 private:
  PlanFrame draw_ward(Ui& ui, Rect area, const DrillMoment& moment) const;

  WardPlan plan_;
};

}  // namespace wardsim
