// The ward as staff know it: which spot serves what, and how long it takes to get there.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "model/ward/ward.h"
#include "sim/crowd/crowd.h"

namespace wardsim {

constexpr float kSlowestMps = 0.6f;
constexpr float kRoomPaceMps = 1.15f;
constexpr float kCorridorPaceMps = 1.25f;
constexpr float kFastestMps = 2.0f;
/// What setting off and turning to a spot add to a walk.
constexpr float kSettleS = 0.9f;

/// The places by one room's door. A room without patients has no chart, and is just walked into and out of.
struct Threshold {
  Doorway door;
  Placement inside;   ///< A step in, for a look-in.
  Placement deeper;   ///< For a second look-in at the same time, in a patient's room.
  Placement outside;  ///< Where a visit opens and closes.
  Placement across;   ///< For waiting, when the spots by the door are taken.
  std::optional<SpotId> chart;
  std::optional<SpotId> outer_dispenser;
  std::optional<SpotId> inner_dispenser;
};

/// The ward and the crowd must outlive it.
class CareSite {
 public:
  CareSite(const Ward& ward, const Crowd& crowd);

  const Ward& ward() const { return *ward_; }
  /// `room` must have a door.
  const Threshold& threshold(RoomId room) const { return thresholds_[room]; }
  /// The room's spots of one stance, those outside its door included.
  std::vector<SpotId> spots(RoomId room, std::string_view stance) const;
  const std::vector<SpotId>& station_spots() const { return station_spots_; }
  /// Just inside each exit, facing in. A ward without exits has its entrance here.
  const std::vector<Placement>& exits() const { return exits_; }
  /// Where someone can be unseen in each room that is for staff alone.
  const std::vector<Placement>& back_rooms() const { return back_rooms_; }
  /// `room` must have a door.
  Vec2 door_of(RoomId room) const { return thresholds_[room].door.span.middle(); }
  /// For a cart, while its worker is in the room. Remembered.
  Placement parking(RoomId room) const;
  Vec2 position(SpotId spot) const { return ward_->spots[spot].placement.position; }

  /// Remembered, so ask only about fixed places.
  float distance_m(Vec2 from, Vec2 to) const;
  /// From standing to standing.
  float walk_s(Vec2 from, Vec2 to, float pace_mps) const;

 private:
  Threshold find_threshold(RoomId id) const;

  const Ward* ward_;
  const Crowd* crowd_;
  Table<RoomId, Threshold> thresholds_;
  std::vector<SpotId> station_spots_;
  std::vector<Placement> exits_;
  std::vector<Placement> back_rooms_;
  mutable std::map<RoomId, Placement> parkings_;
  mutable std::map<std::array<float, 4>, float> distances_m_;
};

}  // namespace wardsim
