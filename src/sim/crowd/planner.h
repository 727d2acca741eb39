// Serves the walkers' requests for routes, detours and places to wait.
#pragma once

#include <vector>

#include "sim/crowd/router.h"
#include "sim/crowd/surroundings.h"
#include "sim/crowd/walker.h"

namespace wardsim::walking {

class Planner {
 public:
  /// `scene` must outlive it.
  Planner(const Floor& floor, const WaypointGraph& graph, const Scene& scene);

  /// The nearest place to the goal where the body fits, if that is near enough.
  std::optional<Vec2> end_for(const Goal& goal, float radius_m) const;
  /// For someone who faces no way in particular. It lasts until the next call.
  Path path_to(Vec2 from, const Goal& goal, float radius_m);

  /// Starts the walker on the shortest route to its `end`. False if there is none.
  bool set_off(Walker& walker, Route& route);
  void serve(BodyIndex self, Walker& walker, Route& route);

 private:
  void go_round(Walker& walker, Route& route);
  void wait_for_spot(BodyIndex self, Walker& walker, Route& route);
  void gather_standing(Vec2 centre);

  const Scene* scene_;
  Router router_;
  std::vector<Disc> standing_;
};

}  // namespace wardsim::walking
