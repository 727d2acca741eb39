// The ward from above: where the trainee is, the staff, the patients, and the visits under way.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "training/session.h"
#include "view/render/floor_marks.h"
#include "view/ui/widgets.h"

namespace wardsim {

class WardMap {
 public:
  /// `ward` must outlive it.
  explicit WardMap(const Ward& ward);

  /// A card without words, in the bottom left corner of `area`. Returns whether it was clicked.
  bool draw_small(Ui& ui, const Rect& area, const Session& session) const;
  /// With room names, a legend and any `marks`. Returns the worker who was clicked.
  std::optional<AgentId> draw_large(Ui& ui, const Rect& area, const Session& session,
                                    std::span<const FloorMark> marks) const;

 private:
  struct Frame;

  /// The largest size of the plan's own shape within `limit`.
  Vec2 size_within(Vec2 limit) const;
  void draw_plan(Canvas& canvas, const Frame& frame, const Session& session) const;
  void draw_room_names(Canvas& canvas, const Frame& frame) const;

  const Ward& ward_;
  Bounds bounds_;
  Table<RoomId, std::vector<Vec2>> triangles_;
};

}  // namespace wardsim
