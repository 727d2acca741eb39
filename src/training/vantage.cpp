#include "training/vantage.h"

#include <algorithm>

#include "training/gaze.h"

namespace wardsim {
namespace {

/// 0 beyond `reach_m`, rising to 1 at no distance.
float nearness(float distance_m, float reach_m) { return std::max(1 - distance_m / reach_m, 0.f); }

}  // namespace

std::optional<Vec2> Vantages::choose(const Placement& subject, Vec2 observer, std::optional<Vec2> held,
                                     std::span<const Walking> people) const {
  constexpr int kBearings = 24;
  constexpr float kWorthMoving = 0.7f;
  std::optional<Vec2> best;
  float best_cost = std::numeric_limits<float>::max();
  const auto consider = [&](Vec2 place, float bonus) {
    const std::optional<float> price = cost(place, subject, observer, people);
    if (!price || *price - bonus >= best_cost) return;
    best = place;
    best_cost = *price - bonus;
  };
  if (held) consider(*held, kWorthMoving);
  for (const float radius_m : {1.5f, 1.9f, 2.3f, 2.7f, 3.2f})
    for (int i = 0; i < kBearings; ++i)
      consider(subject.apply(direction_of(2 * kPi * i / kBearings) * radius_m), 0);
  return best;
}

std::optional<float> Vantages::cost(Vec2 place, const Placement& subject, Vec2 observer,
                                    std::span<const Walking> people) const {
  constexpr float kElbowRoomM = kBodyRadiusM + 0.06f;
  const float clearance_m = walls_.clearance_m(place, 1);
  if (clearance_m < kElbowRoomM || !walls_.on_floor(place)) return std::nullopt;
  if (!obstacles_->is_clear(to_world(place, kEyeHeightM), subject.model_to_world({0, 1.12f, 0.3f})))
    return std::nullopt;

  const Vec2 away = place - subject.position;
  const float bearing_rad = std::abs(wrap_angle(heading_of(away) - subject.heading_rad));
  // Beside someone at a wall is where everyone walks, so they are watched from across the way.
  const bool faces_wall = !obstacles_->is_clear(to_world(subject.position, kEyeHeightM),
                                                subject.model_to_world({0, kEyeHeightM, 0.7f}));
  float price = 0.7f * std::abs(glm::length(away) - 2) + 0.12f * glm::distance(place, observer) +
                0.8f * std::abs(clearance_m - 0.5f) +
                2 * std::max(bearing_rad - glm::radians(faces_wall ? 125.f : 80.f), 0.f);
  for (const Doorway& doorway : ward_->doorways)
    if (doorway.kind == OpeningKind::Door)
      price += 5 * nearness(glm::distance(place, doorway.span.middle()), 1.4f);
  for (const Spot& spot : ward_->spots)
    price += 2 * nearness(glm::distance(place, spot.placement.position), 0.6f);
  for (const Walking& person : people) {
    const Segment way{person.placement.position, person.heading_for.value_or(person.placement).position};
    price += 6 * nearness(glm::distance(place, way.b), 0.9f) + 3 * nearness(distance_to(way, place), 1.1f);
  }
  return price;
}

}  // namespace wardsim
