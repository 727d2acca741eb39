#include "sim/crowd/walkers.h"

#include <algorithm>

#include "sim/crowd/decision.h"
#include "sim/crowd/legs.h"
#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

/// With fewer walkers than this to a thread, meeting costs more than it saves.
constexpr std::size_t kWalkersPerThread = 400;

}  // namespace

Walkers::Walkers(const Floor& floor, const WaypointGraph& graph, unsigned threads)
    : scene_(floor), planner_(floor, graph, scene_), desks_(std::max(threads, 1U)) {}

WalkerId Walkers::insert(const Walker& walker) {
  auto index = static_cast<BodyIndex>(walkers_.size());
  if (vacated_.empty()) {
    walkers_.push_back(walker);
    routes_.emplace_back();
  } else {
    index = vacated_.back();
    vacated_.pop_back();
    walkers_[index] = walker;
  }
  scene_.bodies.insert(index, walker.body);
  warn_those_near(walker.body);
  return WalkerId(index);
}

void Walkers::erase(WalkerId id) {
  Walker& walker = (*this)[id];
  if (walker.awake) awake_.erase(std::ranges::lower_bound(awake_, id.index()));
  walker.errand = Errand::Removed;
  scene_.bodies.erase(id.index());
  vacated_.push_back(id.index());
}

void Walkers::wake(WalkerId id) {
  Walker& walker = (*this)[id];
  scene_.bodies.update(id.index(), walker.body);
  if (walker.awake) return;
  walker.awake = true;
  walker.body_gap_m = 0;
  awake_.insert(std::ranges::lower_bound(awake_, id.index()), id.index());
}

void Walkers::displace(WalkerId id) {
  const Body& body = (*this)[id].body;
  if (body.position != scene_.bodies[id.index()].position) warn_those_near(body);
  scene_.bodies.update(id.index(), body);
}

void Walkers::allow_for_speed(float speed_mps) {
  scene_.closing_m = std::max(scene_.closing_m, speed_mps * kPassingHurry * kTickSeconds);
}

/// A body has come from nowhere, so the gaps that others have measured no longer hold.
void Walkers::warn_those_near(const Body& body) {
  const float reach_m = body.radius_m + scene_.bodies.widest_radius_m() + kWidestKnownGapM;
  scene_.bodies.each_in(box_round(body.position, reach_m),
                        [&](BodyIndex index, const Body&) { walkers_[index].body_gap_m = 0; });
}

void Walkers::step() {
  if (awake_.empty()) return;
  ++scene_.tick;
  step_everyone();
  publish();
}

void Walkers::step_everyone() {
  const auto members = static_cast<unsigned>(std::min(desks_.size(), awake_.size() / kWalkersPerThread));
  if (members < 2) {
    step_share(0, 1);
    return;
  }
  if (!team_ || team_->size() < members)
    team_.emplace(members, [this, members](unsigned member) { step_share(member, members); });
  team_->run();
}

void Walkers::step_share(unsigned member, std::size_t members) {
  const std::size_t end = awake_.size() * (member + 1) / members;
  for (std::size_t i = awake_.size() * member / members; i < end; ++i) step_one(awake_[i], desks_[member]);
}

void Walkers::step_one(BodyIndex index, Desk& desk) {
  Walker& walker = walkers_[index];
  if (walker.misplaced != Vec2(0)) {
    walker.misplaced -= at_most(walker.misplaced, walker.settling_mps * kTickSeconds);
    return;
  }
  if (walker.errand == Errand::None) return;
  const bool is_its_turn = (index + scene_.tick) % kTicksPerDecision == 0;
  if (walker.has_goal() && (is_its_turn || walker.must_decide))
    decide(index, walker, routes_[index], scene_, desk.seen);
  move(index, walker, scene_, desk.contacts);
}

void Walkers::publish() {
  std::size_t kept = 0;
  for (const BodyIndex index : awake_) {
    Walker& walker = walkers_[index];
    scene_.bodies.update(index, walker.body);
    if (walker.request != Request::None) planner_.serve(index, walker, routes_[index]);
    walker.awake = walker.errand != Errand::None || walker.misplaced != Vec2(0);
    if (walker.awake) awake_[kept++] = index;
  }
  awake_.resize(kept);
}

}  // namespace wardsim::walking
