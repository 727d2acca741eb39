#include "sim/crowd/crowd.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "sim/crowd/decision.h"
#include "sim/crowd/legs.h"
#include "sim/crowd/places.h"
#include "sim/crowd/plane.h"
#include "sim/crowd/planner.h"
#include "sim/crowd/team.h"

namespace wardsim {
namespace {

/// With fewer walkers than this to a thread, meeting costs more than it saves.
constexpr std::size_t kWalkersPerThread = 400;
/// How far from a spot that lies too near a wall a walker may stand instead.
constexpr float kSpotSlackM = 0.4f;
/// Someone who starts in a narrow place counts as this deep in it.
constexpr std::int32_t kStartingRank = 30;

/// What one thread scribbles on. Each has cache lines of its own.
struct alignas(64) Desk {
  Surroundings seen;
  Contacts contacts;
};

bool has_goal(const Walker& walker) { return walker.errand == Errand::Walk || walker.errand == Errand::Park; }

}  // namespace

struct Crowd::Parts {
  Parts(const Floor& floor, const WaypointGraph& graph, unsigned threads)
      : scene(floor), planner(floor, graph, scene), desks(std::max(threads, 1U)) {}

  WalkerId insert(const Walker& walker) {
    auto index = static_cast<BodyIndex>(walkers.size());
    if (vacated.empty()) {
      walkers.push_back(walker);
      routes.emplace_back();
      awake.reserve(walkers.capacity());
    } else {
      index = vacated.back();
      vacated.pop_back();
      walkers[index] = walker;
    }
    scene.bodies.insert(index, walker.body);
    warn_those_near(walker.body);
    return WalkerId(index);
  }

  /// A body has come from nowhere, so the gaps that others have measured no longer hold.
  void warn_those_near(const Body& body) {
    const float reach_m = body.radius_m + scene.bodies.widest_radius_m() + kWidestKnownGapM;
    scene.bodies.each_in(box_round(body.position, reach_m),
                         [&](BodyIndex index, const Body&) { walkers[index].body_gap_m = 0; });
  }

  Walker& operator[](WalkerId id) {
    assert(id.index() < walkers.size() && walkers[id.index()].errand != Errand::Removed);
    return walkers[id.index()];
  }

  /// Shows the others what an order has changed, and has the walker stepped from now on.
  void wake(WalkerId id) {
    Walker& walker = (*this)[id];
    scene.bodies.update(id.index(), walker.body);
    if (walker.awake) return;
    walker.awake = true;
    walker.body_gap_m = 0;
    awake.insert(std::ranges::lower_bound(awake, id.index()), id.index());
  }

  std::optional<Vec2> end_for(const Goal& goal, float radius_m) {
    return planner.router().room_near(goal.position, radius_m,
                                      goal.is_exact() ? kSpotSlackM : goal.radius_m - 0.01f);
  }

  Path path_to(Vec2 from, const Goal& goal, float radius_m) {
    const std::optional<Vec2> end = end_for(goal, radius_m);
    return end ? planner.router().shortest({from, *end, radius_m}, Vec2(0)) : Path();
  }

  void step_one(BodyIndex index, Desk& desk) {
    Walker& walker = walkers[index];

    if (walker.misplaced != Vec2(0)) {
      walker.misplaced -= at_most(walker.misplaced, walker.settling_mps * kTickSeconds);
      return;
    }
    if (walker.errand == Errand::None) return;
    const bool is_turn = (index + scene.tick) % kTicksPerDecision == 0;
    if (has_goal(walker) && (is_turn || walker.must_decide))
      decide(index, walker, routes[index], scene, desk.seen);
    move(index, walker, scene, desk.contacts);
  }

  void step_share(unsigned member, std::size_t members) {
    const std::size_t end = awake.size() * (member + 1) / members;
    for (std::size_t i = awake.size() * member / members; i < end; ++i) step_one(awake[i], desks[member]);
  }

  void step_everyone() {
    if (desks.size() == 1 || awake.size() < 2 * kWalkersPerThread) {
      step_share(0, 1);
      return;
    }
    if (!team) {
      const auto members = static_cast<unsigned>(std::min(desks.size(), awake.size() / kWalkersPerThread));
      team.emplace(members, [this, members](unsigned member) { step_share(member, members); });
    }
    team->run();
  }

  void publish() {
    std::size_t kept = 0;
    for (const BodyIndex index : awake) {
      Walker& walker = walkers[index];
      scene.bodies.update(index, walker.body);
      if (walker.request != Request::None) planner.serve(index, walker, routes[index]);
      walker.awake = walker.errand != Errand::None || walker.misplaced != Vec2(0);
      if (walker.awake) awake[kept++] = index;
    }
    awake.resize(kept);
  }

  Scene scene;
  Planner planner;
  std::vector<Walker> walkers;
  std::vector<Route> routes;     ///< Apart from the walkers, since few ticks need them.
  std::vector<BodyIndex> awake;  ///< Ascending.
  std::vector<BodyIndex> vacated;
  float top_speed_mps = 0;

  std::vector<Desk> desks;
  std::optional<Team> team;
};

std::string_view name_of(WalkState state) {
  constexpr std::array<std::string_view, 13> kNames{
      "standing", "turning", "walking", "merging_on", "in_lane",    "merging_off", "avoiding",
      "approach", "pass",    "merge",   "waiting",    "giving_way", "driven"};
  return kNames.at(static_cast<std::size_t>(state));
}

Crowd::Crowd(const Floor& floor, const WaypointGraph& graph, const CrowdOptions& options)
    : parts_(std::make_unique<Parts>(floor, graph, options.threads)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

WalkerId Crowd::add(const Placement& placement, float radius_m) {
  constexpr float kSettlingMps = 0.6f;
  constexpr float kSettledWithinS = 1.8f;
  const Scene& scene = parts_->scene;
  Walker walker{.body = {.radius_m = radius_m}, .heading = direction_of(placement.heading_rad)};
  walker.body.position =
      vacant_place(placement.position, radius_m, scene.walls, scene.bodies).value_or(placement.position);
  walker.misplaced = placement.position - walker.body.position;
  walker.settling_mps = std::clamp(glm::length(walker.misplaced) / kSettledWithinS, kSettlingMps, 2.f);
  walker.stride = {.course = walker.heading, .face = walker.heading};
  walker.radar_range_m = kRadarRangeM;
  const WalkerId id = parts_->insert(walker);
  if (walker.misplaced != Vec2(0)) parts_->wake(id);
  return id;
}

WalkerId Crowd::add_driven(const Placement& placement, float radius_m) {
  return parts_->insert({.body = {.position = placement.position, .radius_m = radius_m},
                         .heading = direction_of(placement.heading_rad),
                         .errand = Errand::Driven,
                         .state = WalkState::Driven});
}

void Crowd::remove(WalkerId walker) {
  Walker& leaver = (*parts_)[walker];
  if (leaver.awake) parts_->awake.erase(std::ranges::lower_bound(parts_->awake, walker.index()));
  leaver.errand = Errand::Removed;
  parts_->scene.bodies.erase(walker.index());
  parts_->vacated.push_back(walker.index());
}

bool Crowd::walk_to(WalkerId walker, const Goal& goal) {
  Walker& self = (*parts_)[walker];
  assert(self.errand != Errand::Driven);
  self.goal = goal;
  self.arrived = false;
  self.awaits_spot = false;
  self.request = Request::None;
  self.patience = {.rank = kStartingRank};
  self.overtaking = {};
  const std::optional<Vec2> end = parts_->end_for(goal, self.body.radius_m);
  self.end = end.value_or(goal.position);
  if (!end || !parts_->planner.set_off(self, parts_->routes[walker.index()])) {
    stop(walker);
    return false;
  }
  self.body.stands = false;
  self.body.claim = {kStartingRank, walker.index(), 0};
  self.body.wish = unit_or(self.leg.to.position - self.body.position, self.heading);
  if (self.body.velocity == Vec2(0)) self.stride.course = self.body.wish;
  self.must_decide = true;
  set_speed(walker, goal.speed_mps);
  parts_->wake(walker);
  return true;
}

void Crowd::set_speed(WalkerId walker, float speed_mps) {
  const float held_mps = std::clamp(speed_mps, 0.f, kTopSpeedMps);
  (*parts_)[walker].body.speed_mps = held_mps;
  parts_->top_speed_mps = std::max(parts_->top_speed_mps, held_mps);
}

void Crowd::stop(WalkerId walker) {
  Walker& self = (*parts_)[walker];
  self.goal.heading_rad.reset();
  if (self.errand == Errand::None) return;
  halt(self);
  parts_->wake(walker);
}

void Crowd::turn_to(WalkerId walker, float heading_rad) {
  Walker& self = (*parts_)[walker];
  self.goal.heading_rad = heading_rad;
  self.arrived = false;
  halt(self);
  parts_->wake(walker);
}

void Crowd::drive(WalkerId walker, const Placement& placement) {
  Walker& self = (*parts_)[walker];
  assert(self.errand == Errand::Driven);
  const Vec2 step = placement.position - self.body.position;
  self.body.velocity = at_most(step / kTickSeconds, kTopSpeedMps);
  self.body.position = placement.position;
  self.heading = direction_of(placement.heading_rad);
  parts_->scene.bodies.update(walker.index(), self.body);
  if (step != Vec2(0)) parts_->warn_those_near(self.body);
}

void Crowd::step() {
  Parts& parts = *parts_;
  if (parts.awake.empty()) return;
  ++parts.scene.tick;
  parts.scene.closing_m = parts.top_speed_mps * kPassingHurry * kTickSeconds;
  parts.step_everyone();

  parts.publish();
}

Placement Crowd::placement(WalkerId walker) const {
  const Walker& self = (*parts_)[walker];
  return {self.body.position + self.misplaced, heading_of(self.heading)};
}

Vec2 Crowd::position(WalkerId walker) const {
  const Walker& self = (*parts_)[walker];
  return self.body.position + self.misplaced;
}

Vec2 Crowd::velocity(WalkerId walker) const {
  const Walker& self = (*parts_)[walker];
  return self.body.velocity - unit_or(self.misplaced, Vec2(0)) * self.settling_mps;
}

WalkState Crowd::state(WalkerId walker) const {
  const Walker& self = (*parts_)[walker];
  return self.misplaced == Vec2(0) ? self.state : WalkState::GivingWay;
}

bool Crowd::arrived(WalkerId walker) const { return (*parts_)[walker].arrived; }

float Crowd::remaining_m(WalkerId walker) const {
  const Walker& self = (*parts_)[walker];
  if (!has_goal(self)) return 0;
  return self.awaits_spot ? glm::distance(self.body.position, self.end) : self.remaining_m();
}

WalkerSketch Crowd::sketch(WalkerId walker) const {
  const Walker& self = (*parts_)[walker];
  const Vec2 position = self.body.position;
  WalkerSketch sketch{.lane = {position, position}};
  if (self.errand != Errand::Walk) return sketch;
  const Route& route = parts_->routes[walker.index()];
  sketch.route.push_back(position);
  for (std::size_t i = self.leg.index; i < route.count; ++i) sketch.route.push_back(route.bends[i].position);
  const Vec2 aside = right_of(unit_or(self.leg.to.position - self.leg.from, self.heading)) * self.leg.lane_m;
  sketch.lane = {self.leg.from + aside, self.leg.to.position + aside};
  // The rays that are tried first; the fan opens to 85 degrees when these are blocked.
  sketch.cone.push_back(position);
  for (int degrees = -20; degrees <= 20; degrees += 10) {
    const Vec2 ray = turned(self.stride.course, direction_of(glm::radians(static_cast<float>(degrees))));
    sketch.cone.push_back(position + ray * std::min(self.radar_range_m, self.remaining_m()));
  }
  return sketch;
}

std::optional<float> Crowd::route_length_m(Vec2 from, Vec2 to) const {
  const Path path = parts_->path_to(from, {.position = to}, kBodyRadiusM);
  if (path.empty()) return std::nullopt;
  return walked_length_m(from, path);
}

std::optional<float> Crowd::first_heading_rad(Vec2 from, const Goal& goal, float radius_m) const {
  const Path path = parts_->path_to(from, goal, radius_m);
  if (path.empty()) return std::nullopt;
  return heading_of(path.front().position - from);
}

bool Crowd::is_vacant(Vec2 position, float radius_m) const {
  return parts_->scene.bodies.is_vacant(position, radius_m);
}

}  // namespace wardsim
