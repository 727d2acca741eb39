#include "training/safety_round.h"

#include <algorithm>
#include <cmath>

#include "model/ward/item_places.h"

namespace wardsim {
namespace {

constexpr float kLookoutDepthM = 1;

bool is_same_item(const WardItem& a, const WardItem& b) {
  return a.kind == b.kind && glm::distance(a.placement.position, b.placement.position) < 0.01f;
}

float pitch_of(Vec3 direction) { return std::atan2(direction.y, glm::length(to_plan(direction))); }

}  // namespace

void SafetyRound::dress(std::vector<WardItem>& items) const {
  for (const Planted& planted : layout_.planted) {
    const auto usual = std::ranges::find_if(items, [&](const WardItem& item) {
      return planted.replaces && is_same_item(item, *planted.replaces);
    });
    if (usual == items.end())
      items.push_back(planted.item);
    else
      *usual = planted.item;
  }
}

void SafetyRound::note_trainee(Vec2 position) {
  std::erase_if(rooms_left_, [&](RoomId id) {
    const Room& room = ward_->rooms[id];
    return contains(room.outline, position) &&
           distance_to(ward_->doorways[*room.door].span, position) > kLookoutDepthM / 4;
  });
}

Vec2 SafetyRound::lookout(RoomId room) const {
  const Doorway& door = ward_->doorways[*ward_->rooms[room].door];
  return door.span.middle() + door.inward() * kLookoutDepthM;
}

std::optional<WardItem> SafetyRound::item_along(Vec3 eye, Vec3 direction,
                                                std::span<const WardItem> items) const {
  constexpr float kWidestMissRad = 0.14f;
  constexpr float kWeightOfPitch = 0.3f;
  // Every bed has two long rails, which would otherwise take the aim from a small thing behind them.
  constexpr float kRailHandicapRad = 0.03f;
  std::optional<WardItem> nearest;
  float least_rad = kWidestMissRad;
  for (const WardItem& item : items) {
    if (!hazard_like(item.kind) || glm::distance(item.placement.position, to_plan(eye)) > 2 * kFlagReachM)
      continue;
    for (const Vec3 point : points_in_sight(item, eye, *obstacles_)) {
      const float miss_rad =
          std::hypot(wrap_angle(heading_of(to_plan(point - eye)) - heading_of(to_plan(direction))),
                     kWeightOfPitch * (pitch_of(point - eye) - pitch_of(direction))) +
          (hazard_like(item.kind) == Hazard::LoweredRail ? kRailHandicapRad : 0);
      if (miss_rad >= least_rad) continue;
      nearest = item;
      least_rad = miss_rad;
    }
  }
  return nearest;
}

void SafetyRound::toggle_flag(const WardItem& item, double time_s) {
  if (std::erase_if(flags_, [item](const Flag& flag) { return is_same_item(flag.item, item); }) == 0)
    flags_.push_back({item, time_s});
}

bool SafetyRound::is_flagged(const WardItem& item) const {
  return std::ranges::any_of(flags_, [&](const Flag& flag) { return is_same_item(flag.item, item); });
}

SafetyFind SafetyRound::find_of(const WardItem& item, FindVerdict verdict) const {
  const std::optional<RoomId> room = ward_->room_at(item.placement.position);
  return {verdict, hazard_like(item.kind), room ? ward_->rooms[*room].label : "", middle_of(item)};
}

std::vector<SafetyFind> SafetyRound::finds() const {
  std::vector<SafetyFind> finds;
  for (const Flag& flag : flags_) {
    const bool is_hazard = std::ranges::any_of(layout_.planted, [&](const Planted& planted) {
      return planted.is_hazard && is_same_item(planted.item, flag.item);
    });
    finds.push_back(find_of(flag.item, is_hazard ? FindVerdict::Found : FindVerdict::FalseFlag));
    finds.back().flagged_s = flag.time_s;
  }
  return finds;
}

SafetyResult SafetyRound::result() const {
  SafetyResult result{finds()};
  for (const Planted& planted : layout_.planted)
    if (planted.is_hazard && !is_flagged(planted.item))
      result.finds.push_back(find_of(planted.item, FindVerdict::Missed));
  return result;
}

}  // namespace wardsim
