// The ward from above: where the trainee is, everyone else, and the visits under way.
#pragma once

#include <optional>
#include <span>

#include "training/session.h"
#include "view/render/floor_marks.h"
#include "view/ui/ward_plan.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// At most one of the two.
struct MapClick {
  std::optional<AgentId> worker;
  std::optional<Vec2> place;  ///< On the plan.
};

class WardMap {
 public:
  /// `ward` must outlive it.
  explicit WardMap(const Ward& ward) : plan_(ward) {}

  /// A card without words, in the bottom left corner of `area`. Returns whether it was clicked.
  bool draw_small(Ui& ui, const Rect& area, const Session& session) const;
  /// With room names, a legend and any `marks`.
  MapClick draw_open(Ui& ui, const Rect& area, const Session& session,
                     std::span<const FloorMark> marks) const;

 private:
  void draw_plan(Canvas& canvas, const PlanFrame& frame, const Session& session) const;

  WardPlan plan_;
};

}  // namespace wardsim
