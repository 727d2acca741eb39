// Everyone on foot who is not staff: families of visitors, and patients who get up for a walk. They touch
// nothing that the hygiene rules know of. docs/visitors.md gives the model.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/tick.h"
#include "sim/crowd/crowd.h"
#include "sim/roster.h"

namespace wardsim {

/// Someone in the crowd.
struct Pedestrian {
  AgentId agent;
  WalkerId walker;
  std::optional<Placement> destination;  ///< Where the present walk ends.
};

/// One visitor's time at one point of interest.
struct Viewing {
  AgentId agent;
  PointId point;
  int rank = 1;  ///< Of the place, among the point's own; 1 is the best.
  Vec2 position{0};
  double arrive_s = 0;
  std::optional<double> leave_s;  ///< Absent while it lasts.
};

class Visitors {
 public:
  /// Appends the period's visitors to `roster`, which must hold the patients. The stage and the crowd must
  /// outlive it. The first people come up to five minutes before the period.
  Visitors(const Stage& stage, Crowd& crowd, const Schedule& schedule, std::uint64_t seed,
           const Period& period, Roster& roster);
  Visitors(Visitors&& other) noexcept;
  Visitors& operator=(Visitors&& other) noexcept;
  ~Visitors();

  /// A visit by staff that the schedule did not have. Visitors make room for it.
  void expect(RoomId room, const Period& stay);
  /// Whether the bed is empty, or its patient is getting up or lying down.
  bool is_up(ZoneId zone) const;

  /// Before the crowd moves. `staff` are those on foot.
  void decide(Tick now, std::span<const Pedestrian> staff);
  /// Until this tick nobody is on foot; the largest Tick once all have gone.
  Tick wakes() const;

  /// Call it last, on a snapshot that begins with the patients.
  void portray(Snapshot& snapshot) const;
  /// By ascending id, so patients come first.
  std::vector<Pedestrian> pedestrians() const;
  /// In order of arrival.
  const std::vector<Viewing>& viewings() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
