#include "sim/care/site.h"

#include <algorithm>

#include "sim/care/cart.h"

namespace wardsim {

CareSite::CareSite(const Ward& ward, const Crowd& crowd)
    : ward_(&ward), crowd_(&crowd), thresholds_(ward.rooms.size()) {
  for (const RoomId id : ward.rooms.ids()) {
    const Room& room = ward.rooms[id];
    if (room.door) thresholds_[id] = find_threshold(id);
    if (const std::vector<SpotId> rests = spots(id, "rest");
        !rests.empty() && (room.use == RoomUse::Utility || room.use == RoomUse::Staff))
      back_rooms_.push_back(ward.spots[rests.front()].placement);
    if (room.use != RoomUse::Station) continue;
    for (const std::string_view stance : {"desk", "rest"})
      for (const SpotId spot : spots(id, stance)) station_spots_.push_back(spot);
  }
  for (const Doorway& doorway : ward.doorways)
    if (doorway.kind == OpeningKind::Exit)
      exits_.push_back({doorway.span.middle() + doorway.inward() * 0.4f, heading_of(doorway.inward())});
  if (exits_.empty()) exits_.push_back(ward.entrance);
}

std::vector<SpotId> CareSite::spots(RoomId room, std::string_view stance) const {
  std::vector<SpotId> found;
  for (const SpotId spot : ward_->rooms[room].spots)
    if (ward_->spots[spot].stance == stance) found.push_back(spot);
  return found;
}

Placement CareSite::parking(RoomId room) const {
  const auto [known, is_new] = parkings_.try_emplace(room);
  const Threshold& at = thresholds_[room];
  if (is_new)
    known->second = find_parking(*ward_, at.door)
                        .value_or(Placement{at.across.position, heading_of(at.door.span.direction())});
  return known->second;
}

float CareSite::distance_m(Vec2 from, Vec2 to) const {
  const auto [known, is_new] = distances_m_.try_emplace({from.x, from.y, to.x, to.y});
  if (is_new) known->second = crowd_->route_length_m(from, to).value_or(glm::distance(from, to));
  return known->second;
}

float CareSite::walk_s(Vec2 from, Vec2 to, float pace_mps) const {
  return glm::distance(from, to) < 0.05f ? 0 : distance_m(from, to) / pace_mps + kSettleS;
}

Threshold CareSite::find_threshold(RoomId id) const {
  const Room& room = ward_->rooms[id];
  const Doorway& door = ward_->doorways[*room.door];
  const Vec2 middle = door.span.middle();
  const float inward_rad = heading_of(door.inward());
  Threshold threshold{.door = door,
                      .inside = {middle + door.inward() * 0.9f, inward_rad},
                      .outside = {middle - door.inward() * 0.8f, inward_rad}};
  const Vec2 across = middle - door.inward() * 2.3f;
  const bool is_wide = crowd_->route_length_m(middle, across).value_or(3) < 3;
  threshold.across = is_wide ? Placement{across, inward_rad} : threshold.outside;
  if (room.use != RoomUse::Patient) return threshold;

  const auto nearest = [&](std::string_view stance, bool inside) {
    std::vector<SpotId> found = spots(id, stance);
    std::erase_if(found, [&](SpotId spot) { return (ward_->spots[spot].room == id) != inside; });
    return std::ranges::min(found, {}, [&](SpotId spot) { return glm::distance(position(spot), middle); });
  };
  threshold.chart = nearest("chart", false);
  threshold.outer_dispenser = nearest("dispenser", false);
  threshold.inner_dispenser = nearest("dispenser", true);
  threshold.outside = ward_->spots[*threshold.chart].placement;
  const Placement& bed = ward_->fixtures[ward_->zones[room.zones.front()].bed].placement;
  threshold.inside.heading_rad = heading_of(bed.position - threshold.inside.position);
  const Vec2 deeper = middle + door.inward() * 1.7f;
  const bool is_deep = crowd_->route_length_m(middle, deeper).value_or(2) < 2;
  threshold.deeper = is_deep ? Placement{deeper, heading_of(bed.position - deeper)} : threshold.inside;
  return threshold;
}

}  // namespace wardsim
