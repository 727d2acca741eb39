// Things for the walls that a ward's file leaves bare. None stands far enough out to need a collision shape.
#include <algorithm>
#include <array>
#include <cmath>

#include "art/interior/building/building.h"
#include "art/interior/props/props.h"

namespace wardsim::interior {
namespace {

struct Hanging {
  void (*build)(Kit&);
  float width_m = 0;  ///< With the space that it needs round it.
  float low_m = 1.15f;
  bool spotlit = false;
};

constexpr float kHangingsTopM = 2.15f;
constexpr Hanging kPicture{picture, 1.4f, 1.25f, true};
constexpr Hanging kPoster{poster, 1, 1.15f, true};
constexpr Hanging kFirePoint{fire_point, 0.6f};
constexpr Hanging kSwitches{switches, 0.5f, 0.35f};
constexpr Hanging kCareBoard{care_board, 0.9f};
constexpr Hanging kBedBoard{bed_board, 1.5f};
constexpr Hanging kTelevision{television, 1.1f, 1.5f};

void hang(Kit& kit, const Brief& brief, Wall& wall, float x, const Hanging& hanging) {
  const auto facing = kit.at(wall.frame());
  const auto group = kit.group();
  kit.place({x, 0, 0}, 0, hanging.build);
  if (hanging.spotlit) downlight(kit, {x, brief.ceiling_edge_m(), 0.24});
  wall.taken.push_back({{x - hanging.width_m / 2, hanging.low_m}, {x + hanging.width_m / 2, kHangingsTopM}});
}

/// In the middle of the room's longest bare stretch, if it fits there.
void hang_where_barest(Kit& kit, const Brief& brief, std::vector<Wall>& walls, const Hanging& hanging) {
  Wall* barest = nullptr;
  Run longest{0, hanging.width_m};
  for (Wall& wall : walls)
    for (const Run& run : wall.free_runs(hanging.low_m, kHangingsTopM))
      if (run.length_m() > longest.length_m()) {
        barest = &wall;
        longest = run;
      }
  if (barest) hang(kit, brief, *barest, longest.middle_m(), hanging);
}

/// On the nearest bare stretch of wall to the room's door.
void hang_by_door(Kit& kit, const Brief& brief, std::vector<Wall>& walls, const Hanging& hanging) {
  for (Wall& wall : walls) {
    const auto door = std::ranges::find(wall.gaps, OpeningKind::Door, &Gap::kind);
    std::vector<Run> runs = wall.free_runs(hanging.low_m, kHangingsTopM);
    std::erase_if(runs, [&](const Run& run) { return run.length_m() < hanging.width_m; });
    if (door == wall.gaps.end() || runs.empty()) continue;
    const auto nearest_x = [&](const Run& run) {
      return std::min(std::max(door->area.middle().x, run.from_m + hanging.width_m / 2),
                      run.to_m - hanging.width_m / 2);
    };
    const Run run = std::ranges::min(
        runs, {}, [&](const Run& other) { return std::abs(nearest_x(other) - door->area.middle().x); });
    hang(kit, brief, wall, nearest_x(run), hanging);
  }
}

void dress_corridor_wall(Kit& kit, const Brief& brief, Wall& wall) {
  constexpr std::array kRota{kPicture, kFirePoint, kPicture, kPoster, kPicture, kPicture, kPoster};
  std::size_t next = kit.random().below(kRota.size());
  // What the ward's own file hangs there needs space round it too.
  for (Rect& thing : wall.taken)
    if (thing.low.y > kPoster.low_m && thing.size().x > 0.5f)
      thing = {thing.low - Vec2(1.2, 0), thing.high + Vec2(1.2, 0)};
  for (const Run& run : wall.free_runs(kPoster.low_m, kHangingsTopM)) {
    const long bays = run.length_m() < 1.7f ? 0 : std::max(1L, std::lround(run.length_m() / 3.6f));
    for (long bay = 0; bay < bays; ++bay)
      hang(kit, brief, wall, run.from_m + run.length_m() * (bay + 0.5f) / bays,
           brief.clinical ? kRota[next++ % kRota.size()] : kPicture);
  }
}

std::vector<Hanging> hangings_for(RoomUse use) {
  switch (use) {
    case RoomUse::Patient:
      return {kTelevision, kCareBoard, kPicture};
    case RoomUse::Station:
      return {kBedBoard, kPoster, kFirePoint};
    case RoomUse::Lounge:
      return {kTelevision, kPicture, kPicture};
    case RoomUse::Staff:
      return {kPicture, kPoster};
    default:
      return {kPoster, kFirePoint};
  }
}

}  // namespace

void dress_walls(Kit& kit, const Brief& brief, std::vector<Wall>& walls) {
  if (brief.type.use == RoomUse::Corridor) {
    for (Wall& wall : walls) dress_corridor_wall(kit, brief, wall);
  } else {
    hang_by_door(kit, brief, walls, kSwitches);
    for (const Hanging& hanging : hangings_for(brief.type.use)) hang_where_barest(kit, brief, walls, hanging);
  }
}

}  // namespace wardsim::interior
