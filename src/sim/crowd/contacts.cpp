#include "sim/crowd/contacts.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

/// Gaps are measured this much beyond what one step needs, so that the next step may need no check.
constexpr float kLookBeyondM = 0.2f;

/// A driven body may stand in a walker, who then goes no further in.
float closable_m(float gap_m) { return std::max(gap_m, 0.f); }

}  // namespace

Vec2 Contacts::allow(BodyIndex self, Walker& walker, Vec2 step, const Scene& scene) {
  const float length_m = glm::length(step);
  if (length_m > 0 && (length_m > walker.wall_gap_m || 2 * length_m > walker.body_gap_m)) {
    limits_.clear();
    if (length_m > walker.wall_gap_m) limit_by_walls(walker, length_m, scene);
    if (2 * length_m > walker.body_gap_m) limit_by_bodies(self, walker, length_m, scene);
    step = nearest_within_limits(step);
  }
  walker.wall_gap_m -= length_m;
  walker.body_gap_m -= length_m + scene.closing_m;
  return step;
}

void Contacts::limit_by_walls(Walker& walker, float length_m, const Scene& scene) {
  const Body& body = walker.body;
  walker.wall_gap_m = length_m + kLookBeyondM;
  scene.walls.each_near(body.position, body.radius_m + walker.wall_gap_m, [&](const Wall& wall) {
    const Vec2 offset = wall.closest_to(body.position) - body.position;
    const float gap_m = glm::length(offset) - body.radius_m;
    walker.wall_gap_m = std::min(walker.wall_gap_m, gap_m);
    if (gap_m < length_m) limits_.push_back({unit_or(offset, right_of(wall.along)), closable_m(gap_m)});
  });
}

void Contacts::limit_by_bodies(BodyIndex self, Walker& walker, float length_m, const Scene& scene) {
  const Body& body = walker.body;
  walker.body_gap_m = 2 * length_m + kLookBeyondM;
  const float reach_m = body.radius_m + scene.bodies.widest_radius_m() + walker.body_gap_m;
  scene.bodies.each_in(box_round(body.position, reach_m), [&](BodyIndex index, const Body& other) {
    const Vec2 offset = other.position - body.position;
    if (squared(offset) > squared(reach_m) || index == self) return;
    const float gap_m = glm::length(offset) - body.radius_m - other.radius_m;
    walker.body_gap_m = std::min(walker.body_gap_m, gap_m);
    if (gap_m < 2 * length_m) limits_.push_back({unit_or(offset, Vec2(0)), closable_m(gap_m) / 2});
  });
}

/// Incremental projection onto half-planes. Standing still meets every limit, so there is always an answer.
Vec2 Contacts::nearest_within_limits(Vec2 step) const {
  Vec2 allowed = step;
  for (std::size_t i = 0; i < limits_.size(); ++i) {
    const Limit& broken = limits_[i];
    if (glm::dot(allowed, broken.toward) <= broken.most_m + 1e-7f) continue;
    const Vec2 foot = broken.toward * broken.most_m;
    const Vec2 along = left_of(broken.toward);
    float low_m = -1;
    float high_m = 1;
    for (std::size_t j = 0; j < i; ++j) {
      const float rate = glm::dot(along, limits_[j].toward);
      const float spare_m = limits_[j].most_m - glm::dot(foot, limits_[j].toward);
      if (rate > 1e-5f) high_m = std::min(high_m, spare_m / rate);
      if (rate < -1e-5f) low_m = std::max(low_m, spare_m / rate);
    }
    if (low_m > high_m + 1e-6f) return Vec2(0);
    allowed = foot + along * std::min(std::max(glm::dot(step, along), low_m), high_m);
  }
  return at_most(allowed, glm::length(step));
}

}  // namespace wardsim::walking
