#include "sim/crowd/crowd.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "sim/crowd/legs.h"
#include "sim/crowd/places.h"
#include "sim/crowd/plane.h"
#include "sim/crowd/walkers.h"

namespace wardsim {
namespace {

using walking::Errand;
using walking::Walker;

/// Someone who starts in a narrow place counts as this deep in it.
constexpr std::int32_t kStartingRank = 30;

}  // namespace

std::string_view name_of(WalkState state) {
  constexpr std::array<std::string_view, 13> kNames{
      "standing", "turning", "walking", "merging_on", "in_lane",    "merging_off", "avoiding",
      "approach", "pass",    "merge",   "waiting",    "giving_way", "driven"};
  return kNames.at(static_cast<std::size_t>(state));
}

Crowd::Crowd(const Floor& floor, const WaypointGraph& graph, const CrowdOptions& options)
    : walkers_(std::make_unique<walking::Walkers>(floor, graph, options.threads)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

WalkerId Crowd::add(const Placement& placement, float radius_m) {
  constexpr float kSettlingMps = 0.6f;
  constexpr float kSettledWithinS = 1.8f;
  const walking::Scene& scene = walkers_->scene();
  Walker walker{.body = {.radius_m = radius_m}, .heading = direction_of(placement.heading_rad)};
  walker.body.position = walking::vacant_place(placement.position, radius_m, scene.walls, scene.bodies)
                             .value_or(placement.position);
  walker.misplaced = placement.position - walker.body.position;
  walker.settling_mps = std::clamp(glm::length(walker.misplaced) / kSettledWithinS, kSettlingMps, 2.f);
  walker.stride = {.course = walker.heading, .face = walker.heading};
  walker.radar_range_m = walking::kRadarRangeM;
  const WalkerId id = walkers_->insert(walker);
  if (walker.misplaced != Vec2(0)) walkers_->wake(id);
  return id;
}

WalkerId Crowd::add_driven(const Placement& placement, float radius_m) {
  return walkers_->insert({.body = {.position = placement.position, .radius_m = radius_m},
                           .heading = direction_of(placement.heading_rad),
                           .errand = Errand::Driven,
                           .state = WalkState::Driven});
}

void Crowd::remove(WalkerId walker) { walkers_->erase(walker); }

bool Crowd::walk_to(WalkerId walker, const Goal& goal) {
  Walker& self = (*walkers_)[walker];
  assert(self.errand != Errand::Driven);
  self.goal = goal;
  self.arrived = false;
  self.awaits_spot = false;
  self.request = walking::Request::None;
  self.patience = {.rank = kStartingRank};
  self.overtaking = {};
  const std::optional<Vec2> end = walkers_->planner().end_for(goal, self.body.radius_m);
  self.end = end.value_or(goal.position);
  if (!end || !walkers_->planner().set_off(self, walkers_->route(walker))) {
    stop(walker);
    return false;
  }
  self.body.stands = false;
  self.body.goal = goal.position;
  self.body.claim = {kStartingRank, walker.index(), 0};
  self.body.wish = walking::unit_or(self.leg.to.position - self.body.position, self.heading);
  if (self.body.velocity == Vec2(0)) self.stride.course = self.body.wish;

  self.patience.since_plan_s = 1;  // If someone stands right in the way, it asks for a detour at once.
  set_speed(walker, goal.speed_mps);
  walkers_->wake(walker);
  return true;
}

void Crowd::set_speed(WalkerId walker, float speed_mps) {
  const float held_mps = std::clamp(speed_mps, 0.f, kTopSpeedMps);
  (*walkers_)[walker].body.speed_mps = held_mps;
  walkers_->allow_for_speed(held_mps);
}

void Crowd::stop(WalkerId walker) {
  Walker& self = (*walkers_)[walker];
  self.goal.heading_rad.reset();
  if (self.errand == Errand::None) return;
  walking::halt(self);
  walkers_->wake(walker);
}

void Crowd::turn_to(WalkerId walker, float heading_rad) {
  Walker& self = (*walkers_)[walker];
  self.goal.heading_rad = heading_rad;
  self.arrived = false;
  walking::halt(self);
  walkers_->wake(walker);
}

void Crowd::drive(WalkerId walker, const Placement& placement) {
  Walker& self = (*walkers_)[walker];
  assert(self.errand == Errand::Driven);
  const Vec2 step = placement.position - self.body.position;
  self.body.velocity = walking::at_most(step / kTickSeconds, kTopSpeedMps);
  self.body.position = placement.position;
  self.heading = direction_of(placement.heading_rad);
  walkers_->displace(walker);
}

void Crowd::step() { walkers_->step(); }

Placement Crowd::placement(WalkerId walker) const {
  const Walker& self = (*walkers_)[walker];
  return {self.body.position + self.misplaced, heading_of(self.heading)};
}

Vec2 Crowd::position(WalkerId walker) const {
  const Walker& self = (*walkers_)[walker];
  return self.body.position + self.misplaced;
}

Vec2 Crowd::velocity(WalkerId walker) const {
  const Walker& self = (*walkers_)[walker];
  return self.body.velocity - walking::unit_or(self.misplaced, Vec2(0)) * self.settling_mps;
}

WalkState Crowd::state(WalkerId walker) const {
  const Walker& self = (*walkers_)[walker];
  return self.misplaced == Vec2(0) ? self.state : WalkState::GivingWay;
}

bool Crowd::arrived(WalkerId walker) const { return (*walkers_)[walker].arrived; }

float Crowd::remaining_m(WalkerId walker) const {
  const Walker& self = (*walkers_)[walker];
  if (!self.has_goal()) return 0;
  return self.awaits_spot ? glm::distance(self.body.position, self.end) : self.remaining_m();
}

WalkerSketch Crowd::sketch(WalkerId walker) const {
  const Walker& self = (*walkers_)[walker];
  const Vec2 position = self.body.position;
  WalkerSketch sketch{.lane = {position, position}};
  if (self.errand != Errand::Walk) return sketch;
  const walking::Route& route = walkers_->route(walker);
  sketch.route.push_back(position);
  for (std::size_t i = self.leg.index; i < route.count; ++i) sketch.route.push_back(route.bends[i].position);
  const Vec2 aside = walking::right_of(walking::unit_or(self.leg.to.position - self.leg.from, self.heading)) *
                     self.leg.lane_m;
  sketch.lane = {self.leg.from + aside, self.leg.to.position + aside};
  // The rays that are tried first; the fan opens to 85 degrees when these are blocked.
  sketch.cone.push_back(position);
  for (int degrees = -20; degrees <= 20; degrees += 10) {
    const Vec2 ray =
        walking::turned(self.stride.course, direction_of(glm::radians(static_cast<float>(degrees))));
    sketch.cone.push_back(position + ray * std::min(self.radar_range_m, self.remaining_m()));
  }
  return sketch;
}

std::optional<float> Crowd::route_length_m(Vec2 from, Vec2 to) const {
  const walking::Path path = walkers_->planner().path_to(from, {.position = to}, kBodyRadiusM);
  if (path.empty()) return std::nullopt;
  return walking::walked_length_m(from, path);
}

std::optional<float> Crowd::first_heading_rad(Vec2 from, const Goal& goal, float radius_m) const {
  const walking::Path path = walkers_->planner().path_to(from, goal, radius_m);
  if (path.empty()) return std::nullopt;
  return heading_of(path.front().position - from);
}

bool Crowd::is_vacant(Vec2 position, float radius_m, std::optional<WalkerId> except) const {
  return walkers_->scene().bodies.is_vacant(position, radius_m, except ? except->index() : walking::kNobody);
}

}  // namespace wardsim
