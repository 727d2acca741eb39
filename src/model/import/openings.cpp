// Exits and windows.
#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "model/import/shell.h"

namespace wardsim::importing {
namespace {

constexpr float kNarrowestExitM = 0.9f;
constexpr float kNarrowestWindowM = 0.4f;
constexpr float kWidestWindowM = 12;

bool overlap_on_wall(const Segment& a, const Segment& b) {
  return std::min({distance_to(a, b.a), distance_to(a, b.b), distance_to(b, a.a), distance_to(b, a.b)}) <
         0.08f;
}

bool is_free(const Shell& shell, const Segment& span) {
  return std::ranges::none_of(
      shell.openings, [&](const SketchedOpening& other) { return overlap_on_wall(other.span, span); });
}

/// On the nearest wall that has room, and for choice one with nothing behind it.
bool add_exit(const Mark& mark, const Building& building, Shell& shell) {
  constexpr float kReachM = 1.5f;
  const auto [low, high] = bounds_of(mark.points);
  const Vec2 middle = (low + high) / 2.f;
  std::optional<Segment> best;
  float least_cost = std::numeric_limits<float>::max();
  for (const Segment& edge : edges_of(shell.open_floor)) {
    const std::optional<Segment> stretch = stretch_by(mark, edge, kReachM);
    if (!stretch) continue;
    const Segment span = fitted_on(edge, stretch->middle(), std::clamp(stretch->length(), 1.2f, 2.4f));
    if (span.length() < kNarrowestExitM || !is_free(shell, span)) continue;
    const float cost = distance_to(span, middle) + (building.behind(span, 1) ? 9.f : 0.f);
    if (cost >= least_cost) continue;
    best = span;
    least_cost = cost;
  }
  if (best) shell.openings.push_back({OpeningKind::Exit, *best});
  return best.has_value();
}

std::optional<Segment> window_in(const Mark& mark, const Rings& outline) {
  std::optional<Segment> widest;
  for (const Segment& edge : edges_of(outline)) {
    const std::optional<Segment> stretch = stretch_by(mark, edge, 0.55f);
    if (!stretch) continue;
    const Segment span = fitted_on(edge, stretch->middle(), std::min(stretch->length(), kWidestWindowM));
    if (span.length() > (widest ? widest->length() : kNarrowestWindowM)) widest = span;
  }
  return widest;
}

bool add_window(const Mark& mark, const Building& building, Shell& shell) {
  // Glass between two rooms would show the sky.
  const auto looks_out = [&](const std::optional<Segment>& span) {
    return span && !building.behind(*span, 0.8f);
  };
  bool added = false;
  for (ShellRoom& room : shell.rooms) {
    const std::optional<Segment> span = window_in(mark, {room.outline});
    const auto is_in_the_way = [&](const Segment& other) { return overlap_on_wall(other, *span); };
    if (!looks_out(span) || is_in_the_way(room.door) || std::ranges::any_of(room.windows, is_in_the_way))
      continue;
    room.windows.push_back(*span);
    added = true;
  }
  const std::optional<Segment> span = window_in(mark, shell.open_floor);
  if (!looks_out(span) || !is_free(shell, *span)) return added;
  shell.openings.push_back({OpeningKind::Window, *span});
  return true;
}

/// In the outside wall that is farthest from the door.
void invent_window(const Building& building, ShellRoom& room) {
  std::vector<Segment> walls = edges_of({room.outline});
  walls.erase(walls.begin());
  std::erase_if(walls, [&](const Segment& wall) { return wall.length() < 1.6f || building.behind(wall, 4); });
  if (walls.empty()) return;
  const Segment wall = std::ranges::max(walls, {}, [&](const Segment& other) {
    return distance_to(other, room.door.middle()) - glm::dot(other.direction(), room.door.direction()) * 9;
  });
  room.windows.push_back(fitted_on(wall, wall.middle(), std::min(0.55f * wall.length(), 2.7f)));
}

}  // namespace

void fit_exits_and_windows(const Plan& plan, const Building& building, Shell& shell, Notes& notes) {
  const auto leave_out = [&](const char* what, const Mark& mark, const char* why) {
    notes.push_back({plan.file, mark.line,
                     fmt::format("left out: the {} at {} {}", what, plan.where(mark.points[0]), why)});
  };
  std::vector<Mark> exits = marks_of(plan[LayerRole::Exits]);
  for (const Passage& door : building.doors)
    if (!door.beyond && building.spaces[door.space].open && door.line > 0)
      exits.push_back({{door.span.a, door.span.b}, door.line});
  for (const Mark& exit : exits)
    if (!add_exit(exit, building, shell)) leave_out("exit", exit, "is by no free wall of the main corridor");
  for (const Mark& window : marks_of(plan[LayerRole::Windows]))
    if (!add_window(window, building, shell)) leave_out("window", window, "is in no free outside wall");
  if (!plan[LayerRole::Windows].empty()) return;
  for (ShellRoom& room : shell.rooms)
    if (room.space->use != RoomUse::Utility) invent_window(building, room);
}

}  // namespace wardsim::importing
