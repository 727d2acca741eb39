#include "sim/crowd/radar.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

constexpr float kNoEchoM = 100;
/// What is touched already is taken as this much thinner, so that one can slide along it.
constexpr float kSlideM = 0.012f;
constexpr float kComfortM = 0.2f;
constexpr float kTrustedShare = 0.6f;
constexpr float kSecondsToContact = 0.65f;

// What a ray costs besides falling short.
constexpr float kTurnCost = 0.15f;
constexpr float kBrushCost = 0.2f;
constexpr float kChangeCost = 0.25f;
constexpr float kLeftCost = 0.1f;
constexpr float kLeftCostInTraffic = 0.8f;

// Following, calibrated to Weidmann's speeds and to the flow through a 1 m door.
constexpr float kStandstillGapM = 0.05f;
constexpr float kTimeGapS = 0.87f;
constexpr float kInLineShare = 0.75f;
constexpr float kAsideWeight = 8;

// Nine rays fan out from the aim, at 0, 20, 40, 62 and 85 degrees either way. Seven search finely round the
// present course, at 0, 3, 8 and 16 degrees.
constexpr std::size_t kAimRays = 9;
constexpr PerRay kRayCosines{1,        0.93969f, 0.93969f, 0.76604f, 0.76604f, 0.46947f, 0.46947f, 0.08716f,
                             0.08716f, 1,        0.99863f, 0.99863f, 0.99027f, 0.99027f, 0.96126f, 0.96126f};
constexpr PerRay kRaySines{0,         -0.34202f, 0.34202f,  -0.64279f, 0.64279f,  -0.88295f,
                           0.88295f,  -0.99619f, 0.99619f,  0,         -0.05234f, 0.05234f,
                           -0.13917f, 0.13917f,  -0.27564f, 0.27564f};

/// Unlike std::min and std::max these take values, which the vectoriser needs.
float lesser(float a, float b) { return a < b ? a : b; }
float greater(float a, float b) { return a > b ? a : b; }

/// `drift` is how far the disc moves while the walker goes one metre.
void echo_disc(const Fan& __restrict fan, Vec2 centre, Vec2 drift, float touching_m, float horizon_m,
               PerRay& __restrict free_m, PerRay& __restrict brush) {
  const float distance_squared = squared(centre);
  const float touching_squared = squared(touching_m);
  const float per_comfort = 1 / (squared(touching_m + kComfortM) - touching_squared);
  const float per_horizon = 1 / horizon_m;
  for (std::size_t i = 0; i < kRays; ++i) {
    const float x = fan.x[i] - drift.x;
    const float y = fan.y[i] - drift.y;
    const float per_closing = 1 / (x * x + y * y + 1e-6f);
    const float toward = centre.x * x + centre.y * y;
    const float nearest_m = toward * per_closing;
    const float depth = touching_squared - distance_squared + toward * nearest_m;
    const float contact_m = nearest_m - std::sqrt(greater(depth * per_closing, 0));
    free_m[i] = lesser(free_m[i], lesser(depth, toward) > 0 ? contact_m : kNoEchoM);
    const float closeness = lesser(1 + depth * per_comfort, 1) * greater(1 - nearest_m * per_horizon, 0);
    brush[i] =
        greater(brush[i], closeness * lesser(greater(nearest_m * 4, 0), 1) * (closeness > 0 ? 1.f : 0.f));
  }
}

void echo_corner(const Fan& __restrict fan, Vec2 corner, float radius_m, PerRay& __restrict free_m) {
  const float beyond = squared(corner) - squared(radius_m);
  for (std::size_t i = 0; i < kRays; ++i) {
    const float toward = corner.x * fan.x[i] + corner.y * fan.y[i];
    const float depth = toward * toward - beyond;
    const float contact_m = toward - std::sqrt(greater(depth, 0));
    free_m[i] = lesser(free_m[i], lesser(depth, toward) > 0 ? contact_m : kNoEchoM);
  }
}

void echo_wall(const Fan& __restrict fan, Wall wall, float radius_m, float horizon_m,
               PerRay& __restrict free_m) {
  const float distance_m = glm::length(wall.closest_to(Vec2(0)));
  if (distance_m > horizon_m + radius_m) return;
  const float reach_m = std::min(radius_m, distance_m - kSlideM);
  for (const Vec2 corner : {wall.start, wall.end})
    if (squared(corner) < squared(horizon_m + radius_m)) echo_corner(fan, corner, reach_m, free_m);

  const float gap_m = -cross(wall.along, wall.start) - reach_m;
  if (gap_m < 0) return;
  const float start_m = glm::dot(wall.start, wall.along);
  for (std::size_t i = 0; i < kRays; ++i) {
    const float closing = fan.x[i] * wall.along.y - fan.y[i] * wall.along.x;
    const float contact_m = gap_m / greater(closing, 1e-6f);
    const float at_m = contact_m * (fan.x[i] * wall.along.x + fan.y[i] * wall.along.y) - start_m;
    free_m[i] = lesser(free_m[i], lesser(at_m, wall.length_m - at_m) >= 0 ? contact_m : kNoEchoM);
  }
}

Fan fan_round(Vec2 aim, Vec2 course) {
  Fan fan;
  for (std::size_t i = 0; i < kRays; ++i) {
    const Vec2 middle = i < kAimRays ? aim : course;
    fan.x[i] = middle.x * kRayCosines[i] - middle.y * kRaySines[i];
    fan.y[i] = middle.y * kRayCosines[i] + middle.x * kRaySines[i];
  }
  return fan;
}

/// How far from the point that is aimed at each ray ends, as a share of the horizon, plus the bother of
/// turning. The measure is that of Moussaid, Helbing and Theraulaz (2011).
PerRay shortfalls(const Fan& fan, Vec2 aim, const PerRay& free_m, float horizon_m) {
  const float per_horizon = 1 / horizon_m;
  PerRay costs;
  for (std::size_t i = 0; i < kRays; ++i) {
    const float cosine = fan.x[i] * aim.x + fan.y[i] * aim.y;
    const float reach = lesser(free_m[i] * per_horizon, greater(cosine, 0));
    costs[i] = std::sqrt(greater(1 + reach * (reach - 2 * cosine), 0) + 0.0025f) + kTurnCost * (1 - cosine);
  }
  return costs;
}

std::size_t cheapest(const PerRay& costs) {
  std::size_t best = 0;
  float least = costs[0];
  for (std::size_t i = 1; i < kRays; ++i) {
    best = costs[i] < least ? i : best;
    least = lesser(costs[i], least);
  }
  return best;
}

/// The speed that keeps a distance behind those who go the same way. It is what slows a dense crowd.
float following_speed_mps(Vec2 course, const Surroundings& seen) {
  float headway_m = kNoEchoM;

  for (const Neighbour& other : seen.people) {
    const Vec2 wish = other.body->wish;
    // Of two who converge, only one is ahead.
    const float leads = std::min(
        {glm::dot(wish, course), glm::dot(other.offset, course), glm::dot(other.offset, course + wish)});
    const float aside_m = greater(std::abs(cross(course, other.offset)) - kInLineShare * other.touching_m, 0);
    headway_m = lesser(headway_m, leads > 0 ? other.gap_m() + kAsideWeight * aside_m : kNoEchoM);
  }
  return greater(headway_m - kStandstillGapM, 0) / kTimeGapS;
}

float horizon_for(const Walker& walker, const Aim& aim, const Surroundings& seen) {
  const float short_of_m =
      walker.ends_exactly() ? 0 : walker.goal.radius_m - glm::distance(walker.end, walker.goal.position);
  const float wanted_m = walker.leg.to.is_goal ? aim.distance_m - short_of_m : aim.distance_m + 0.25f;
  // Someone who is stalled in a tight place feels the way a hand's breadth at a time.
  const bool gropes = seen.walking == 0 && walker.patience.stalled_s > 0.4f;
  return std::clamp(wanted_m, 0.02f, gropes ? 0.15f : walker.radar_range_m);
}

}  // namespace

Echoes sweep_walls(const Fan& fan, const Surroundings& seen, float radius_m, float horizon_m) {
  Echoes echoes;
  echoes.fixed_m.fill(kNoEchoM);
  echoes.people_m.fill(kNoEchoM);
  echoes.brush.fill(0);
  for (const Wall& wall : seen.walls) echo_wall(fan, wall, radius_m, horizon_m, echoes.fixed_m);
  return echoes;
}

void sweep_people(const Fan& fan, const Surroundings& seen, float speed_mps, float horizon_m,
                  Echoes& echoes) {
  const float seconds_per_m = speed_mps > 0 ? 1 / speed_mps : 0;
  for (const Neighbour& other : seen.people) {
    // Those who come from behind must look out for themselves.
    const bool is_behind = glm::dot(other.offset, fan.ray(0)) < -0.2f * other.distance_m;
    // In a throng, those ahead may slow at any moment. Allowing for it makes people walk staggered, not in
    // file.
    const bool may_slow = seen.walking >= kThrong && glm::dot(other.body->velocity, fan.ray(0)) > 0;
    const Vec2 drift =
        is_behind ? Vec2(0)
                  : other.body->velocity * (may_slow ? kTrustedShare * seconds_per_m : seconds_per_m);
    echo_disc(fan, other.offset, drift, std::min(other.touching_m, other.distance_m - kSlideM), horizon_m,
              other.body->stands ? echoes.fixed_m : echoes.people_m, echoes.brush);
  }
}

Steering steer(const Walker& walker, const Aim& aim, const Surroundings& seen) {
  const float horizon_m = horizon_for(walker, aim, seen);
  const Vec2 course =
      glm::dot(walker.stride.course, aim.direction) > 0 ? walker.stride.course : aim.direction;
  const Fan fan = fan_round(aim.direction, course);
  Echoes echoes = sweep_walls(fan, seen, walker.body.radius_m, horizon_m);
  if (aim.follows_lane && echoes.fixed_m[0] > 0.25f) echoes.fixed_m[0] = kNoEchoM;
  sweep_people(fan, seen, std::max(aim.speed_mps, 0.3f), horizon_m, echoes);

  PerRay free_m;
  for (std::size_t i = 0; i < kRays; ++i) free_m[i] = lesser(echoes.fixed_m[i], echoes.people_m[i]);
  std::size_t best = 0;
  if (free_m[0] < horizon_m || echoes.brush[0] > 0) {
    PerRay costs = shortfalls(fan, aim.direction, free_m, horizon_m);
    const float left_cost = seen.oncoming > 0 ? kLeftCostInTraffic : kLeftCost;
    for (std::size_t i = 0; i < kRays; ++i) {
      const float leftward = greater(aim.direction.x * fan.y[i] - aim.direction.y * fan.x[i], 0);
      const float change =
          std::abs(course.x * fan.y[i] - course.y * fan.x[i]) + 1 - course.x * fan.x[i] - course.y * fan.y[i];
      costs[i] += kBrushCost * echoes.brush[i] + left_cost * leftward + kChangeCost * change;
    }
    best = cheapest(costs);
  }

  Steering steering{.course = unit_or(fan.ray(best), aim.direction), .wish = aim.direction};
  if (echoes.fixed_m[0] < horizon_m)
    steering.wish = fan.ray(cheapest(shortfalls(fan, aim.direction, echoes.fixed_m, horizon_m)));
  steering.avoids = best != 0 && (echoes.people_m[0] < horizon_m || echoes.brush[0] > 0);
  steering.is_free = echoes.fixed_m[best] >= horizon_m;
  const float fixed_mps =
      steering.is_free ? aim.speed_mps : std::sqrt(3 * std::max(echoes.fixed_m[best] - kSlideM, 0.f));
  const float people_mps = echoes.people_m[best] < horizon_m
                               ? (echoes.people_m[best] - kStandstillGapM) / kSecondsToContact
                               : aim.speed_mps;
  steering.speed_mps = std::max(
      0.f, std::min({aim.speed_mps, fixed_mps, people_mps, following_speed_mps(steering.course, seen)}));
  return steering;
}

}  // namespace wardsim::walking
