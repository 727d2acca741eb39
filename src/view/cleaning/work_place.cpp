#include "view/cleaning/work_place.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <glm/common.hpp>

#include "view/render/viewpoint.h"

namespace wardsim {
namespace {

/// The tangents of the part of the view that no panel covers, either side of its middle.
constexpr Vec2 kClearView = Vec2(335, 255) / kCleaningFocalLength;
constexpr float kSteepestGazeRad = 1.25f;

/// All that should be in view.
std::vector<Vec3> landmarks_of(const cleaning::Component& component) {
  std::vector<Vec3> points;
  for (const cleaning::Area& area : component.areas)
    std::ranges::copy(path_of(component, area), std::back_inserter(points));
  if (!std::holds_alternative<cleaning::Band>(component.surface.form))
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)})
      points.push_back(component.surface.point_at(corner));
  return points;
}

/// How far past the clear part of the view the furthest point shows, as a share of that part's size.
float overflow_of(const Gaze& gaze, std::span<const Vec3> points) {
  const Viewpoint view{.eye = gaze.eye, .direction = gaze.direction()};
  const Vec3 right = view.right();
  const Vec3 up = view.up();
  float overflow = 0;
  for (const Vec3 point : points) {
    const Vec3 sight = point - view.eye;
    const Vec2 shown =
        Vec2(glm::dot(sight, right), glm::dot(sight, up)) / std::max(glm::dot(sight, view.direction), 0.01f);
    const Vec2 over = glm::abs(shown) / kClearView - 1.f;
    overflow = std::max({overflow, over.x, over.y});
  }
  return overflow;
}

/// Square on, the right way up, at a reading distance and with a straight back is best.
float discomfort_of(const WorkPlace& place, const cleaning::Surface& surface,
                    std::span<const Vec3> landmarks) {
  const Viewpoint view{.eye = place.gaze.eye, .direction = place.gaze.direction()};
  float slant = 0;
  float nearest_m = 10;
  for (const Vec3 point : landmarks) {
    const Vec3 sight = point - view.eye;
    slant = std::max(slant, 1 + glm::dot(glm::normalize(sight), surface.normal_at(point)));
    nearest_m = std::min(nearest_m, glm::length(sight));
  }
  const float askew = 1 - glm::dot(view.right(), surface.frame.direction({1, 0, 0}));
  const float lean_m = glm::distance(place.feet, to_plan(view.eye));
  return 20 * overflow_of(place.gaze, landmarks) + 3 * askew + 1.6f * slant +
         1.2f * std::abs(nearest_m - 0.6f) + 0.2f * (kEyeHeightM - view.eye.y) + 0.2f * lean_m;
}

bool is_near(const Polygon& ring, Vec2 point) {
  for (std::size_t i = 0; i < ring.size(); ++i)
    if (distance_to(edge_of(ring, i), point) < kBodyRadiusM + 0.02f) return true;
  return false;
}

}  // namespace

std::vector<Vec3> path_of(const cleaning::Component& component, const cleaning::Area& area) {
  const int steps = area.kind == cleaning::AreaKind::Point     ? 0
                    : area.kind == cleaning::AreaKind::Segment ? 8
                                                               : 24;
  std::vector<Vec3> path;
  for (int step = 0; step <= steps; ++step)
    path.push_back(component.surface.frame.point(area.point_along(1.f * step / std::max(steps, 1))));
  return path;
}

Vec3 middle_of(const cleaning::Component& component) {
  Vec3 low = path_of(component, component.areas.front()).front();
  Vec3 high = low;
  for (const cleaning::Area& area : component.areas)
    for (const Vec3 point : path_of(component, area)) {
      low = glm::min(low, point);
      high = glm::max(high, point);
    }
  return (low + high) / 2.f;
}

bool shows_whole(const Gaze& gaze, const cleaning::Component& component) {
  return overflow_of(gaze, landmarks_of(component)) == 0;
}

WorkPlaces::WorkPlaces(const cleaning::Exercise& exercise, const cleaning::Scene& scene)
    : exercise_(&exercise), scene_(&scene) {
  const Ward ward = ward_with_equipment(exercise);
  for (const Fixture& fixture : ward.fixtures)
    for (const Solid& solid : ward.kinds[fixture.kind].solids)
      footprints_.push_back(footprint_of(solid, fixture.placement));
}

bool WorkPlaces::can_work(Vec3 eye, cleaning::ComponentId id) const {
  const cleaning::Component& component = exercise_->components[id];
  const cleaning::CleaningRules& rules = exercise_->rules;
  const auto is_reached = [&](Vec3 point) {
    const std::optional<cleaning::Hit> hit =
        scene_->cast(scene_->held_out({eye, glm::normalize(point - eye)}),
                     std::min(rules.spray.reach_m, rules.wipe.reach_m));
    return hit && hit->component == id && glm::distance(hit->point, point) < 0.02f &&
           rules.spray.length_m.holds(hit->length_m) && rules.spray.angle_deg.holds(hit->angle_deg) &&
           rules.wipe.angle_deg.holds(hit->angle_deg);
  };
  return std::ranges::all_of(component.areas, [&](const cleaning::Area& area) {
    return std::ranges::all_of(path_of(component, area), is_reached);
  });
}

bool WorkPlaces::has_room(Vec2 feet) const {
  const Polygon& room = exercise_->ward.rooms[exercise_->room].outline;
  return contains(room, feet) && !is_near(room, feet) &&
         std::ranges::none_of(
             footprints_, [&](const Polygon& ring) { return contains(ring, feet) || is_near(ring, feet); });
}

std::optional<Vec2> WorkPlaces::feet_under(Vec2 head, Vec2 backwards) const {
  for (const float lean_m : {0.f, 0.15f, 0.3f, 0.45f})
    if (has_room(head + backwards * lean_m)) return head + backwards * lean_m;
  return std::nullopt;
}

std::optional<WorkPlace> WorkPlaces::find(cleaning::ComponentId id) const {
  const cleaning::Component& component = exercise_->components[id];
  const Vec3 middle = middle_of(component);
  const std::vector<Vec3> landmarks = landmarks_of(component);
  const float square_on_rad = heading_of(to_plan(component.surface.frame.direction({1, 0, 0}))) + kPi / 2;
  std::vector<std::pair<float, WorkPlace>> places;
  for (int bearing = 0; bearing < 24; ++bearing)
    for (int stride = 2; stride <= 14; ++stride) {
      const float heading_rad = square_on_rad + bearing * kPi / 12;
      const float away_m = 0.08f * stride;
      const Vec2 head = to_plan(middle) - direction_of(heading_rad) * away_m;
      const std::optional<Vec2> feet = feet_under(head, -direction_of(heading_rad));
      for (int stoop = 0; feet && stoop <= 10; ++stoop) {
        const float height_m = kEyeHeightM - 0.1f * stoop;
        const WorkPlace place{
            *feet, {to_world(head, height_m), heading_rad, std::atan2(middle.y - height_m, away_m)}};
        if (std::abs(place.gaze.pitch_rad) < kSteepestGazeRad)
          places.emplace_back(discomfort_of(place, component.surface, landmarks), place);
      }
    }
  if (places.empty()) return std::nullopt;
  std::ranges::stable_sort(places, {}, &std::pair<float, WorkPlace>::first);
  const auto found =
      std::ranges::find_if(places, [&](const auto& place) { return can_work(place.second.gaze.eye, id); });
  return (found == places.end() ? places.front() : *found).second;
}

}  // namespace wardsim
