#include "sim/bustle/stations.h"

#include <algorithm>

namespace wardsim {
namespace {

constexpr float kElbowRoomM = 0.55f;
constexpr float kStationCellM = 4;
constexpr float kErrandReachM = 8;
constexpr int kStationTries = 12;
constexpr float kLongestActionS = 12;

Cells cells_over(const Ward& ward) {
  Polygon corners;
  for (const Room& room : ward.rooms) corners.insert(corners.end(), room.outline.begin(), room.outline.end());
  return {bounds_of(corners), kStationCellM};
}

/// Where a spot is reached from. Rooms that are back to back may be a long walk apart, but their doors are
/// not near.
Vec2 approach_to(const Ward& ward, SpotId id) {
  const Spot& spot = ward.spots[id];
  const std::optional<DoorwayId> door = ward.rooms[spot.room].door;
  return door ? ward.doorways[*door].span.middle() : spot.placement.position;
}

bool has_clip(const ActionState& state) { return state.clip.has_value(); }

std::vector<ActivityId> activities_for(const Stage& stage, const Spot& spot) {
  std::vector<ActivityId> found;
  for (const ActivityId id : stage.activities.ids()) {
    const Activity& activity = stage.activities[id];
    if (spot.fixture && activity.stance == spot.stance && !activity.touches_patient() &&
        activity.helper.empty() && std::ranges::any_of(activity.states, has_clip))
      found.push_back(id);
  }
  if (found.empty()) return {stage.routines.rub, stage.routines.talk, stage.routines.notes};
  return found;
}

}  // namespace

ClipId clip_of(const Activity& activity) { return *std::ranges::find_if(activity.states, has_clip)->clip; }

std::vector<SpotId> roomy_spots(const Ward& ward) {
  const Cells cells = cells_over(ward);
  std::vector<std::vector<Vec2>> kept(cells.count());
  std::vector<SpotId> spots;
  for (const SpotId spot : ward.spots.ids()) {
    const Vec2 position = ward.spots[spot].placement.position;
    bool roomy = true;
    cells.each_in(box_round(position, kElbowRoomM), [&](std::size_t cell) {
      for (const Vec2 other : kept[cell]) roomy = roomy && glm::distance(other, position) > kElbowRoomM;
    });
    if (!roomy) continue;
    kept[cells.index(position)].push_back(position);
    spots.push_back(spot);
  }
  return spots;
}

Stations::Stations(const Stage& stage)
    : stage_(&stage),
      spots_(roomy_spots(stage.ward)),
      cells_(cells_over(stage.ward)),
      by_cell_(cells_.count()),
      activities_(stage.ward.spots.size()),
      taken_(stage.ward.spots.size()) {
  for (const SpotId id : spots_) {
    const Spot& spot = stage.ward.spots[id];
    by_cell_[cells_.index(approach_to(stage.ward, id))].push_back(id);
    activities_[id] = activities_for(stage, spot);
  }
}

bool Stations::take(SpotId spot) {
  if (taken_[spot.index()]) return false;
  taken_[spot.index()] = true;
  return true;
}

SpotId Stations::take_any(Random& random) {
  for (;;)
    if (const SpotId spot = spots_[random.below(spots_.size())]; take(spot)) return spot;
}

std::optional<SpotId> Stations::take_near(SpotId from, Random& random) {
  const Vec2 point = approach_to(stage_->ward, from);
  for (int tries = 0; tries < kStationTries; ++tries) {
    const Vec2 offset{random.between(-kErrandReachM, kErrandReachM),
                      random.between(-kErrandReachM, kErrandReachM)};
    const std::vector<SpotId>& spots = by_cell_[cells_.index(point + offset)];
    if (spots.empty()) continue;
    if (const SpotId spot = spots[random.below(spots.size())]; take(spot)) return spot;
  }
  return std::nullopt;
}

Action Stations::action_at(SpotId spot, Random& random) const {
  const Ward& ward = stage_->ward;
  const Activity& activity = stage_->activities[activities_[spot][random.below(activities_[spot].size())]];
  Action action{.clip = clip_of(activity), .fixture = ward.spots[spot].placement};
  action.duration_s =
      std::ranges::find_if(activity.states, has_clip)->stretches
          ? random.between(activity.least_s, std::clamp(kLongestActionS, activity.least_s, activity.most_s))
          : stage_->clips[action.clip].duration_s;
  if (const std::optional<FixtureId> fixture = ward.spots[spot].fixture) {
    action.fixture = ward.fixtures[*fixture].placement;
    action.fixture_kind = ward.fixtures[*fixture].kind;
  }
  return action;
}

}  // namespace wardsim
