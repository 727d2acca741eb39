#include "model/import/furniture.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace wardsim::importing {
namespace {

constexpr float kDispenserWallM = 0.4f;
constexpr float kHeadwallM = 2.46f;
constexpr float kBedFromWallM = 0.08f;

Placement beside(const Placement& place, float ahead_m, float left_m, float turn_deg = 0) {
  return place.apply({{ahead_m, left_m}, glm::radians(turn_deg)});
}

Furnisher::Cost nearest_to(Vec2 point, float within_m = 50) {
  return [=](const Placement& place) {
    const float distance_m = glm::distance(place.position, point);
    return distance_m < within_m ? std::optional(distance_m) : std::nullopt;
  };
}

Furnisher::Cost farthest_from(Vec2 point) {
  return [=](const Placement& place) { return std::optional(-glm::distance(place.position, point)); };
}

Furnisher::Pieces one(const char* kind, float wall_m, float from_wall_m = 0) {
  return [=](const Placement& place) {
    return std::vector<Piece>{{kind, beside(place, from_wall_m, 0), wall_m}};
  };
}

/// Best side-on to the door with the patient's left towards it, so that whoever gives care faces the
/// observer.
std::optional<Placement> add_bed(Furnisher& room, const Segment& door, const std::vector<Placement>& others,
                                 bool one_of_many) {
  const auto cost = [&](const Placement& head) -> std::optional<float> {
    const auto is_near = [&](const Placement& other) {
      return glm::distance(other.position, head.position) < 2.6f;
    };
    if (std::ranges::any_of(others, is_near)) return std::nullopt;
    const Vec2 ahead = direction_of(head.heading_rad);
    const Vec2 to_door = door.middle() - head.position;
    const float side_m = glm::dot(to_door, left_of(ahead));
    const float elbow_room_m = std::min(room.clearance_m(head.apply(Vec2(1.2, -1))), 0.8f);
    return (side_m < 0 ? 2.5f : 0) + (room.is_bare_wall(head, 1.1f) ? 0 : 4.f) +
           (room.is_bare_wall(head, kHeadwallM) ? 0 : 1.5f) + glm::dot(ahead, left_of(door.direction())) +
           std::abs(glm::dot(ahead, left_of(door.direction()))) * 2 +
           (room.clearance_m(head.apply(Vec2(3.1, 0))) > 0 ? 0 : 1.5f) -
           (one_of_many ? 1 : 3) * elbow_room_m -
           (one_of_many ? 0.4f * glm::length(to_door) : 0.5f * std::min(std::abs(side_m), 2.8f));
  };
  return room.add_along_walls(cost, one("bed", 0, kBedFromWallM));
}

/// As in the default ward. `head` is on the wall.
void surround_bed(Furnisher& room, const Placement& head, std::vector<std::string>& lacking) {
  const auto add = [&](const Piece& piece) {
    const bool fits = room.add({piece});
    if (!fits) lacking.push_back(piece.kind);
    return fits;
  };
  if (add({"headwall", head, kHeadwallM}))
    add({"monitor", beside(head, 0.04, 0.93)});
  else
    add({"monitor", beside(head, 0, 0.85), 0.5f});
  add({"cabinet", beside(head, 0.12, 0.98)});
  add({"iv-pole", beside(head, 0.4, -0.97, 20)});
  add({"overbed-table", beside(head, 1.54, 0.78, 180), 0, true});
}

/// False unless it fits, with its track, which runs 2.6 m out from the wall.
bool add_curtain(Furnisher& room, const Placement& head) {
  return room.clearance_m(head.apply(Vec2(2.65, -1.55))) > 0 &&
         room.add({{"curtain", beside(head, 0, -1.55), 0.2f}});
}

}  // namespace

bool furnish_bedroom(Furnisher& room, const Segment& door, std::size_t beds,
                     std::vector<std::string>& lacking) {
  const Vec2 way_in = door.middle();
  std::vector<Placement> heads;
  while (heads.size() < beds) {
    const std::optional<Placement> head = add_bed(room, door, heads, beds > 1);
    if (!head) break;
    heads.push_back(*head);
  }
  if (heads.empty() || !room.add_along_walls(nearest_to(way_in), one("dispenser", 0.5f))) return false;
  if (heads.size() < beds) lacking.push_back(fmt::format("bed beyond the first {}", heads.size()));

  // The sink goes first, since a wash is part of the lesson; but not where it would crowd a bed.
  const auto clear_of_beds = [&](const Furnisher::Cost& cost) -> Furnisher::Cost {
    return [&, cost](const Placement& place) {
      const auto crowds = [&](const Placement& head) {
        return glm::distance(head.position, place.position) < 1.9f;
      };
      return std::ranges::any_of(heads, crowds) ? std::nullopt : cost(place);
    };
  };
  const auto add = [&](const char* what, const Furnisher::Cost& cost, const Furnisher::Pieces& pieces) {
    const std::optional<Placement> place = room.add_along_walls(clear_of_beds(cost), pieces);
    if (!place) lacking.emplace_back(what);
    return place;
  };
  const std::optional<Placement> sink =
      add("sink", nearest_to(way_in + left_of(door.direction()) * 2.f), one("sink", 1.05f));
  for (const Placement& head : heads) surround_bed(room, head, lacking);
  for (const Placement& head : heads)
    if (!add_curtain(room, head)) lacking.emplace_back("curtain");
  add("computer", nearest_to(heads.front().apply(Vec2(0.5, 2.2))), one("computer", 0.7f));
  add("bin", nearest_to(sink ? sink->position : way_in), [](const Placement& place) {
    return std::vector<Piece>{{"glove-rack", place, 0.6f}, {"clinical-bin", beside(place, 0.02, 0)}};
  });
  // With room before it to sit down.
  const auto far_with_leg_room = [&](const Placement& place) {
    return room.clearance_m(place.apply(Vec2(1.1, 0))) > 0.28f ? farthest_from(way_in)(place) : std::nullopt;
  };
  add("chair", far_with_leg_room, one("chair", 0, 0.48f));
  return true;
}

void furnish_for(RoomUse use, Furnisher& room, const Segment& door, std::vector<std::string>& lacking) {
  const Vec2 way_in = door.middle();
  const auto add = [&](const char* kind, float wall_m, float from_wall_m = 0) {
    return room.add_along_walls(farthest_from(way_in), one(kind, wall_m, from_wall_m)).has_value();
  };
  if (use == RoomUse::Station) {
    const auto facing_the_way_in = [&](const Placement& place) -> std::optional<float> {
      if (!room.is_bare_wall(place, 1)) return std::nullopt;
      return glm::distance(place.position, way_in) * 0.3f +
             3 * glm::dot(direction_of(place.heading_rad), left_of(door.direction()));
    };
    const auto is_placed = [&](float from_wall_m) {
      return room.add_along_walls(facing_the_way_in, one("counter", 0, from_wall_m)).has_value();
    };
    if (!is_placed(2) && !is_placed(1.1f)) lacking.emplace_back("counter");
    add("worktop", 1.85f);
    add("notice-board", 1.4f);
    return;
  }
  room.add_along_walls(nearest_to(way_in), one("dispenser", 0.5f));
  if (use == RoomUse::Lounge) {
    add("drinks-machine", 0.9f);
    const auto with_leg_room = [&](const Placement& place) {
      return room.clearance_m(place.apply(Vec2(1.6, 0))) > 0.7f ? farthest_from(way_in)(place) : std::nullopt;
    };
    room.add_along_walls(with_leg_room, one("sofa", 0));
    add("plant", 0, 0.4f);
    return;
  }
  add("worktop", 1.85f);
  add(use == RoomUse::Staff ? "lockers" : "shelves", 1.25f);
  add(use == RoomUse::Staff ? "chair" : "sink", use == RoomUse::Staff ? 0 : 1.05f,
      use == RoomUse::Staff ? 0.48f : 0);
}

bool hang_by_door(Furnisher& corridor, const Segment& door) {
  // One stance serves both if the chart hangs this far to its user's left.
  constexpr float kPairM = 0.44f;
  constexpr float kReachM = 4;
  const Vec2 facing = left_of(door.direction());
  const auto by_the_door = [&](const Placement& place) -> std::optional<float> {
    const std::optional<float> distance_m = nearest_to(door.middle(), kReachM)(place);
    if (!distance_m || glm::dot(place.position - door.middle(), facing) < -0.1f) return std::nullopt;
    // For choice on the door's own wall, and on the same side as in the default ward.
    return *distance_m - 1.5f * glm::dot(direction_of(place.heading_rad), facing) +
           (glm::dot(place.position - door.middle(), door.direction()) > 0 ? 0.2f : 0);
  };
  const auto pair = [](const Placement& place) {
    return std::vector<Piece>{{"chart", beside(place, 0, -kPairM / 2), 0.7f},
                              {"dispenser", beside(place, 0, kPairM / 2), kDispenserWallM}};
  };
  if (corridor.add_along_walls(by_the_door, pair)) return true;
  Furnisher trial = corridor;
  if (!trial.add_along_walls(by_the_door, one("dispenser", kDispenserWallM)) ||
      !trial.add_along_walls(by_the_door, one("chart", kDispenserWallM)))
    return false;
  corridor = std::move(trial);
  return true;
}

void furnish_entrance(Furnisher& corridor, Vec2 entrance) {
  corridor.add_along_walls(nearest_to(entrance, 4), one("dispenser", 0.6f));
  corridor.add_along_walls(nearest_to(entrance, 8), one("poster", 0.9f));
  corridor.add_along_walls(nearest_to(entrance, 12), one("notice-board", 1.6f));
}

}  // namespace wardsim::importing
