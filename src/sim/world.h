// The ward's day, as a pure function of a stage, a seed and the observer's commands.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/tick.h"
#include "model/scenario/stage.h"
#include "sim/care/journal.h"
#include "sim/crowd/crowd.h"
#include "sim/hygiene/opportunity.h"
#include "sim/roster.h"
#include "sim/snapshot.h"

namespace wardsim {

class Director;
struct Adjustment;
struct Viewing;

/// Someone on foot.
struct Walking {
  AgentId agent;
  Placement placement;
  float speed_mps = 0;
  WalkState state = WalkState::Standing;
  std::optional<Placement> heading_for;  ///< Where the present walk ends.
};

struct VisitUnderWay {
  AgentId agent;
  RoomId room;
  double enter_s = 0;  ///< As planned.
  double exit_s = 0;
  std::size_t tasks = 0;
  enum class Phase { Arriving, Inside, Leaving } phase = Phase::Arriving;
};

class World {
 public:
  /// The world at `period.start_s`, with people already in the middle of their tasks.
  World(std::shared_ptr<const Stage> stage, std::uint64_t seed, const Period& period);
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  void step();
  /// Steps until `time`, leaping over stretches in which nobody is on foot.
  void run_until(Tick time);
  Tick now() const;
  /// The next tick at which anyone is on foot; the largest Tick once finished().
  Tick next_activity() const;
  /// Whether every visit of the period has been played to its end.
  bool finished() const;

  // The observer's commands. Staff walk round the observer. What they do depends on it only by the Hawthorne
  // effect, the visits that are brought near, and the director, none of which an exam has.
  void place_observer(const Placement& placement);
  /// Lets the crowd walk the observer, until the next place_observer(). False if there is no way there.
  bool lead_observer(const Goal& goal);
  void dismiss_observer();
  Vec2 observer_position() const;

  /// For an instructor's commands. Null without objectives, and in an exam.
  Director* director();

  Snapshot snapshot() const;
  const Roster& agents() const;
  std::optional<AgentId> find_agent(std::string_view name) const;
  std::vector<Walking> walking() const;
  /// For the debug overlay. `agent` must be on foot.
  WalkerSketch sketch(AgentId agent) const;
  /// From setting off for a room until the closing touch outside it.
  std::vector<VisitUnderWay> visits() const;
  std::optional<float> route_length_m(Vec2 from, Vec2 to) const;

  /// All that has happened, in the run-up to the period too.
  const Journal& journal() const;
  /// Visitors' stays at points of interest, likewise.
  const std::vector<Viewing>& viewings() const;
  /// What the director has done, likewise.
  std::span<const Adjustment> adjustments() const;
  /// Those of the journal, under the scenario's rules, each with its worker's role.
  std::vector<Opportunity> opportunities() const { return opportunities(journal().touches); }
  /// The same for some of its touches.
  std::vector<Opportunity> opportunities(std::span<const Touch> touches) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
