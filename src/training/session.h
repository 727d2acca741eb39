// One trainee's time on the ward: their body, what they could see, what they recorded, and how they did.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "sim/world.h"
#include "training/records/results.h"
#include "training/setup.h"
#include "training/trainee.h"

namespace wardsim {

struct Entry {
  AgentId worker;
  Moments moments;
  HygieneAction action = HygieneAction::Missed;
  std::optional<Role> role;
  std::optional<bool> gloves;
};

class SafetyRound;

class Session {
 public:
  /// The trainee starts near a visit that is about to begin, or at the first room of a safety round.
  explicit Session(const SessionSetup& setup);
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  /// One tick. Does nothing once the time is up.
  void step(const Controls& controls);
  /// While the ward is held, a step moves only the trainee, and takes no time.
  void hold(bool held);
  bool is_held() const;
  double remaining_s() const;
  bool time_is_up() const;

  const SessionSetup& setup() const;
  Mode mode() const;
  const World& world() const;
  const Snapshot& snapshot() const;
  Gaze gaze() const;

  /// Walks after a worker, however far off, stands where their hands show, and keeps looking at them.
  void follow(AgentId worker);
  void stop_following();
  std::optional<AgentId> followed() const;
  /// Sets off for a point of the plan. False if there is no way there.
  bool walk_to(Vec2 point);
  std::optional<Vec2> destination() const;

  /// Whoever is under the crosshair, unless they are in bed.
  std::optional<AgentId> aimed_at() const;
  /// The worker who is followed, or else the one whose hands were last in view.
  std::optional<AgentId> watched() const;
  /// Whether no wall or furniture lies between the trainee's eye and a point.
  bool in_sight(Vec3 point) const;
  /// The worker whose visit is most worth walking to.
  std::optional<AgentId> nearest_visit() const;

  void submit(const Entry& entry);
  /// The entry keeps its time.
  void amend(std::size_t index, const Entry& entry);
  void remove(std::size_t index);
  /// Takes back the last entry, if there is one.
  void undo();
  const std::vector<Observation>& observations() const;

  /// Null unless this is a safety round.
  const SafetyRound* round() const;
  /// In a safety round: flags an item of the snapshot, or takes its flag back.
  void toggle_flag(const WardItem& item);
  /// Goes up with every change to the entries or the flags.
  int revision() const;

  /// The grades as they would be if nothing more were touched.
  Results standing() const;
  /// Ends the session, early or not, and grades it.
  Results finish();
  /// For the replay.
  std::string recording() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
