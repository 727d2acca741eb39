// Portal culling on the plan: which rooms can be seen, and through which angles.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/ward/ward.h"
#include "view/render/viewpoint.h"

namespace wardsim {

/// It may say that a hidden thing shows, but never the reverse.
class WardSight {
 public:
  /// `ward` must outlive it.
  explicit WardSight(const Ward& ward);

  void look(const Viewpoint& viewpoint);

  /// Each comes after the room that it is first seen through.
  std::span<const RoomId> rooms() const { return seen_; }
  /// How much of the width of a circle in `room` can be seen, from 0 to 1, by the eye that sees most.
  float share_seen(RoomId room, Vec2 centre, float radius_m) const;
  /// Whether any of a circle can be seen, in whatever room it is.
  bool sees(Vec2 centre, float radius_m) const;

 private:
  /// Bearings from an eye, anticlockwise from straight ahead, between -pi and pi.
  struct Wedge {
    float from_rad = 0;
    float to_rad = 0;
    Vec2 eye{0};
  };

  struct Place {
    Bounds bounds;
    std::vector<DoorwayId> doorways;
    std::vector<Wedge> wedges;
  };

  void look_down(const Viewpoint& viewpoint);
  void look_from(Vec2 eye, float half_width_rad);
  float bearing_rad(Vec2 eye, Vec2 point) const;
  float share_seen_from(Vec2 eye, RoomId room, Vec2 centre, float radius_m) const;
  void enter(RoomId room, Wedge wedge);
  void look_through(const Doorway& doorway, RoomId from, Wedge wedge);

  const Ward* ward_;
  Table<RoomId, Place> places_;
  std::vector<RoomId> seen_;
  std::vector<Vec2> eyes_;
  Vec2 ahead_{1, 0};
  std::optional<Bounds> from_above_;  ///< What a view from above frames.
};

}  // namespace wardsim
