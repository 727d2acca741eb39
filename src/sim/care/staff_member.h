// One person of the schedule, taking their steps tick by tick.
#pragma once

#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include "sim/care/cart.h"
#include "sim/care/performance.h"
#include "sim/care/shift.h"

namespace wardsim {

constexpr Tick kNever = std::numeric_limits<Tick>::max();

class StaffMember {
 public:
  StaffMember(WorkerId worker, const Person& person, const Random& random);

  /// In order of time.
  void assign(std::size_t plan) { agenda_.push_back(plan); }
  /// Ahead of all others that are not yet begun. The worker must be in a visit, or have no more work.
  void assign_next(std::size_t plan);

  /// Before the crowd moves: starts what is due, and sets the pace.
  void decide(const Shift& shift);
  /// After it has moved: records crossings and touches.
  void act(const Shift& shift);
  /// Until this tick the worker is off the ward.
  Tick wakes() const { return wakes_; }

  std::optional<WalkerId> walker() const { return walker_; }
  /// Of the person, who is behind the middle of the walker while pushing a cart. They must be on the ward.
  Placement placement(const Crowd& crowd) const;
  const std::optional<Cart>& cart() const { return cart_; }
  /// The patient being visited, while the worker is in the room.
  std::optional<ZoneId> patient() const { return is_inside_ ? zone_ : std::nullopt; }
  /// The plan of the visit under way.
  std::optional<std::size_t> visit() const { return under_way_ ? plan_ : std::nullopt; }
  /// The first in the agenda that the worker has not yet turned to.
  std::optional<std::size_t> next_visit() const;
  /// The first slot of the visit under way that can still be changed.
  std::size_t open_slot() const { return open_slot_; }
  /// Whether this is the last tick in which it can.
  bool is_deciding() const;
  std::optional<Placement> destination() const;
  const Performance& performance() const { return performance_; }
  std::optional<SpotId> performance_spot() const { return performance_spot_; }
  /// What is being said by this worker, or to them by their patient.
  const std::vector<Utterance>& utterances() const { return utterances_; }
  bool wears_gloves() const { return gloves_; }
  bool wears_gown() const { return gown_; }

 private:
  // Each returns whether its step is done.
  bool take(const Shift& shift, Walk& walk);
  bool take(const Shift& shift, const Turn& turn) const;
  bool take(const Shift& shift, const Perform& step);
  bool take(const Shift& shift, const Fill& fill);
  bool take(const Shift& shift, FinishHands step) const;
  bool take(const Shift& shift, const Attend& attend);
  bool take(const Shift& shift, Proceed proceed);
  bool take(const Shift& shift, ParkCart step);
  bool take(const Shift& shift, TakeCart& step);
  bool take(const Shift& shift, const Appear& appear);
  bool take(const Shift& shift, Vanish step);
  bool take(const Shift& shift, BeginVisit step);

  void plan_ahead(const Shift& shift);
  bool meets_partner(const Shift& shift, double until_s) const;
  void hold_cart(const Shift& shift);
  float pace_mps(const Shift& shift, const Walk& walk) const;
  void fire_proximity_triggers(const Shift& shift, const Activity& activity);
  void begin(const Shift& shift, ActivityId activity, std::optional<SpotId> spot, float duration_s);
  void say(const Utterance& utterance);
  void watch_door(const Shift& shift, Walk& walk);
  void handle(const Shift& shift, Handling handling);
  void record(const Shift& shift, TouchKind kind, std::string zone, TouchScene scene) const;

  WorkerId worker_;
  Random random_;
  std::deque<std::size_t> agenda_;
  std::optional<std::size_t> plan_;
  std::size_t open_slot_ = 0;
  std::optional<ZoneId> zone_;
  bool under_way_ = false;
  bool is_inside_ = false;
  bool is_watched_ = false;

  bool step_begun_ = false;
  Steps steps_;
  Tick wakes_ = std::numeric_limits<Tick>::min();
  std::optional<WalkerId> walker_;
  std::optional<Cart> cart_;

  Performance performance_{.end = std::numeric_limits<Tick>::min()};
  ActivityId performance_activity_;
  std::optional<SpotId> performance_spot_;
  std::size_t variant_ = 0;  ///< Which lines the next performance says.
  std::size_t triggers_fired_ = 0;
  std::vector<Utterance> utterances_;
  bool gloves_ = false;
  bool gown_ = false;
};

}  // namespace wardsim
