#include "sim/visitors/stroller.h"

#include <algorithm>
#include <limits>

namespace wardsim::visiting {
namespace {

constexpr float kStrollMps = 0.6f;
/// A patient is in bed this long before staff come in.
constexpr double kBackEarlyS = 15;
constexpr double kGraspS = 1;

/// With time for doors, and for people in the way.
double strolling_s(float distance_m) { return 1.25 * distance_m / kStrollMps + 8; }

}  // namespace

Stroller::Stroller(const Ward& ward, ZoneId zone, SpotId bedside, const Random& random, const Period& span)
    : zone_(zone),
      bedside_(ward.spots[bedside].placement.apply(Placement{{0, 0}, kPi})),
      random_(random),
      end_s_(span.end_s),
      body_(agent_of(zone), kStrollMps),
      wakes_(to_ticks(span.start_s + random_.between(0, 900))) {}

void Stroller::think(const Outing& outing) {
  if (outing.now < wakes_) return;
  const double in_phase_s = to_seconds(outing.now - phase_began_);
  if (phase_ == Phase::InBed) {
    get_up_if_free(outing);
  } else if (phase_ == Phase::GettingUp) {
    if (in_phase_s >= kGettingUpS && !body_.gesture()) body_.begin(outing, outing.manners.stroll, 3600);
    if (in_phase_s < kGettingUpS + kGraspS) return;
    body_.take(outing, berth_);
    enter(Phase::Going, outing);
  } else if (phase_ != Phase::LyingDown) {
    walk_on(outing);
  } else if (in_phase_s >= kGettingUpS) {
    body_.vanish(outing);
    outing.beds[zone_].is_empty = false;
    enter(Phase::InBed, outing);
    wakes_ = outing.now + to_ticks(random_.between(5, 20) * 60);
  }
}

void Stroller::get_up_if_free(const Outing& outing) {
  const Stage& stage = outing.stage;
  wakes_ = outing.now_s() < end_s_ ? outing.now + to_ticks(30) : std::numeric_limits<Tick>::max();
  if (outing.beds[zone_].callers > 0 ||
      !is_within(stage.scenario.visiting.walking_hours, stage.hour_at(outing.now_s())))
    return;
  const double in_hand_s = std::min(time_in_hand_s(outing), end_s_ - outing.now_s());
  double highest = 0;
  for (const Liking& liking : draw_likings(stage.ward, random_)) {
    const Appeal& appeal = stage.ward.points[liking.point].appeal;
    const float distance_m = glm::distance(bedside_.position, appeal.placement.position);
    const double order = order_value(liking.preference, appeal.popularity, distance_m);
    if (appeal.pastime != Pastime::Look || order <= highest || 2 * strolling_s(distance_m) > in_hand_s)
      continue;
    const std::vector<Berth>& berths = outing.grounds.view_points(liking.point);
    const auto berth = std::ranges::find_if(
        berths, [&](const Berth& it) { return outing.claims.is_free(it.placement.position, body_.agent()); });
    if (berth == berths.end()) continue;
    const double way_s =
        strolling_s(*outing.crowd.route_length_m(berth->placement.position, bedside_.position));
    if (2 * way_s + 2 * kGettingUpS + 10 > in_hand_s) continue;
    highest = order;
    target_ = liking;
    berth_ = *berth;
    way_back_s_ = way_s;
  }
  if (highest <= 0 || !outing.crowd.is_vacant(bedside_.position, 2 * kBodyRadiusM)) return;
  body_.appear(outing, bedside_);
  outing.claims.hold(body_.agent(), berth_.placement.position);
  outing.beds[zone_].is_empty = true;
  enter(Phase::GettingUp, outing);
}

void Stroller::walk_on(const Outing& outing) {
  body_.proceed(outing);
  const double in_hand_s = time_in_hand_s(outing);
  if (phase_ == Phase::Returning) {
    // Care is never given to an empty bed, even if someone has stood in the way until now.
    if (body_.has_arrived() || in_hand_s <= kGettingUpS - kBackEarlyS) {
      body_.drop_gesture();
      enter(Phase::LyingDown, outing);
    } else if (body_.is_thwarted()) {
      turn_back(outing);
    }
  } else if (in_hand_s < way_back_s_ || body_.is_thwarted() ||
             outing.claims.is_wanted_by_staff(berth_.placement.position)) {
    turn_back(outing);
  } else if (phase_ == Phase::Going && body_.has_arrived()) {
    body_.begin_viewing(outing, target_.point);
    enter(Phase::Looking, outing);
  } else if (phase_ == Phase::Looking) {
    const float popularity = outing.stage.ward.points[target_.point].appeal.popularity;
    if (to_seconds(outing.now - phase_began_) >=
        stay_s(target_.preference, popularity, berth_.quality, fatigue_after(way_back_s_)))
      turn_back(outing);
  }
}

void Stroller::turn_back(const Outing& outing) {
  body_.take(outing, {bedside_});
  enter(Phase::Returning, outing);
}

void Stroller::enter(Phase phase, const Outing& outing) {
  phase_ = phase;
  phase_began_ = outing.now;
  wakes_ = outing.now;
}

double Stroller::time_in_hand_s(const Outing& outing) const {
  const RoomId room = outing.stage.ward.zones[zone_].room;
  return outing.claims.next_care_s(room, outing.now_s()) - outing.now_s() - kBackEarlyS;
}

float Stroller::grip(Tick now) const {
  const double in_phase_s = to_seconds(now - phase_began_);
  const double share = phase_ == Phase::GettingUp   ? (in_phase_s - kGettingUpS) / kGraspS
                       : phase_ == Phase::LyingDown ? 1 - in_phase_s / kGraspS
                                                    : 1;
  return static_cast<float>(std::clamp(share, 0.0, 1.0));
}

}  // namespace wardsim::visiting
