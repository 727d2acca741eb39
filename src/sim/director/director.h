// Brings a scenario's objectives about near the trainee (Lourdeaux et al.'s MENTA). docs/director.md explains
// how.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "sim/director/adjustment_log.h"
#include "sim/director/agenda.h"

namespace wardsim {

/// The most search nodes in one tick: counted, not timed, so that every machine tells the same story.
constexpr std::size_t kDirectorNodesPerTick = 60;
/// The plans that one search looks for.
constexpr std::size_t kDirectorPlans = 4;

class Director {
 public:
  /// It works during `period` only. Throws a Refusal if the playbook cannot be read.
  Director(const Direction& direction, std::uint64_t seed, const Period& period);
  Director(const Director&) = delete;
  Director& operator=(const Director&) = delete;
  ~Director();

  /// Before the staff decide. `goal` is where the crowd is walking the observer to, if it is.
  void direct(const Shift& shift, std::optional<Vec2> goal);
  /// The next tick at which it may start something, if any.
  std::optional<Tick> wakes(Tick now) const;

  const Playbook& playbook() const { return playbook_; }
  /// In order of time.
  std::span<const Adjustment> adjustments() const { return adjustments_; }
  /// Those being told, oldest first.
  std::span<const Story> stories() const { return stories_; }
  int times_staged(Objective lesson) const { return agenda_.times_staged(lesson); }
  /// How many stories were given up for a new plan.
  int replannings() const { return replannings_; }

  // An instructor's commands.

  /// Stories for other objectives are dropped.
  void set_objectives(std::span<const Objective> objectives, int difficulty);
  /// Whether new plans wait in offers(), or one of the best is drawn.
  void ask_before_choosing(bool asks);
  /// Best first. Nothing more is planned until one is chosen.
  std::span<const Story> offers() const { return offers_; }
  void choose(std::size_t offer);

 private:
  struct Planning;

  void begin_planning(const Shift& shift, const Attention& attention);
  void plan_on(const Shift& shift);
  void draw_offer();
  /// False if the story has failed.
  bool tell(const Shift& shift, const Attention& attention, Story& story);

  Playbook playbook_;
  Period period_;
  std::vector<Objective> objectives_;
  int difficulty_;
  Random random_;
  Agenda agenda_;
  std::unique_ptr<Planning> planning_;
  std::vector<Story> offers_;
  std::vector<Story> stories_;
  std::vector<Adjustment> adjustments_;
  int replannings_ = 0;
  bool asks_ = false;
};

}  // namespace wardsim
