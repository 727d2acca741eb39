// One person of a drill: what they know, what they mean to do, and how they are getting on.
#pragma once

#include <optional>
#include <vector>

#include "base/random.h"
#include "base/tick.h"
#include "sim/drill/conveyance.h"
#include "sim/drill/drill_result.h"
#include "sim/drill/way_finder.h"

namespace wardsim::evacuation {

/// Each person thinks three times a second, in turn, and checks their way more often.
constexpr Tick kTicksPerThought = 10;
constexpr float kThoughtS = kTicksPerThought * kTickSeconds;
constexpr Tick kTicksPerGlance = 3;

/// A patient's bed or chair.
struct Haul {
  Conveyance conveyance;
  Placement pose;
  std::vector<WalkerId> bodies;  ///< For the first circles of its hull. A bed at home is a hole in the floor.
  bool has_left = false;
  std::vector<Placement> poses;  ///< Empty unless it is under way.
  std::size_t next = 0;
  float speed_mps = 0;
  Tick set_off = 0;  ///< The earlier has the right of way.
  Tick blocked_for = 0;

  bool is_rolling() const { return has_left && !poses.empty(); }
  /// Where its way ends.
  const Placement& last_pose() const { return poses.empty() ? pose : poses.back(); }
  Hull last_hull() const { return conveyance.hull_at(last_pose()); }
};

/// What a route was planned on. It is planned again when one of these no longer holds.
struct Grounds {
  Tick at = 0;
  int barriers = 0;
  float hazard_m = 0;
  float held_s = 0;
  std::optional<Tick> doubt;  ///< When someone who chose badly realises it.
  float shelter = 0;          ///< The level where someone trapped waits.
};

struct Evacuee {
  AgentId id;
  const Participant* who = nullptr;
  Random random;
  float calm_mps = 0;
  float nerve = 0;  ///< The emergency level at which they take it seriously.

  std::optional<WalkerId> walker;  ///< Absent in a bed or chair, behind one, and outside.
  Placement placement;             ///< Its heading is up to date only without a walker.
  std::optional<CellIndex> cell;   ///< Where a route would start, as of the last thought.

  float emergency = 0;
  float told = 0;  ///< The level that someone else has passed on.
  bool aware = false;
  Intent intent = Intent::Routine;
  Tick since = 0;
  Tick until = 0;  ///< For an intent that ends by itself.

  Way way;
  std::size_t next = 0;           ///< Of its corners.
  std::optional<Placement> spot;  ///< Where it ends, if exactly.
  Grounds grounds;

  std::optional<AgentId> leader;
  std::optional<AgentId> patient;
  std::optional<AgentId> fetcher;
  std::optional<AgentId> makes_way_for;
  Vec2 stood_at{0};  ///< Before making way.

  // A patient's.
  std::optional<Haul> haul;
  float prepared_s = 0;
  bool is_up = false;
  std::optional<int> stuck_in;  ///< The Premises::situation() in which no way was found for the wheels.

  Escape escape;

  void intend(Intent new_intent, Tick now, double for_s = 0) {
    intent = new_intent;
    since = now;
    until = now + to_ticks(for_s);
  }
  Vec2 position() const { return placement.position; }
  Vec2 destination() const { return way.corners.empty() ? position() : way.corners.back(); }
  bool is_on_the_way_out() const {
    return intent == Intent::Leaving || intent == Intent::Following || intent == Intent::Escorting;
  }
};

}  // namespace wardsim::evacuation
