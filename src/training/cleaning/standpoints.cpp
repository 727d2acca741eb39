#include "training/cleaning/standpoints.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "training/body/obstacles.h"
#include "training/gaze.h"

namespace wardsim {
namespace {

constexpr float kGridM = 0.1f;
constexpr float kRoamingM = 12;
constexpr float kSampleGapM = 0.03f;
/// How far a hand may be off on each side, with nothing in the way.
constexpr float kLeewayM = 0.015f;

/// Along the area, and beside it.
std::vector<Vec3> aims_at(const cleaning::Surface& surface, const cleaning::Area& area) {
  const int gaps = std::max(static_cast<int>(std::ceil(area.length_m() / kSampleGapM)), 1);
  std::vector<Vec3> aims;
  for (int i = 0; i <= gaps; ++i) {
    const Vec3 point = surface.frame.point(area.point_along(static_cast<float>(i) / gaps));
    const Vec3 normal = surface.normal_at(point);
    for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
      const Vec3 aside = glm::cross(normal, surface.frame.direction(axis)) * kLeewayM;
      for (const Vec3 aim : {point + aside, point - aside})
        if (surface.holds(aim, -1e-3f)) aims.push_back(aim);
    }
    aims.push_back(point);
  }
  return aims;
}

/// The greatest share of a limit that any aim takes. Absent if one is blocked, or reaches `bound`.
std::optional<float> strain_from(Vec3 eye, std::span<const Vec3> aims, const cleaning::Scene& scene,
                                 cleaning::ComponentId id, const cleaning::ToolRules& rules, float bound) {
  float strain = 0;
  for (const Vec3 aim : aims) {
    const std::optional<cleaning::Hit> hit =
        scene.cast(scene.held_out({eye, glm::normalize(aim - eye)}), rules.reach_m);
    if (!hit || hit->component != id || !rules.length_m.holds(hit->length_m) ||
        !rules.angle_deg.holds(hit->angle_deg))
      return std::nullopt;
    strain = std::max(
        {strain, hit->length_m / rules.length_m.greatest, hit->angle_deg / rules.angle_deg.greatest});
    if (strain >= bound) return std::nullopt;
  }
  return strain;
}

}  // namespace

std::vector<Vec3> standing_eyes(const cleaning::Exercise& exercise) {
  const Obstacles obstacles(cleaning::ward_with_equipment(exercise));
  const Vec2 start = exercise.start.position;
  const auto place_of = [&](std::pair<int, int> cell) {
    return start + kGridM * Vec2(cell.first, cell.second);
  };
  std::vector<std::pair<int, int>> cells{{0, 0}};
  std::set<std::pair<int, int>> reached{{0, 0}};
  std::vector<Vec3> eyes;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto [x, y] = cells[i];
    const Vec2 here = place_of(cells[i]);
    eyes.push_back(to_world(here, kEyeHeightM));
    for (const auto& next :
         {std::pair(x + 1, y), std::pair(x - 1, y), std::pair(x, y + 1), std::pair(x, y - 1)}) {
      const Vec2 there = place_of(next);
      if (reached.contains(next) || glm::distance(there, start) > kRoamingM ||
          glm::distance(obstacles.slide(here, there - here), there) > 1e-4f)
        continue;
      reached.insert(next);
      cells.push_back(next);
    }
  }
  return eyes;
}

std::optional<Standpoint> best_standpoint(const cleaning::Exercise& exercise, const cleaning::Scene& scene,
                                          cleaning::ComponentId id, const cleaning::Area& area,
                                          std::span<const Vec3> eyes) {
  const cleaning::Component& component = exercise.components[id];
  const std::vector<Vec3> aims = aims_at(component.surface, area);
  for (const cleaning::Tool tool : {cleaning::Tool::Spray, cleaning::Tool::Wipe}) {
    if (tool == cleaning::Tool::Spray && component.electronic) continue;
    const cleaning::ToolRules& rules = exercise.rules.of(tool);
    std::optional<Standpoint> best;
    float least_strain = 1;
    for (const Vec3 eye : eyes) {
      if (glm::distance(eye, aims.back()) > rules.reach_m + cleaning::kArmM) continue;
      if (const std::optional<float> strain = strain_from(eye, aims, scene, id, rules, least_strain)) {
        least_strain = *strain;
        best = {eye, tool};
      }
    }
    if (best) return best;
  }
  return std::nullopt;
}

}  // namespace wardsim
