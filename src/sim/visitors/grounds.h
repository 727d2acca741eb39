// The ward as visitors know it: the way in, the view points that its walls and furniture leave, and the nooks
// where one can wait in nobody's way.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/floor/walls.h"
#include "model/ward/ward.h"
#include "sim/crowd/crowd.h"
#include "sim/visitors/formulas.h"

namespace wardsim::visiting {

/// Each point and room is surveyed when first asked for. The ward and the crowd must outlive it.
class Grounds {
 public:
  Grounds(const Ward& ward, const Crowd& crowd);

  /// Just inside the exit nearest to the ward's entrance, facing in.
  const Placement& gate() const { return gate_; }
  /// The dispenser by the gate, if there is one that care does not use.
  std::optional<SpotId> dispenser() const { return dispenser_; }
  /// By rank. Seats come first.
  const std::vector<Berth>& view_points(PointId point) const;
  /// The nearest that `suits`, in the room of `from` if it can be, or else in an area next to it.
  std::optional<Berth> nook_near(Vec2 from, const std::function<bool(const Berth&)>& suits) const;
  /// The patient whose bedside this is.
  std::optional<ZoneId> host_of(PointId point) const;
  /// Where the walk to a point ends, and the choice of a place begins: before the door of a patient's room.
  Vec2 approach_to(PointId point) const;

 private:
  std::vector<Berth> seats_for(PointId id) const;
  std::vector<Berth> standing_room_for(const PointOfInterest& point) const;
  const std::vector<Berth>& nooks_in(RoomId id) const;
  bool is_nook(const Room& room, const Placement& placement) const;
  bool can_stand(Vec2 position) const;
  bool has_sight(Vec2 from, const PointOfInterest& point) const;
  float to_spot_m(Vec2 position) const;
  float to_door_m(Vec2 position) const;

  const Ward* ward_;
  const Crowd* crowd_;
  Walls walls_;
  Placement gate_;
  std::optional<SpotId> dispenser_;
  mutable Table<PointId, std::optional<std::vector<Berth>>> view_points_;
  mutable Table<RoomId, std::optional<std::vector<Berth>>> nooks_;
};

}  // namespace wardsim::visiting
