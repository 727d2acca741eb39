#include "view/ui/draft.h"

#include <algorithm>

namespace wardsim {

void Draft::watch(std::optional<AgentId> watched) {
  if (!watched || (worker_ && begun())) return;
  worker_ = watched;
  std::erase(watched_, *watched);
  watched_.push_back(*watched);
}

void Draft::change_worker(std::vector<AgentId> workers, int steps) {
  for (const AgentId worker : watched_) std::erase(workers, worker);
  workers.insert(workers.end(), watched_.begin(), watched_.end());
  if (workers.empty()) return;
  const auto current = std::ranges::find(workers, worker_);
  const auto count = std::ssize(workers);
  worker_ = workers[current == workers.end() ? 0 : (current - workers.begin() + count + steps) % count];
  picked_ = true;
}

void Draft::choose(Role role) {
  if (worker_) roles_[*worker_] = role;
}

void Draft::next_role() {
  const auto* current = std::ranges::find(kJobRoles, role());
  choose(current >= kJobRoles.end() - 1 ? kJobRoles.front() : current[1]);
}

void Draft::toggle(Moment moment) {
  moments_.toggle(moment);
  if (moments_ == Moments{Moment::In, Moment::Out}) moments_ = {moment};
}

void Draft::choose(HygieneAction action) {
  action_ = action_ == action ? std::nullopt : std::optional(action);
}

void Draft::reopen(std::size_t index, const Entry& entry) {
  amends_ = index;
  worker_ = entry.worker;
  picked_ = true;
  if (entry.role && is_staff(*entry.role)) choose(*entry.role);
  moments_ = entry.moments;
  action_ = entry.action;
  gloves_ = entry.gloves == true;
}

std::optional<Role> Draft::role() const {
  const auto found = worker_ ? roles_.find(*worker_) : roles_.end();
  return found == roles_.end() ? std::nullopt : std::optional(found->second);
}

DraftStep Draft::next_step() const {
  if (!worker_) return DraftStep::Worker;
  if (!role()) return DraftStep::Role;
  if (moments_.empty()) return DraftStep::Moment;
  return action_ ? DraftStep::Submit : DraftStep::Action;
}

std::optional<Entry> Draft::take() {
  if (next_step() != DraftStep::Submit) return std::nullopt;
  const Entry entry{*worker_, moments_, *action_, role(), gloves_};
  clear();
  return entry;
}

void Draft::clear() {
  picked_ = false;
  moments_ = {};
  action_.reset();
  gloves_ = false;
  amends_.reset();
}

}  // namespace wardsim
