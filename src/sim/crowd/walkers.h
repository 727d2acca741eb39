// Everyone on one floor, and the tick that steps them.
#pragma once

#include <cassert>
#include <optional>
#include <vector>

#include "sim/crowd/contacts.h"
#include "sim/crowd/planner.h"
#include "sim/crowd/team.h"

namespace wardsim::walking {

/// Only those who are awake cost anything. Each reads the scene as the last tick left it and writes only to
/// itself, so they can be stepped in any order, on any number of threads.
class Walkers {
 public:
  Walkers(const Floor& floor, const WaypointGraph& graph, unsigned threads);

  WalkerId insert(const Walker& walker);
  void erase(WalkerId id);
  /// Shows the others what an order has changed, and has the walker stepped until it stands again.
  void wake(WalkerId id);
  /// Shows the others a body that was moved from outside.
  void displace(WalkerId id);
  void allow_for_speed(float speed_mps);
  void step();

  Walker& operator[](WalkerId id) {
    assert(id.index() < walkers_.size() && walkers_[id.index()].errand != Errand::Removed);
    return walkers_[id.index()];
  }
  Route& route(WalkerId id) { return routes_[id.index()]; }
  const Scene& scene() const { return scene_; }
  Planner& planner() { return planner_; }

 private:
  /// What one thread scribbles on. Each has cache lines of its own.
  struct alignas(64) Desk {
    Surroundings seen;
    Contacts contacts;
  };

  void warn_those_near(const Body& body);
  void step_everyone();
  void step_share(unsigned member, std::size_t members);
  void step_one(BodyIndex index, Desk& desk);
  void publish();

  Scene scene_;
  Planner planner_;
  std::vector<Walker> walkers_;
  std::vector<Route> routes_;     ///< Apart from the walkers, since few ticks need them.
  std::vector<BodyIndex> awake_;  ///< Ascending.
  std::vector<BodyIndex> vacated_;
  std::vector<Desk> desks_;
  std::optional<Team> team_;
};

}  // namespace wardsim::walking
