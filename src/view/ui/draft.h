// The entry that is being filled in on the phone.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "training/session.h"

namespace wardsim {

enum class DraftStep { Worker, Role, Moment, Action, Submit };

/// The worker is whoever is watched, until the trainee picks one or begins the entry. A job role, once given,
/// is remembered for that worker.
class Draft {
 public:
  void watch(std::optional<AgentId> watched);
  /// Moves `steps` round `workers`. Going back reaches first those who were watched last.
  void change_worker(std::vector<AgentId> workers, int steps);
  void choose(Role role);
  void next_role();
  /// In and out never come together, so one replaces the other.
  void toggle(Moment moment);
  /// Choosing the same action again takes it back.
  void choose(HygieneAction action);
  void toggle_gloves() { gloves_ = !gloves_; }
  /// Fills it in from the session's entry `index`, to be changed.
  void reopen(std::size_t index, const Entry& entry);

  std::optional<AgentId> worker() const { return worker_; }
  std::optional<Role> role() const;
  Moments moments() const { return moments_; }
  std::optional<HygieneAction> action() const { return action_; }
  bool gloves() const { return gloves_; }
  /// The entry that it is to replace, if it was reopened.
  std::optional<std::size_t> amends() const { return amends_; }
  bool begun() const { return picked_ || !moments_.empty() || action_ || gloves_; }
  /// The first thing that is still to do.
  DraftStep next_step() const;

  /// If the entry is complete, hands it over and starts a new one.
  std::optional<Entry> take();
  void clear();

 private:
  std::optional<AgentId> worker_;
  std::vector<AgentId> watched_;  ///< The latest last.
  bool picked_ = false;
  std::map<AgentId, Role> roles_;
  Moments moments_;
  std::optional<HygieneAction> action_;
  bool gloves_ = false;
  std::optional<std::size_t> amends_;
};

}  // namespace wardsim
