#include "crowd_scenes/audit.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/tick.h"

namespace wardsim {

Audit::Audit(const Floor& floor, std::size_t people, double grace_s)
    : records_(people), free_m_(people, 0), grace_ticks_(static_cast<int>(to_ticks(grace_s))) {
  const auto add = [&](const Polygon& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) edges_.push_back(edge_of(ring, i));
  };
  for (const FloorPart& part : floor.parts) {
    add(part.outline);
    std::ranges::for_each(part.holes, add);
  }
}

void Audit::watch(std::span<const Sighting> sightings) {
  for (const Sighting& sighting : sightings) watch_one(sighting);
  if (grace_ticks_-- > 0) return;
  for (const Sighting& sighting : sightings) watch_walls(sighting);
  watch_pairs(sightings);
}

void Audit::watch_one(const Sighting& sighting) {
  Record& record = records_[sighting.person];
  const Vec2 position = sighting.placement.position;
  if (record.sightings++ > 0) {
    const float step_m = glm::distance(position, record.last.position);
    record.walked_m += step_m;
    free_m_[sighting.person] -= step_m;
    fastest_mps = std::max(fastest_mps, step_m / kTickSeconds);
    if (sighting.speed_mps > 0 && grace_ticks_ <= 0)
      most_speed_share = std::max(most_speed_share, step_m / kTickSeconds / sighting.speed_mps);
    watch_heading(record, wrap_angle(sighting.placement.heading_rad - record.last.heading_rad));
  }
  record.last = sighting.placement;
  if (sighting.speed_mps == 0 || record.sightings == 1 || glm::distance(position, record.stay) >= 0.5f) {
    record.stay = position;
    record.stay_s = 0;
  }
  record.stay_s += kTickSeconds;
  record.longest_stay_s = std::max(record.longest_stay_s, record.stay_s);
  if (sighting.speed_mps > 0) person_seconds += kTickSeconds;
}

void Audit::watch_heading(Record& record, float turn_rad) {
  fastest_turn_degps = std::max(fastest_turn_degps, glm::degrees(std::abs(turn_rad)) / kTickSeconds);
  if (turn_rad * record.swing_rad < 0) {
    if (std::abs(record.swing_rad) > glm::radians(5.f) && record.swing_ticks * kTickSeconds < 0.4f)
      ++twitches;
    record.swing_rad = 0;
    record.swing_ticks = 0;
  }
  record.swing_rad += turn_rad;
  ++record.swing_ticks;
}

void Audit::watch_walls(const Sighting& sighting) {
  float& free_m = free_m_[sighting.person];
  if (free_m > 0) return;
  free_m = std::numeric_limits<float>::max();
  for (const Segment& edge : edges_)
    free_m = std::min(free_m, distance_to(edge, sighting.placement.position) - sighting.radius_m);
  deepest_in_wall_m = std::max(deepest_in_wall_m, -free_m);
}

void Audit::watch_pairs(std::span<const Sighting> sightings) {
  // A sweep along a slant, so that no corridor lies square to it.
  const auto place = [](const Sighting& sighting) {
    return glm::dot(sighting.placement.position, Vec2(0.6f, 0.8f));
  };
  in_order_.assign(sightings.begin(), sightings.end());
  std::ranges::sort(in_order_, {}, place);
  float widest_m = 0;
  for (const Sighting& sighting : in_order_) widest_m = std::max(widest_m, sighting.radius_m);
  for (auto a = in_order_.begin(); a != in_order_.end(); ++a) {
    for (auto b = a + 1; b != in_order_.end() && place(*b) - place(*a) < a->radius_m + widest_m; ++b) {
      const float overlap_m =
          a->radius_m + b->radius_m - glm::distance(a->placement.position, b->placement.position);
      deepest_overlap_m = std::max(deepest_overlap_m, overlap_m);
      if (overlap_m > kAllowedOverlapM)
        records_[a->person].overlapped = records_[b->person].overlapped = true;
    }
  }
}

int Audit::ever_overlapping() const {
  return static_cast<int>(std::ranges::count(records_, true, &Record::overlapped));
}

int Audit::ever_stuck() const {
  return static_cast<int>(
      std::ranges::count_if(records_, [](const Record& record) { return record.longest_stay_s >= 10; }));
}

}  // namespace wardsim
