// One person of the schedule, taking their steps tick by tick.
#pragma once

#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include "sim/care/itinerary.h"
#include "sim/care/journal.h"
#include "sim/care/performance.h"

namespace wardsim {

constexpr Tick kNever = std::numeric_limits<Tick>::max();

/// What a worker uses during one tick.
struct Shift {
  const Stage& stage;
  const CareSite& site;
  const Table<WorkerId, Person>& people;
  const std::vector<VisitPlan>& plans;  ///< In step with the journal's visits.
  Itineraries& itineraries;
  Crowd& crowd;
  Journal& journal;
  std::optional<WalkerId> observer;
  Tick now = 0;

  double now_s() const { return to_seconds(now); }
};

class StaffMember {
 public:
  StaffMember(WorkerId worker, const Random& random) : worker_(worker), random_(random) {}

  /// In order of time.
  void assign(std::size_t plan) { agenda_.push_back(plan); }

  /// Before the crowd moves: starts what is due, and sets the pace.
  void decide(const Shift& shift);
  /// After it has moved: records crossings and touches.
  void act(const Shift& shift);
  /// Until this tick the worker is off the ward.
  Tick wakes() const { return wakes_; }

  std::optional<WalkerId> walker() const { return walker_; }
  /// The patient being visited, while the worker is in the room.
  std::optional<ZoneId> patient() const { return is_inside_ ? zone_ : std::nullopt; }
  /// The plan of the visit under way.
  std::optional<std::size_t> visit() const { return under_way_ ? plan_ : std::nullopt; }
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
  bool take(const Shift& shift, const Skip& skip);
  bool take(const Shift& shift, const Appear& appear);
  bool take(const Shift& shift, Vanish step);
  bool take(const Shift& shift, BeginVisit step);

  void plan_ahead(const Shift& shift);
  bool is_watched(const Shift& shift) const;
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
  bool under_way_ = false;
  bool is_inside_ = false;
  std::optional<ZoneId> zone_;

  Steps steps_;
  bool step_begun_ = false;
  Tick wakes_ = std::numeric_limits<Tick>::min();
  std::optional<WalkerId> walker_;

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
