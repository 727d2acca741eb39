#include "sim/crowd/crowd_run.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "model/floor/graph_builder.h"

namespace wardsim {
namespace {

constexpr Tick kBlockedTicks = Tick{120} * kTicksPerSecond;

Goal goal_of(const CrowdMember& person) {
  return {.position = person.goal, .speed_mps = person.speed_mps, .radius_m = kLeavingRadiusM};
}

}  // namespace

CrowdRun::CrowdRun(const Floor& floor, std::vector<CrowdMember> people, const CrowdOptions& options)
    : crowd_(floor, build_waypoint_graph(floor), options),
      people_(std::move(people)),
      fates_(people_.size()),
      present_(people_.size()) {
  std::iota(present_.begin(), present_.end(), 0);
  // Those who overlap an earlier start come last, so that they step aside to places that nobody else needs.
  std::vector<std::size_t> overlapping;
  for (const std::size_t person : present_) {
    if (crowd_.is_vacant(people_[person].start, people_[person].radius_m))
      place(person);
    else
      overlapping.push_back(person);
  }
  for (const std::size_t person : overlapping) place(person);
  std::ranges::sort(due_, std::greater{},
                    [&](std::size_t person) { return std::pair(people_[person].start_s, person); });
}

void CrowdRun::place(std::size_t person) {
  const CrowdMember& who = people_[person];
  const std::optional<float> heading_rad = crowd_.first_heading_rad(who.start, goal_of(who), who.radius_m);
  fates_[person] = {crowd_.add({who.start, heading_rad.value_or(0)}, who.radius_m), heading_rad.has_value()};
  if (heading_rad) due_.push_back(person);
}

void CrowdRun::step() {
  for (const std::size_t person : leaving_) crowd_.remove(walker(person));
  if (!leaving_.empty())
    std::erase_if(present_, [&](std::size_t person) { return arrived_s(person).has_value(); });
  leaving_.clear();
  set_off();
  crowd_.step();
  ++tick_;
  note_arrivals();
}

void CrowdRun::set_off() {
  for (; !due_.empty() && to_ticks(people_[due_.back()].start_s) <= tick_; due_.pop_back()) {
    Fate& fate = fates_[due_.back()];
    fate.has_route = crowd_.walk_to(fate.walker, goal_of(people_[due_.back()]));
    fate.least_remaining_m = crowd_.remaining_m(fate.walker);
    if (fate.has_route) walking_.push_back(due_.back());
    last_progress_ = tick_;
  }
}

void CrowdRun::note_arrivals() {
  std::erase_if(walking_, [&](std::size_t person) {
    Fate& fate = fates_[person];
    const float remaining_m = crowd_.remaining_m(fate.walker);
    if (remaining_m < fate.least_remaining_m - 0.2f) {
      fate.least_remaining_m = remaining_m;
      last_progress_ = tick_;
    }
    if (!crowd_.arrived(fate.walker)) return false;
    fate.arrived_s = to_seconds(tick_);
    leaving_.push_back(person);
    return true;
  });
}

bool CrowdRun::is_blocked() const { return due_.empty() && tick_ - last_progress_ > kBlockedTicks; }

}  // namespace wardsim
