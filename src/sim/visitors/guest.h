// One body that is not a worker's: it walks, holds a place, sits, gestures and speaks, as it is told to.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "sim/care/performance.h"
#include "sim/visitors/claims.h"
#include "sim/visitors/grounds.h"
#include "sim/visitors/manners.h"

namespace wardsim::visiting {

/// Visitors think this seldom; the crowd moves them in between.
constexpr Tick kThinkingTicks = 10;

struct BedState {
  bool is_empty = false;
  int callers = 0;  ///< Families on the ward for this patient.
};

/// What visitors and patients use during one tick.
struct Outing {
  const Stage& stage;
  const Manners& manners;
  const Grounds& grounds;
  Crowd& crowd;
  Claims& claims;
  Table<ZoneId, BedState>& beds;
  std::vector<Viewing>& viewings;
  Tick now = 0;

  double now_s() const { return to_seconds(now); }
};

/// What a guest is doing with their hands and voice.
struct Gesture {
  Performance performance;
  std::optional<AgentId> partner;    ///< Who is spoken to, and answers.
  std::optional<FixtureId> fixture;  ///< What it is done at.
};

class Guest {
 public:
  Guest(AgentId agent, float pace_mps) : agent_(agent), pace_mps_(pace_mps) {}

  void appear(const Outing& outing, const Placement& placement);
  void vanish(const Outing& outing);

  // A walk begins once the guest is on their feet. Each gives up the place that was held.
  void walk_near(const Outing& outing, Vec2 position, float radius_m);
  /// Holds the berth, goes there, and sits down if it is a seat.
  void take(const Outing& outing, const Berth& berth);
  /// Keeps to a nook, near any of `family` who already has one, and moves on if staff need it.
  void stand_by(const Outing& outing, std::span<const Guest> family);
  void let_go(const Outing& outing);
  /// Carries those out. Call it at every thought.
  void proceed(const Outing& outing);
  void slow_to(const Outing& outing, float share_of_pace) const;

  /// Logs the time from now until the berth is given up.
  void begin_viewing(const Outing& outing, PointId point);
  void begin(const Outing& outing, ActivityId activity, float duration_s, std::size_t variant = 0,
             std::optional<AgentId> partner = {}, std::optional<FixtureId> fixture = {});
  /// The hands come to rest by themselves.
  void drop_gesture() { gesture_.reset(); }
  void look_at(std::optional<Vec3> target) { gaze_ = target; }

  AgentId agent() const { return agent_; }
  std::optional<WalkerId> walker() const { return walker_; }
  const std::optional<Berth>& berth() const { return berth_; }
  const std::optional<Gesture>& gesture() const { return gesture_; }
  std::optional<Placement> destination() const;
  std::optional<Vec3> gaze() const { return gaze_; }
  bool has_arrived() const { return progress_ == Progress::Arrived; }
  /// There is no way to the goal, or a berth has been out of reach for too long.
  bool is_thwarted() const { return progress_ == Progress::Thwarted; }
  bool is_walking() const { return progress_ == Progress::Walking; }
  bool is_viewing() const { return viewing_.has_value(); }
  bool is_seated() const { return is_seated_; }

 private:
  enum class Progress { Rising, Walking, Arrived, Thwarted };

  bool holds_nook() const { return berth_ && berth_->rank == 0 && berth_->is_aside; }
  void set_off(const Outing& outing, const Goal& goal);

  AgentId agent_;
  float pace_mps_;
  std::optional<WalkerId> walker_;
  Goal goal_;
  Progress progress_ = Progress::Arrived;
  Tick on_feet_at_ = std::numeric_limits<Tick>::min();
  Tick gives_up_at_ = 0;
  bool is_seated_ = false;
  std::optional<Berth> berth_;
  std::optional<std::size_t> viewing_;
  std::optional<Gesture> gesture_;
  std::optional<Vec3> gaze_;
};

}  // namespace wardsim::visiting
