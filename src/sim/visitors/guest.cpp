#include "sim/visitors/guest.h"

#include <algorithm>
#include <utility>

namespace wardsim::visiting {

void Guest::appear(const Outing& outing, const Placement& placement) {
  walker_ = outing.crowd.add(placement);
  progress_ = Progress::Arrived;
}

void Guest::vanish(const Outing& outing) {
  let_go(outing);
  gesture_.reset();
  outing.crowd.remove(*std::exchange(walker_, std::nullopt));
}

void Guest::walk_near(const Outing& outing, Vec2 position, float radius_m) {
  let_go(outing);
  set_off(outing, {position, pace_mps_, std::nullopt, radius_m});
}

void Guest::take(const Outing& outing, const Berth& berth) {
  let_go(outing);
  berth_ = berth;
  outing.claims.hold(agent_, berth.placement.position);
  set_off(outing, {berth.placement.position, pace_mps_, berth.placement.heading_rad});
}

void Guest::stand_by(const Outing& outing, std::span<const Guest> family) {
  const auto suits = [&](const Berth& nook) {
    const Vec2 position = nook.placement.position;
    return outing.claims.is_free(position, agent_) && !outing.claims.is_wanted_by_staff(position);
  };
  if (holds_nook() && suits(*berth_) && !is_thwarted()) return;
  const Vec2 here = outing.crowd.position(*walker_);
  const auto company = std::ranges::find_if(family, &Guest::holds_nook);
  const Vec2 near = company == family.end() ? here : company->berth_->placement.position;
  const std::optional<Berth> nook = outing.grounds.nook_near(near, [&](const Berth& berth) {
    const Vec2 position = berth.placement.position;
    return suits(berth) && (glm::distance(position, here) < 0.3f || outing.crowd.is_vacant(position));
  });
  if (nook) {
    take(outing, *nook);
  } else if (berth_ || outing.claims.is_wanted_by_staff(here)) {
    // With nowhere to wait, any floor will do that is not this.
    if (!is_walking()) walk_near(outing, outing.grounds.gate().position, 3);
  } else if (is_walking() && outing.claims.is_free(here, agent_)) {
    outing.crowd.stop(*walker_);
    progress_ = Progress::Arrived;
  }
}

void Guest::let_go(const Outing& outing) {
  if (viewing_) outing.viewings[*std::exchange(viewing_, std::nullopt)].leave_s = outing.now_s();
  if (std::exchange(is_seated_, false)) on_feet_at_ = outing.now + to_ticks(kSittingDownS);
  outing.claims.release(agent_);
  berth_.reset();
  gaze_.reset();
}

void Guest::set_off(const Outing& outing, const Goal& goal) {
  goal_ = goal;
  progress_ = Progress::Rising;
  proceed(outing);
}

void Guest::proceed(const Outing& outing) {
  constexpr double kPatienceS = 15;
  if (gesture_ && outing.now >= gesture_->performance.end) gesture_.reset();
  if (progress_ == Progress::Rising && outing.now >= on_feet_at_) {
    progress_ = outing.crowd.walk_to(*walker_, goal_) ? Progress::Walking : Progress::Thwarted;
    gives_up_at_ = outing.now + to_ticks(kPatienceS + 1.5 * outing.crowd.remaining_m(*walker_) / pace_mps_);
  } else if (is_walking() && outing.crowd.arrived(*walker_)) {
    progress_ = Progress::Arrived;
    is_seated_ = berth_ && berth_->is_seat;
  } else if (is_walking() && berth_ && outing.now >= gives_up_at_) {
    progress_ = Progress::Thwarted;
  }
}

void Guest::slow_to(const Outing& outing, float share_of_pace) const {
  outing.crowd.set_speed(*walker_, pace_mps_ * share_of_pace);
}

void Guest::begin_viewing(const Outing& outing, PointId point) {
  viewing_ = outing.viewings.size();
  outing.viewings.push_back({agent_, point, berth_->rank, berth_->placement.position, outing.now_s()});
  const Appeal& appeal = outing.stage.ward.points[point].appeal;
  if (appeal.pastime != Pastime::Sit) gaze_ = to_world(appeal.placement.position, appeal.height_m);
}

void Guest::begin(const Outing& outing, ActivityId activity, float duration_s, std::size_t variant,
                  std::optional<AgentId> partner, std::optional<FixtureId> fixture) {
  const Stage& stage = outing.stage;
  gesture_ = {perform(stage.activities[activity], stage.clips, outing.now, duration_s, variant), partner,
              fixture};
}

std::optional<Placement> Guest::destination() const {
  if (!is_walking()) return std::nullopt;
  return Placement{goal_.position, goal_.heading_rad.value_or(0)};
}

}  // namespace wardsim::visiting
