#include "sim/visitors/family.h"

#include <algorithm>

namespace wardsim::visiting {
namespace {

/// Places are chosen from this near.
constexpr float kSettlingDistanceM = 3;
/// Visitors clear the bedside this long before care, and do not go in for less than a short chat.
constexpr double kMakeWayS = 15;
constexpr double kWorthGoingInS = 45;
constexpr double kShortestStayS = 2;

bool can_take(const Outing& outing, const Guest& guest, const Berth& berth) {
  const Vec2 position = berth.placement.position;
  return outing.claims.is_free(position, guest.agent()) && !outing.claims.is_wanted_by_staff(position);
}

bool holds_view_point(const Guest& guest) { return guest.berth() && guest.berth()->rank > 0; }

/// Goes to the dispenser when it is free, and rubs on the way from it. Returns whether that is done.
bool use_dispenser(const Outing& outing, Guest& guest, std::span<const Guest> family) {
  const Spot& spot = outing.stage.ward.spots[*outing.grounds.dispenser()];
  const Berth berth{spot.placement};
  if (guest.is_thwarted()) return true;
  if (!guest.berth() || guest.berth()->is_aside) {
    can_take(outing, guest, berth) ? guest.take(outing, berth) : guest.stand_by(outing, family);
  } else if (guest.has_arrived() && !guest.gesture()) {
    guest.begin(outing, outing.stage.routines.dispense, 0, 0, std::nullopt, spot.fixture);
  } else if (guest.has_arrived() && outing.now + kThinkingTicks >= guest.gesture()->performance.end) {
    guest.begin(outing, outing.stage.routines.rub, 9);
    return true;
  }
  return false;
}

}  // namespace

Family::Family(const Outing& outing, FamilyPlan plan, AgentId first)
    : plan_(std::move(plan)), random_(plan_.seed), unseen_(plan_.likings), conversation_(plan_.seed) {
  const float pace_mps = random_.between(0.95f, 1.2f);
  for (int i = 0; i < plan_.size; ++i) {
    members_.emplace_back(AgentId(first.index() + i), pace_mps);
    wants_rub_.push_back(outing.grounds.dispenser() &&
                         random_.chance(outing.stage.scenario.visiting.rub_share));
  }
  std::erase_if(unseen_,
                [&](const Liking& liking) { return outing.grounds.view_points(liking.point).empty(); });
  if (plan_.bedside) ++outing.beds[*outing.grounds.host_of(*plan_.bedside)].callers;
}

void Family::think(const Outing& outing) {
  for (Guest& member : members_)
    if (member.walker()) member.proceed(outing);
  is_in_ = is_in_ || come_in(outing);
  if (!is_in_) return;
  switch (state_) {
    case VisitState::SelectExhibit:
      state_ = select(outing);
      break;
    case VisitState::MoveToExhibit:
      state_ = move(outing);
      break;
    case VisitState::SettleDown:
      state_ = settle(outing);
      break;
    case VisitState::Appreciate:
      state_ = appreciate(outing);
      break;
    case VisitState::Exit:
      state_ = leave(outing);
      break;
  }
}

bool Family::come_in(const Outing& outing) {
  bool are_ready = true;
  for (std::size_t i = 0; i < members_.size(); ++i) {
    Guest& member = members_[i];
    if (!member.walker()) {
      const Placement& gate = outing.grounds.gate();
      // One who has found nowhere to wait must not shut the rest out.
      const bool may_squeeze_in = i > 0 && !members_[i - 1].is_walking();
      if (!may_squeeze_in && !outing.crowd.is_vacant(gate.position, 2 * kBodyRadiusM)) return false;
      member.appear(outing, gate);
    }
    if (wants_rub_[i]) wants_rub_[i] = !use_dispenser(outing, member, members_);
    if (!wants_rub_[i]) member.stand_by(outing, members_);
    are_ready = are_ready && !wants_rub_[i];
  }
  return are_ready;
}

std::optional<Liking> Family::next_liking(const Outing& outing) const {
  const Vec2 here = outing.crowd.position(*members_.front().walker());
  std::optional<Liking> best;
  double highest = -1;
  for (const Liking& liking : unseen_) {
    const Appeal& appeal = outing.stage.ward.points[liking.point].appeal;
    const double order =
        order_value(liking.preference, appeal.popularity, glm::distance(here, appeal.placement.position));
    if (liking.point == passed_over_ || order <= highest) continue;
    highest = order;
    best = liking;
  }
  return best;
}

VisitState Family::select(const Outing& outing) {
  const std::optional<Liking> next = next_liking(outing);
  if (!next || outing.now_s() >= plan_.until_s) return head_home(outing);
  target_ = *next;
  for (Guest& member : members_) member.walk_near(outing, outing.grounds.approach_to(target_.point), 1);
  return VisitState::MoveToExhibit;
}

VisitState Family::move(const Outing& outing) {
  keep_together(outing);
  const auto is_near = [&](const Guest& member) {
    return member.has_arrived() || member.is_thwarted() ||
           (member.is_walking() && outing.crowd.remaining_m(*member.walker()) < kSettlingDistanceM);
  };
  if (std::ranges::none_of(members_, is_near)) return VisitState::MoveToExhibit;
  is_placing_ = false;
  deadline_s_ = outing.now_s() + random_.between(0, target_.point == plan_.bedside ? 120 : 30);
  return settle(outing);
}

VisitState Family::settle(const Outing& outing) {
  if (outing.now_s() >= plan_.until_s) return head_home(outing);
  is_placing_ = is_placing_ || (!is_closed(outing, kWorthGoingInS) && has_room_for_all(outing));
  if (!is_placing_) {
    if (outing.now_s() >= deadline_s_ && unseen_.size() > 1) return come_back_later();
    for (Guest& member : members_) member.stand_by(outing, members_);
    return VisitState::SettleDown;
  }
  find_places(outing);
  is_placing_ = std::ranges::any_of(members_, holds_view_point);
  const auto is_on_the_way = [](const Guest& member) {
    return holds_view_point(member) && !member.is_viewing();
  };
  if (!is_placing_ || std::ranges::any_of(members_, is_on_the_way)) return VisitState::SettleDown;

  double quality = 0;
  for (const Guest& member : members_) quality += member.is_viewing() ? member.berth()->quality : 0;
  quality /= std::ranges::count_if(members_, &Guest::is_viewing);
  const double length_s =
      stay_s(target_.preference, outing.stage.ward.points[target_.point].appeal.popularity, quality,
             fatigue_after(outing.now_s() - plan_.arrive_s));
  deadline_s_ = std::min(outing.now_s() + std::max(length_s, kShortestStayS), plan_.until_s);
  const bool is_last = deadline_s_ >= plan_.until_s || unseen_.size() == 1;
  conversation_.open(outing, target_.point, deadline_s_, is_last);
  return VisitState::Appreciate;
}

VisitState Family::appreciate(const Outing& outing) {
  find_places(outing);
  // Nobody talks over care, or goes through the door when staff may.
  if (is_closed(outing, kMakeWayS)) return VisitState::Appreciate;
  conversation_.carry_on(outing, members_);
  if (outing.now_s() < deadline_s_) return VisitState::Appreciate;
  for (Guest& member : members_) member.drop_gesture();
  passed_over_ = target_.point;
  if (target_.point != plan_.bedside)
    std::erase_if(unseen_, [&](const Liking& liking) { return liking.point == target_.point; });
  return select(outing);
}

VisitState Family::come_back_later() {
  passed_over_ = target_.point;
  return VisitState::SelectExhibit;
}

VisitState Family::head_home(const Outing& outing) {
  for (Guest& member : members_) member.walk_near(outing, outing.grounds.gate().position, 0.6f);
  if (plan_.bedside) --outing.beds[*outing.grounds.host_of(*plan_.bedside)].callers;
  return VisitState::Exit;
}

VisitState Family::leave(const Outing& outing) {
  keep_together(outing);
  for (Guest& member : members_)
    if (member.walker() && (member.has_arrived() || member.is_thwarted())) member.vanish(outing);
  has_gone_ = std::ranges::none_of(members_, [](const Guest& member) { return member.walker().has_value(); });
  return VisitState::Exit;
}

/// Whoever is ahead dawdles until the last has caught up.
void Family::keep_together(const Outing& outing) const {
  if (members_.size() == 1) return;
  float last_m = 0;
  bool are_all_up = true;
  for (const Guest& member : members_) {
    if (!member.walker()) continue;
    last_m = std::max(last_m, outing.crowd.remaining_m(*member.walker()));
    are_all_up = are_all_up && (member.is_walking() || member.has_arrived());
  }
  for (const Guest& member : members_) {
    if (!member.walker() || !member.is_walking()) continue;
    const float ahead_m = last_m - outing.crowd.remaining_m(*member.walker());
    member.slow_to(outing, are_all_up ? std::clamp(1.6f - 0.4f * ahead_m, 0.35f, 1.f) : 0.5f);
  }
}

bool Family::has_room_for_all(const Outing& outing) const {
  const std::vector<Berth>& berths = outing.grounds.view_points(target_.point);
  const auto is_open = [&](const Berth& berth) {
    return std::ranges::any_of(members_,
                               [&](const Guest& member) { return can_take(outing, member, berth); });
  };
  return static_cast<std::size_t>(std::ranges::count_if(berths, is_open)) >=
         std::min(members_.size(), berths.size());
}

/// Each takes the best free view point, and gives it up for as long as staff need it.
void Family::find_places(const Outing& outing) {
  const bool must_make_way = is_closed(outing, kMakeWayS);
  const bool may_come_back =
      !is_closed(outing, state_ == VisitState::Appreciate ? kWorthGoingInS : kMakeWayS);
  const std::vector<Berth>& berths = outing.grounds.view_points(target_.point);
  for (Guest& member : members_) {
    const std::optional<Berth>& held = member.berth();
    const bool is_in_the_way = must_make_way && !(member.has_arrived() && held && held->is_aside);
    if (holds_view_point(member) && !is_in_the_way && !member.is_thwarted() &&
        can_take(outing, member, *held)) {
      if (member.has_arrived() && !member.is_viewing()) member.begin_viewing(outing, target_.point);
      continue;
    }
    const int failed_rank = member.is_thwarted() && held ? held->rank : 0;
    const auto best = std::ranges::find_if(berths, [&](const Berth& berth) {
      return berth.rank != failed_rank && can_take(outing, member, berth);
    });
    if (member.is_viewing()) member.drop_gesture();
    may_come_back&& best != berths.end() ? member.take(outing, *best) : member.stand_by(outing, members_);
  }
}

bool Family::is_closed(const Outing& outing, double within_s) const {
  const std::optional<ZoneId> host = outing.grounds.host_of(target_.point);
  if (!host) return false;
  const RoomId room = outing.stage.ward.zones[*host].room;
  return outing.beds[*host].is_empty ||
         outing.claims.next_care_s(room, outing.now_s()) < outing.now_s() + within_s;
}

}  // namespace wardsim::visiting
