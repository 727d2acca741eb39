// A ward's rooms, walls and beds from above, with north up.
#pragma once

#include <span>
#include <vector>

#include "model/ward/ward.h"
#include "view/ui/canvas.h"

namespace wardsim {

/// Between the plan's metres and the canvas.
struct PlanFrame {
  float scale = 1;
  Vec2 origin{0};

  Vec2 operator()(Vec2 plan) const { return origin + Vec2(plan.x, -plan.y) * scale; }
  Vec2 on_plan(Vec2 point) const { return (point - origin) * Vec2(1, -1) / scale; }
};

class WardPlan {
 public:
  /// `ward` must outlive it.
  explicit WardPlan(const Ward& ward);

  /// The largest size of the plan's own shape within `limit`.
  Vec2 size_within(Vec2 limit) const;
  /// As large as fits in the middle of `area`.
  PlanFrame frame_in(const Rect& area) const;

  /// The `lit` rooms stand out, by their floor and by a heavy outline.
  void draw(Canvas& canvas, const PlanFrame& frame, std::span<const RoomId> lit) const;
  /// Its two halves.
  void draw_rooms(Canvas& canvas, const PlanFrame& frame, std::span<const RoomId> lit) const;
  void draw_beds(Canvas& canvas, const PlanFrame& frame) const;
  void draw_names(Canvas& canvas, const PlanFrame& frame) const;

 private:
  const Ward& ward_;
  Bounds bounds_;
  Table<RoomId, std::vector<Vec2>> triangles_;
};

/// Between two points of the canvas. An occupied one has a head on its pillow.
void draw_map_bed(Canvas& canvas, Vec2 head, Vec2 foot, bool occupied);
/// The same for a bed of the ward.
void draw_map_bed(Canvas& canvas, const PlanFrame& frame, const Placement& bed, bool occupied);

}  // namespace wardsim
