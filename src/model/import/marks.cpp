// Finds the wall that a door is in, however the door is drawn: a line, a box, a leaf with its swing, or a
// point.
#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include <fmt/core.h>

#include "model/import/spaces.h"

namespace wardsim::importing {
namespace {

constexpr float kMarkReachM = 0.4f;
constexpr float kDeepestDoorwayM = 0.9f;

/// The centre of an arc that could be a door's swing.
std::optional<Vec2> hinge_of(const Figure& figure) {
  if (figure.closed || figure.points.size() < 5) return std::nullopt;
  const Vec2 first = figure.points.front();
  const Vec2 a = figure.points[figure.points.size() / 2] - first;
  const Vec2 b = figure.points.back() - first;
  if (std::abs(cross(a, b)) < 0.01f) return std::nullopt;
  const Vec2 offset = left_of(b * glm::dot(a, a) - a * glm::dot(b, b)) / (-2 * cross(a, b));
  return glm::length(offset) < 1.7f ? std::optional(first + offset) : std::nullopt;
}

bool touch(const Mark& first, const Mark& second) {
  return std::ranges::any_of(first.points, [&](Vec2 a) {
    return std::ranges::any_of(second.points, [&](Vec2 b) { return glm::distance(a, b) < 0.06f; });
  });
}

/// A swing lies along the next wall too, so of two that fit, the one on the larger space wins.
std::optional<Passage> locate(const Mark& mark, const Building& building) {
  constexpr float kUsualWidthM = 1.2f;
  std::optional<Passage> best;
  float best_score = std::numeric_limits<float>::lowest();
  for (std::size_t i = 0; i < building.spaces.size(); ++i)
    for (const Segment& edge : edges_of(rings_of(building.spaces[i].floor))) {
      const std::optional<Segment> stretch = stretch_by(mark, edge, kMarkReachM);
      if (!stretch) continue;
      const Vec2 half =
          edge.direction() * (stretch->length() < 0.5f ? kUsualWidthM : stretch->length()) / 2.f;
      Passage door{
          .space = i, .span = {stretch->middle() - half, stretch->middle() + half}, .line = mark.line};
      float largest_m2 = signed_area(building.spaces[i].floor.outline);
      if (const auto behind = building.behind(door.span, kDeepestDoorwayM)) {
        std::tie(door.beyond, door.wall_m) = *behind;
        largest_m2 = std::max(largest_m2, signed_area(building.spaces[behind->first].floor.outline));
      }
      float nearest_m = kMarkReachM;
      for (const Vec2 point : mark.points) nearest_m = std::min(nearest_m, distance_to(edge, point));
      const float score = 10 * std::min(stretch->length(), 0.6f) + 0.5f * std::log(largest_m2) +
                          (door.beyond ? 0.3f : 0) - 4 * nearest_m;
      if (score <= best_score) continue;
      best = door;
      best_score = score;
    }
  return best;
}

}  // namespace

std::vector<Mark> marks_of(const std::vector<Figure>& figures) {
  std::vector<Mark> marks;
  for (const Figure& figure : figures) {
    if (figure.points.size() == 1 && !figure.text.empty()) continue;
    Mark mark{figure.points, figure.line};
    if (const std::optional<Vec2> hinge = hinge_of(figure)) mark.points.push_back(*hinge);
    for (auto other = marks.begin(); other != marks.end();) {
      if (!touch(*other, mark)) {
        ++other;
        continue;
      }
      mark.points.insert(mark.points.end(), other->points.begin(), other->points.end());
      mark.line = other->line;
      other = marks.erase(other);
    }
    marks.push_back(std::move(mark));
  }
  return marks;
}

std::optional<Segment> stretch_by(const Mark& mark, const Segment& edge, float reach_m) {
  float from_m = edge.length();
  float to_m = -1;
  for (const Vec2 point : mark.points) {
    if (distance_to(edge, point) > reach_m) continue;
    const float along_m = glm::distance(edge.a, closest_point(edge, point));
    from_m = std::min(from_m, along_m);
    to_m = std::max(to_m, along_m);
  }
  if (to_m < 0) return std::nullopt;
  return Segment{edge.a + edge.direction() * from_m, edge.a + edge.direction() * to_m};
}

void locate_doors(const Plan& plan, const std::vector<Mark>& marks, Building& building, Notes& notes) {
  for (const Mark& mark : marks) {
    const std::optional<Passage> door = locate(mark, building);
    const auto is_same = [&](const Passage& other) {
      return glm::distance(other.span.middle(), door->span.middle()) < 0.3f + other.wall_m;
    };
    if (door && std::ranges::none_of(building.doors, is_same)) building.doors.push_back(*door);
    if (!door && mark.line > 0)
      notes.push_back(
          {plan.file, mark.line,
           fmt::format("left out: the door at {} is in no room's wall", plan.where(mark.points[0]))});
  }
}

}  // namespace wardsim::importing
