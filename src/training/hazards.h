// Setting a ward up for a safety round.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/scenario/teaching.h"
#include "model/ward/item.h"
#include "model/ward/ward.h"
#include "training/body/obstacles.h"
#include "training/safety_result.h"

namespace wardsim {

/// From farther off, nothing can be flagged.
constexpr float kFlagReachM = 4.5f;

/// A hazard, or a harmless twin of one.
struct Planted {
  WardItem item;
  bool is_hazard = false;
  std::optional<WardItem> replaces;  ///< One that the ward usually has, such as a raised rail.
};

struct HazardLayout {
  std::vector<RoomId> rooms;  ///< Neighbours, in an order that is short to walk.
  std::vector<Planted> planted;
};

/// As many hazards as are asked for, or as the rooms have places for, with the five kinds in turn. Each can
/// be seen from a place in its room that staff walk to.
HazardLayout lay_out_hazards(const Ward& ward, const Obstacles& obstacles, const Teaching& teaching,
                             std::uint64_t seed);

/// The hazard that an item is, or is the twin of.
std::optional<Hazard> hazard_like(ItemKind kind);

/// The points of an item at which one might look, less those that are hidden or out of reach.
std::vector<Vec3> points_in_sight(const WardItem& item, Vec3 eye, const Obstacles& obstacles);

}  // namespace wardsim
