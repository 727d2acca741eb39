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
constexpr Hanging kSwitches{switches, 0.4f, 0.35f};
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

void dress_corridor_wall(Kit& kit, const Brief& brief, Wall& wall) {
  constexpr std::array kRota{kPicture, kFirePoint, kPicture, kPoster, kPicture};
  std::size_t next = kit.random().below(kRota.size());
  for (const Run& run : wall.free_runs(kPoster.low_m, kHangingsTopM)) {
    const long bays = run.length_m() < 1.7f ? 0 : std::max(1L, std::lround(run.length_m() / 3.6f));
    for (long bay = 0; bay < bays; ++bay)
      hang(kit, brief, wall, run.from_m + run.length_m() * (bay + 0.5f) / bays, kRota[next++ % kRota.size()]);
  }
}

std::vector<Hanging> hangings_for(RoomUse use) {
  switch (use) {
    case RoomUse::Patient:
      return {kTelevision, kCareBoard, kPicture, kSwitches};
    case RoomUse::Station:
      return {kBedBoard, kPoster, kFirePoint, kSwitches};
    case RoomUse::Lounge:
      return {kTelevision, kPicture, kPicture, kSwitches};
    case RoomUse::Staff:
      return {kPicture, kPoster, kSwitches};
    default:
      return {kPoster, kFirePoint, kSwitches};
  }
}

}  // namespace

void dress_walls(Kit& kit, const Brief& brief, std::vector<Wall>& walls) {
  if (brief.type.use == RoomUse::Corridor) {
    for (Wall& wall : walls) dress_corridor_wall(kit, brief, wall);
  } else {
    for (const Hanging& hanging : hangings_for(brief.type.use)) hang_where_barest(kit, brief, walls, hanging);
  }
}

}  // namespace wardsim::interior
