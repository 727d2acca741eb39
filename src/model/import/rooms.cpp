#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "model/import/shell.h"

namespace wardsim::importing {
namespace {

/// Steps in a wall, such as a door's reveal or a pipe's casing, are smoothed away up to this depth.
constexpr float kLeastStepM = 0.115f;
constexpr float kNarrowestDoorM = 0.9f;
constexpr float kWidestDoorM = 2.4f;

/// How far an edge must come in to leave a whole wall. Two rooms give half each; a corridor gives nothing.
float retreat_m(const Building& building, const Segment& edge) {
  float most_m = 0;
  for (const float share : {0.1f, 0.3f, 0.5f, 0.7f, 0.9f}) {
    const Vec2 at = edge.a + (edge.b - edge.a) * share;
    // From a little inside, since smoothing may have moved the edge into its neighbour.
    const Vec2 inside = at + left_of(edge.direction()) * kLeastStepM;
    if (const auto behind = building.behind({inside - edge.direction(), inside + edge.direction()},
                                            kLeastStepM + kWallThicknessM))
      most_m = std::max(most_m, (kWallThicknessM + kLeastStepM - behind->second) /
                                    (building.spaces[behind->first].open ? 1 : 2));
  }
  return most_m;
}

Polygon largest_outline(const Rings& region) {
  const std::vector<FloorPart> parts = parts_of(region);
  if (parts.empty()) return {};
  return std::ranges::max(parts, {}, [](const FloorPart& part) { return signed_area(part.outline); }).outline;
}

Polygon drawn_in(const Building& building, const Polygon& outline) {
  std::vector<Segment> moved = edges_of({outline});
  for (Segment& edge : moved) {
    const Vec2 shift = left_of(edge.direction()) * retreat_m(building, edge);
    edge = {edge.a + shift, edge.b + shift};
  }
  Polygon corners;
  for (std::size_t i = 0; i < moved.size(); ++i) {
    const Segment& before = moved[(i + moved.size() - 1) % moved.size()];
    const float turn = cross(before.direction(), moved[i].direction());
    corners.push_back(std::abs(turn) < 0.2f
                          ? (before.b + moved[i].a) / 2.f
                          : before.b + before.direction() *
                                           (cross(moved[i].a - before.b, moved[i].direction()) / turn));
  }
  return largest_outline({corners});
}

/// The widest of those that open on a corridor. The others are noted.
const Passage* main_door(const Plan& plan, const Building& building, std::size_t id, Notes& notes) {
  const auto rank = [&](const Passage* door) {
    return std::pair(door->beyond && building.spaces[door->space == id ? *door->beyond : door->space].open,
                     door->span.length());
  };
  std::vector<const Passage*> doors;
  for (const Passage& door : building.doors)
    if ((door.space == id) != (door.beyond == id)) doors.push_back(&door);
  const Space& space = building.spaces[id];
  const Passage* best = doors.empty() ? nullptr : std::ranges::max(doors, {}, rank);
  if (best == nullptr || !rank(best).first) {
    notes.push_back({plan.file, space.line,
                     fmt::format("left out: {} has no door{}", space.title, best ? " onto a corridor" : "")});
    return nullptr;
  }
  for (const Passage* door : doors)
    if (door != best)
      notes.push_back({plan.file, door->line,
                       fmt::format("{} keeps one door; that at {} is walled up", space.title,
                                   plan.where(door->span.middle()))});
  return best;
}

/// False if no wall near the drawn door is long enough.
bool hang_door(const Passage& drawn, ShellRoom& room) {
  const std::vector<Segment> edges = edges_of({room.outline});
  const auto misfit = [&](const Segment& edge) {
    return distance_to(edge, drawn.span.middle()) +
           std::abs(cross(edge.direction(), drawn.span.direction())) +
           (edge.length() < kNarrowestDoorM + 0.1f ? 9.f : 0.f);
  };
  const auto edge = std::ranges::min_element(edges, {}, misfit);
  if (edge == edges.end() || misfit(*edge) > drawn.wall_m + 0.7f) return false;
  room.door =
      fitted_on(*edge, drawn.span.middle(), std::clamp(drawn.span.length(), kNarrowestDoorM, kWidestDoorM));
  std::ranges::rotate(room.outline, room.outline.begin() + (edge - edges.begin()));
  return true;
}

}  // namespace

Segment fitted_on(const Segment& edge, Vec2 middle, float width_m) {
  constexpr float kJambM = 0.05f;
  const float half_m = std::clamp(edge.length() - 2 * kJambM, 0.f, width_m) / 2;
  const float along_m = std::min(std::max(glm::dot(middle - edge.a, edge.direction()), half_m + kJambM),
                                 edge.length() - half_m - kJambM);
  return {edge.a + edge.direction() * (along_m - half_m), edge.a + edge.direction() * (along_m + half_m)};
}

std::vector<ShellRoom> fit_rooms(const Plan& plan, const Building& building, Notes& notes) {
  std::vector<ShellRoom> rooms;
  Rings taken;
  for (std::size_t id = 0; id < building.spaces.size(); ++id) {
    const Space& space = building.spaces[id];
    const Passage* door = space.open ? nullptr : main_door(plan, building, id, notes);
    if (!door) continue;
    const auto note = [&](const std::string& message) { notes.push_back({plan.file, space.line, message}); };
    ShellRoom room{&space, drawn_in(building, simplified(space.floor.outline, kLeastStepM))};
    // Corners that nearly meet escape the measures above.
    if (!shared(grown({room.outline}, kWallThicknessM - 0.012f), taken).empty())
      room.outline =
          simplified(largest_outline(without({room.outline}, grown(taken, kWallThicknessM))), 0.01f);
    if (signed_area(room.outline) < 1 || !hang_door(*door, room)) {
      note(fmt::format("left out: {} is too small for a door of {} m", space.title, kNarrowestDoorM));
      continue;
    }
    if (door->span.length() < kNarrowestDoorM - 0.02f)
      note(fmt::format("the door of {} is widened from {:.2f} to {} m", space.title, door->span.length(),
                       kNarrowestDoorM));
    if (!space.floor.holes.empty()) note(fmt::format("what stands free inside {} is left out", space.title));
    taken.push_back(room.outline);
    rooms.push_back(std::move(room));
  }
  return rooms;
}

}  // namespace wardsim::importing
