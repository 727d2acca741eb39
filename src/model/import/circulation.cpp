// Tells corridors from rooms where the labels do not.
#include <algorithm>
#include <set>
#include <tuple>

#include "model/import/spaces.h"

namespace wardsim::importing {
namespace {

constexpr float kLargestRoomM2 = 90;
/// Anything smaller, behind a room, is its bathroom or its cupboard.
constexpr float kLargestAnnexM2 = 8;

std::set<std::size_t> neighbours_of(const Building& building, std::size_t space) {
  std::set<std::size_t> all;
  for (const Passage& door : building.doors) {
    if (door.beyond && door.space == space) all.insert(*door.beyond);
    if (door.beyond == space) all.insert(door.space);
  }
  all.erase(space);
  return all;
}

bool opens_on_corridor(const Building& building, std::size_t space) {
  return std::ranges::any_of(neighbours_of(building, space),
                             [&](std::size_t other) { return building.spaces[other].open; });
}

bool is_annex(const Space& space) { return signed_area(space.floor.outline) < kLargestAnnexM2; }

bool looks_open(const Building& building, std::size_t id) {
  const Space& space = building.spaces[id];
  if (space.use) return is_open_area(*space.use);
  const auto served = std::ranges::count_if(
      neighbours_of(building, id), [&](std::size_t other) { return !is_annex(building.spaces[other]); });
  return served >= 3 || signed_area(space.floor.outline) > kLargestRoomM2;
}

/// Whether it is the only way on: to a room, or from one corridor to another.
bool is_thoroughfare(const Building& building, std::size_t id) {
  if (building.spaces[id].open || building.spaces[id].use || !opens_on_corridor(building, id)) return false;
  const std::set<std::size_t> neighbours = neighbours_of(building, id);
  const auto corridors =
      std::ranges::count_if(neighbours, [&](std::size_t other) { return building.spaces[other].open; });
  return (corridors > 1 && building.spaces[id].name.empty()) ||
         std::ranges::any_of(neighbours, [&](std::size_t other) {
           return !building.spaces[other].open && !is_annex(building.spaces[other]) &&
                  !opens_on_corridor(building, other);
         });
}

}  // namespace

void find_circulation(Building& building) {
  std::vector<Space>& spaces = building.spaces;
  std::size_t busiest = 0;
  const auto rank = [&](std::size_t id) {
    return std::tuple(!spaces[id].use, neighbours_of(building, id).size(),
                      signed_area(spaces[id].floor.outline));
  };
  for (std::size_t id = 0; id < spaces.size(); ++id) {
    spaces[id].open = looks_open(building, id);
    if (rank(id) > rank(busiest)) busiest = id;
  }
  if (std::ranges::none_of(spaces, &Space::open)) spaces[busiest].open = true;
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t id = 0; id < spaces.size(); ++id)
      if (is_thoroughfare(building, id)) changed = spaces[id].open = true;
  }
}

}  // namespace wardsim::importing
