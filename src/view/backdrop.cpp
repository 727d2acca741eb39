#include "view/backdrop.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "view/render/framing.h"
#include "view/render/interpolation.h"

namespace wardsim {
namespace {

/// Every visit in it is planned beforehand.
constexpr double kBackdropDayS = 3600;
constexpr float kDriftM = 5;
constexpr float kDriftPeriodS = 70;
constexpr float kBackdropEyeM = 1.62f;
/// The menu covers the left of the window, so the corridor's far end is put right of the middle.
constexpr float kBackdropTurnRad = 0.3f;

/// A stretch of the longest straight walk, which stops short of the entrance, where wards are busiest.
Segment drift_path(const Ward& ward) {
  Segment longest{ward.entrance.position, ward.entrance.apply(Vec2(0.1f, 0))};
  Vec2 offset{0};
  for (const Link& link : ward.graph.links) {
    const Waypoint& a = ward.graph.waypoints[link.a];
    const Waypoint& b = ward.graph.waypoints[link.b];
    const Segment walk{a.position, b.position};
    const auto merit = [&](const Segment& line) {
      return line.length() - 3 * distance_to(line, ward.entrance.position);
    };
    if (!a.two_way || !b.two_way || merit(walk) <= merit(longest)) continue;
    // Right of the lanes, so that staff pass at a distance, and on the side that the menu covers.
    offset = -left_of(walk.direction()) * std::min({0.8f, 0.55f * a.hit_radius_m, 0.55f * b.hit_radius_m});
    longest = walk;
  }
  const float entrance_m = glm::distance(longest.a, closest_point(longest, ward.entrance.position));
  const float from_m = std::max(entrance_m - 2.2f * kDriftM, 0.f);
  const float to_m = std::min(from_m + kDriftM, longest.length());
  const Vec2 start = longest.a + offset;
  return {start + longest.direction() * from_m, start + longest.direction() * to_m};
}

}  // namespace

Backdrop::Backdrop(const SessionSetup& setup)
    : coming_(std::async(std::launch::async,
                         [setup] {
                           return World(setup.stage, setup.seed,
                                        {setup.period.start_s, setup.period.start_s + kBackdropDayS});
                         })),
      path_(drift_path(setup.stage->ward)),
      before_{.time_s = setup.period.start_s},
      after_(before_) {}

Placement Backdrop::camera() const {
  const float phase = 2 * kPi * age_s_ / kDriftPeriodS;
  return {glm::mix(path_.a, path_.b, (1 - std::cos(phase + 0.6f)) / 2),
          heading_of(path_.direction()) + kBackdropTurnRad + 0.08f * std::sin(1.7f * phase)};
}

void Backdrop::advance(float dt_s) {
  age_s_ += dt_s;
  if (!world_) {
    if (coming_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    before_ = after_ = world_.emplace(coming_.get()).snapshot();
  }
  for (int ticks = clock_.advance(dt_s); ticks > 0; --ticks) {
    world_->place_observer(camera());
    world_->step();
    before_ = std::exchange(after_, world_->snapshot());
  }
}

Snapshot Backdrop::snapshot() const { return interpolate(before_, after_, clock_.share()); }

Viewpoint Backdrop::viewpoint(PixelSize pixels) const {
  const Placement at = camera();
  return eye_view(to_world(at.position, kBackdropEyeM), to_world(direction_of(at.heading_rad), 0), pixels);
}

}  // namespace wardsim
