// What a walker alone knows: its goal, its place on the route, and what it last decided.
#pragma once

#include <cstdint>
#include <limits>

#include "base/tick.h"
#include "sim/crowd/body.h"
#include "sim/crowd/crowd.h"
#include "sim/crowd/route.h"

namespace wardsim::walking {

/// Walkers look round and decide on every fourth tick, each in its turn, and move on every tick.
constexpr int kTicksPerDecision = 4;
constexpr float kDecisionSeconds = kTicksPerDecision * kTickSeconds;

/// Nobody goes faster than this times the speed that they were given.
constexpr float kPassingHurry = 1.1f;

/// A walker never counts on more free room than this between itself and other people.
constexpr float kWidestKnownGapM = 0.8f;

enum class Errand : std::uint8_t {
  None,
  Walk,
  Park,  ///< It has a goal, but waits where it is until the spot or the way is free.
  Halt,  ///< Slowing to a stand, and turning if a heading is asked for.
  Driven,
  Removed,
};

/// Planning uses shared state, so a walker asks for it, and is served once everyone has moved.
enum class Request : std::uint8_t { None, Route, Detour, WaitingPlace };

/// The straight piece of the route that is being walked.
struct Leg {
  Vec2 from{0};
  Bend to;
  std::uint32_t index = 0;  ///< Of `to` in the Route.
  float lane_m = 0;         ///< Right of the line.
  bool had_lane = false;
  bool in_throng = false;
  bool lane_goes_on = true;  ///< The waypoint after `to` is in sight from the end of the lane.
  bool is_detour = false;
};

struct Overtaking {
  BodyIndex slower = kNobody;
  WalkState phase = WalkState::Walking;  ///< Approach, Pass or Merge while it lasts.
  float side = 1;                        ///< 1 on the right, -1 on the left.
};

struct Patience {
  std::int32_t rank = 0;
  float least_remaining_m = 0;
  float stalled_s = 0;                                         ///< Since it last came nearer its goal.
  float best_remaining_m = std::numeric_limits<float>::max();  ///< Giving way does not reset this one.
  float set_back_s = 0;  ///< Since it last bettered that by half a metre.
  bool has_insisted = false;
  float held_s = 0;           ///< How long it has hardly moved.
  float leading_s = 0;        ///< How long it has had the right of way, and made nothing of it.
  float yielding_s = 0;       ///< How long it has been giving way.
  float cornered_s = 0;       ///< How long it has wanted to, and not moved.
  float stepping_back_s = 0;  ///< What is left of it.
  float since_plan_s = 0;
  float retry_s = 0;        ///< How long it waits before it looks for a detour again.
  float standers_mark = 0;  ///< Changes when anyone who stands near by comes, goes or moves.
};

/// What the last decision asks of the legs.
struct Stride {
  Vec2 course{1, 0};
  Vec2 face{1, 0};
  float speed_mps = 0;
  bool docks = false;  ///< Steer for the exact end of the route on every tick.
};

struct Walker {
  Body body;  ///< As it will be after this tick.
  Vec2 heading{1, 0};
  float turn_radps = 0;
  Stride stride;
  float wall_gap_m = 0;  ///< No wall is nearer than this, so a shorter step needs no check.
  float body_gap_m = 0;  ///< Likewise for people.
  /// Someone added on top of another has its body at the nearest free place from the first, and is shown
  /// this far from it until it has stepped there.
  Vec2 misplaced{0};
  float settling_mps = 0;
  Errand errand = Errand::None;
  Request request = Request::None;
  WalkState state = WalkState::Standing;
  bool awake = false;
  bool must_decide = false;
  bool arrived = false;
  bool awaits_spot = false;

  Goal goal;
  Vec2 end{0};  ///< The nearest place to the goal where the body fits.
  Leg leg;
  float radar_range_m = 0;
  float traffic = 0;  ///< 1 while people come the other way; it fades when they stop coming.
  Overtaking overtaking;
  Patience patience;

  bool has_goal() const { return errand == Errand::Walk || errand == Errand::Park; }
  /// Whether it must stop on the very point, rather than pass near it.
  bool ends_exactly() const { return awaits_spot || goal.is_exact(); }
  float remaining_m() const { return glm::distance(body.position, leg.to.position) + leg.to.beyond_m; }
};

}  // namespace wardsim::walking
