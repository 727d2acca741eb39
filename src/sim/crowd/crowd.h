// Movement space: people who find their way over a floor and past each other. docs/walking.md explains how.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/geometry.h"
#include "base/id.h"
#include "model/floor/floor.h"
#include "model/floor/waypoint_graph.h"

namespace wardsim {

namespace walking {
class Walkers;
}

/// A sprint. Speeds are held to it.
constexpr float kTopSpeedMps = 8;

/// Reused after Crowd::remove().
using WalkerId = Id<struct WalkerTag>;

enum class WalkState : std::uint8_t {
  Standing,
  Turning,     ///< On the spot.
  Walking,     ///< On the path itself, where there is no room for lanes.
  MergingOn,   ///< From the path to the lane.
  InLane,      ///< Half a shoulder width right of the path.
  MergingOff,  ///< From the lane back to the path.
  Avoiding,    ///< Someone is in the radar cone.
  Approach,    ///< The three phases of overtaking.
  Pass,
  Merge,
  Waiting,    ///< In a queue, or for a spot that is taken.
  GivingWay,  ///< Stepping aside or back for someone.
  Driven,     ///< Moved from outside, as the trainee is.
};

/// As tracks.csv spells it, such as "in_lane".
std::string_view name_of(WalkState state);

struct Goal {
  Vec2 position{0};
  float speed_mps = 1.3f;
  /// Makes the goal a spot: the walker stops within 2 cm of it and turns to face this way. While someone else
  /// stands there, the walker waits near by.
  std::optional<float> heading_rad;
  /// Without a heading, the walker has arrived once this close, and then slows to a halt.
  float radius_m = 0.5f;

  /// Whether the walker must stop on the very point, rather than come near it.
  bool is_exact() const { return heading_rad || radius_m < 0.15f; }
};

/// What the debug overlay draws for one walker.
struct WalkerSketch {
  std::vector<Vec2> route;  ///< From the walker to its goal; empty if it has none.
  Segment lane;             ///< The line that it is steering for.
  Polygon cone;             ///< Its radar, tip first; empty while it stands.
};

struct CrowdOptions {
  /// Large crowds are stepped on this many threads. The result does not depend on it.
  unsigned threads = 1;
};

/// Everyone on foot on one floor. Bodies are discs. One thread at a time may call it, const members included.
class Crowd {
 public:
  /// Keeps no reference to its arguments. `graph` is from build_waypoint_graph().
  Crowd(const Floor& floor, const WaypointGraph& graph, const CrowdOptions& options = {});
  Crowd(Crowd&& other) noexcept;
  Crowd& operator=(Crowd&& other) noexcept;
  ~Crowd();

  /// Someone standing. People who are added on top of each other, or of a wall, step apart.
  WalkerId add(const Placement& placement, float radius_m = kBodyRadiusM);
  /// A body that only drive() moves. The others walk round it.
  WalkerId add_driven(const Placement& placement, float radius_m = kBodyRadiusM);
  void remove(WalkerId walker);

  /// Replaces any earlier goal, without a break in the walk. False if there is no route: the walker stops.
  bool walk_to(WalkerId walker, const Goal& goal);
  /// Cheap enough for every tick.
  void set_speed(WalkerId walker, float speed_mps);
  /// Drops the goal and slows to a halt. Nobody is pushed off the place where they stand.
  void stop(WalkerId walker);
  /// Stops, and turns on the spot. arrived() tells when that is done.
  void turn_to(WalkerId walker, float heading_rad);
  /// Where a driven body is now. Call it before step().
  void drive(WalkerId walker, const Placement& placement);

  /// One tick of kTickSeconds. Nearly free while everyone stands.
  void step();

  Placement placement(WalkerId walker) const;
  /// Cheaper than placement().
  Vec2 position(WalkerId walker) const;
  Vec2 velocity(WalkerId walker) const;
  WalkState state(WalkerId walker) const;
  /// Whether the last walk_to() or turn_to() is complete.
  bool arrived(WalkerId walker) const;
  /// What is left to walk to the goal's position; 0 without a goal. Cheap enough for every tick.
  float remaining_m(WalkerId walker) const;
  WalkerSketch sketch(WalkerId walker) const;

  /// How far a lone walker would walk; nothing if there is no route.
  std::optional<float> route_length_m(Vec2 from, Vec2 to) const;
  /// The heading on which someone would set off for the goal; nothing if there is no route.
  std::optional<float> first_heading_rad(Vec2 from, const Goal& goal, float radius_m = kBodyRadiusM) const;
  /// Whether a body could be added here without touching another.
  bool is_vacant(Vec2 position, float radius_m = kBodyRadiusM, std::optional<WalkerId> except = {}) const;

 private:
  std::unique_ptr<walking::Walkers> walkers_;
};

}  // namespace wardsim
