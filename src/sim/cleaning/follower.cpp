#include "sim/cleaning/follower.h"

#include <algorithm>

namespace wardsim::cleaning {
namespace {

/// Less than this is a tremor, not a move.
constexpr float kLeastAdvanceM = 0.005f;

}  // namespace

bool is_at_start(const Area& area, Vec3 point) {
  return glm::distance(point, area.start) < area.tolerance_m && area.straying(point) < 1;
}

Follower::Outcome Follower::follow(Vec3 point, double time_s, float pause_s) {
  const Area& area = *area_;
  progress_m_ = area.progress_m(point, progress_m_);
  const bool is_behind = progress_m_ < -area.tolerance_m && !is_at_start(area, point);
  if (area.straying(point) >= 1 || is_behind) return Outcome::Deviated;

  // A full circle ends where it starts, so nearness to the end counts only after half way.
  const bool is_near_end =
      progress_m_ > area.length_m() / 2 && glm::distance(point, area.end) < area.tolerance_m;
  if (is_near_end || progress_m_ >= area.length_m()) return Outcome::Done;

  furthest_m_ = std::max(furthest_m_, progress_m_);
  if (!is_under_way() || progress_m_ > moved_to_m_ + kLeastAdvanceM) {
    moved_to_m_ = progress_m_;
    moved_at_s_ = time_s;
  }
  return time_s - moved_at_s_ > pause_s ? Outcome::Paused : Outcome::Following;
}

float Follower::share() const { return furthest_m_ / area_->length_m(); }

bool Follower::is_under_way() const { return furthest_m_ > 1.5f * area_->tolerance_m; }

}  // namespace wardsim::cleaning
