#include "sim/care/staff_member.h"

#include <algorithm>

#include "sim/care/care_choice.h"
#include "sim/care/visit_steps.h"

namespace wardsim {
namespace {

float speed_to_cover(float distance_m, double time_s) {
  return time_s * kFastestMps <= distance_m ? kFastestMps : static_cast<float>(distance_m / time_s);
}

}  // namespace

StaffMember::StaffMember(WorkerId worker, const Person& person, const Random& random)
    : worker_(worker), random_(random) {
  if (person.pushes) cart_.emplace(*person.pushes);
}

void StaffMember::assign_next(std::size_t plan) {
  agenda_.push_front(plan);
  if (wakes_ == kNever) wakes_ = std::numeric_limits<Tick>::min();
}

void StaffMember::decide(const Shift& shift) {
  if (cart_ && walker_ && !cart_->is_parked()) hold_cart(shift);
  while (shift.now >= wakes_) {
    if (steps_.empty()) {
      plan_ahead(shift);
      continue;
    }
    const bool done = std::visit([&](auto& step) { return take(shift, step); }, steps_.front());
    if (!done) return;
    steps_.pop_front();
    step_begun_ = false;
  }
}

void StaffMember::act(const Shift& shift) {
  if (!walker_) return;
  if (auto* walk = std::get_if<Walk>(&steps_.front()); walk && walk->door) watch_door(shift, *walk);
  std::erase_if(utterances_, [&](const Utterance& said) { return said.span.end <= shift.now; });
  if (shift.now >= performance_.end) return;
  for (const Performance::Touching& touch : performance_.touches)
    if (touch.tick == shift.now) handle(shift, touch.handling);
  for (const Utterance& utterance : performance_.utterances)
    if (utterance.span.start == shift.now) say(utterance);
}

Placement StaffMember::placement(const Crowd& crowd) const {
  const Placement body = crowd.placement(*walker_);
  return cart_ && !cart_->is_parked() ? Cart::pusher_of(body) : body;
}

std::optional<std::size_t> StaffMember::next_visit() const {
  return agenda_.empty() ? std::nullopt : std::optional(agenda_.front());
}

bool StaffMember::is_deciding() const {
  return !steps_.empty() && std::holds_alternative<Proceed>(steps_.front());
}

std::optional<Placement> StaffMember::destination() const {
  const Walk* walk = steps_.empty() ? nullptr : std::get_if<Walk>(&steps_.front());
  return walk ? std::optional(walk->to) : std::nullopt;
}

void StaffMember::plan_ahead(const Shift& shift) {
  const Person& person = shift.people[worker_];
  const std::optional<RoomId> from =
      walker_ && plan_ ? std::optional(shift.rota[*plan_].appointment.room) : std::nullopt;
  under_way_ = false;
  if (!person.on_duty.empty()) {
    steps_ = shift.itineraries.on_duty(person, walker_.has_value(), shift.now_s(), random_);
  } else if (!agenda_.empty()) {
    plan_ = agenda_.front();
    agenda_.pop_front();
    const VisitPlan& plan = shift.rota[*plan_];
    steps_ = cart_ ? shift.itineraries.to_visit_with_cart(plan, from, shift.now_s())
                   : shift.itineraries.to_visit(plan, from, shift.now_s(), random_);
  } else if (from) {
    steps_ = shift.itineraries.off_ward(*from, cart_.has_value());
  }
  if (steps_.empty()) wakes_ = kNever;
}

bool StaffMember::take(const Shift& shift, Walk& walk) {
  if (!std::exchange(step_begun_, true)) {
    const Placement here = shift.crowd.placement(*walker_);
    if (glm::distance(here.position, walk.to.position) < 0.05f &&
        std::abs(wrap_angle(here.heading_rad - walk.to.heading_rad)) < 0.1f)
      return true;
    const std::optional<float> heading_rad = walk.exact ? std::optional(walk.to.heading_rad) : std::nullopt;
    triggers_fired_ = 0;
    if (!shift.crowd.walk_to(*walker_, {walk.to.position, walk.pace_mps, heading_rad, 0.45f})) return true;
  }
  if (walk.towards) fire_proximity_triggers(shift, shift.stage.activities[*walk.towards]);
  if (shift.crowd.arrived(*walker_)) return true;
  if (!walk.door && walk.give_up_s && shift.now_s() >= *walk.give_up_s) {
    shift.crowd.stop(*walker_);
    return true;
  }
  shift.crowd.set_speed(*walker_, pace_mps(shift, walk));
  return false;
}

/// Speed comes from the log's timestamps (Gupta et al., section 3.4).
float StaffMember::pace_mps(const Shift& shift, const Walk& walk) const {
  const float remaining_m = shift.crowd.remaining_m(*walker_);
  if (walk.door) {
    const Segment& span = shift.site.threshold(shift.rota[*plan_].appointment.room).door.span;
    const float to_door_m = std::max(remaining_m - walk.door->beyond_m,
                                     distance_to(span, shift.crowd.placement(*walker_).position));
    const double time_s = walk.door->due_s - shift.now_s();
    // The last half metre keeps its pace: a deadline that near would ask for any speed at all.
    if (to_door_m < 0.5f && time_s > -1)
      return std::clamp(glm::length(shift.crowd.velocity(*walker_)), 0.9f, kFastestMps);
    return std::max(speed_to_cover(to_door_m, time_s), kSlowestMps);
  }
  if (!walk.due_s) return walk.pace_mps;
  const float slowest_mps = is_inside_ ? walk.pace_mps : kSlowestMps;
  const float fastest_mps = remaining_m < 1 ? 1.4f : kFastestMps;
  return std::clamp(speed_to_cover(remaining_m, *walk.due_s - kSettleS / 2 - shift.now_s()), slowest_mps,
                    fastest_mps);
}

void StaffMember::fire_proximity_triggers(const Shift& shift, const Activity& activity) {
  const ActionState& next = activity.states[triggers_fired_];
  if (next.trigger != Trigger::Proximity || !is_inside_ || shift.crowd.remaining_m(*walker_) > next.within_m)
    return;
  ++triggers_fired_;
  if (next.remark) say(utter(*next.remark, variant_, shift.now));
}

bool StaffMember::take(const Shift& shift, const Turn& turn) const {
  shift.crowd.turn_to(*walker_, turn.heading_rad);
  return true;
}

bool StaffMember::take(const Shift& shift, const Perform& step) {
  if (shift.now < performance_.end) return false;
  if (step_begun_) return true;
  if (step.waits_until_s && !meets_partner(shift, *step.waits_until_s)) return false;
  step_begun_ = true;
  begin(shift, step.activity, step.spot, step.finish_s ? *step.finish_s - shift.now_s() : step.duration_s);
  return step.on_the_move;
}

bool StaffMember::take(const Shift& shift, const Fill& fill) {
  const auto left_s = static_cast<float>(to_seconds(to_ticks(fill.until_s) - shift.now));
  if (fill.activity && shift.now >= performance_.end) {
    const Activity& activity = shift.stage.activities[*fill.activity];
    const float longest_s = random_.between((activity.least_s + activity.most_s) / 2, activity.most_s);
    if (left_s >= activity.least_s) begin(shift, *fill.activity, fill.spot, std::min(left_s, longest_s));
  }
  return left_s <= 0;
}

bool StaffMember::take(const Shift& shift, FinishHands /*step*/) const {
  // Setting off a little early ends the rub just as the hands are needed.
  return shift.now + kTicksPerSecond >= performance_.end;
}

bool StaffMember::take(const Shift& shift, const Attend& attend) {
  // A rub may go on meanwhile, but care for one patient must be over before the next is greeted.
  if (shift.now < performance_.end && performance_spot_) return false;
  zone_ = attend.zone;
  return true;
}

/// It takes a tick, in which whoever watches the staff can see that the worker is deciding.
bool StaffMember::take(const Shift& shift, Proceed proceed) {
  constexpr float kPlainSightM = 8;
  if (!std::exchange(step_begun_, true)) return false;
  const VisitPlan& plan = shift.rota[*plan_];
  if (proceed.slot == 0 || proceed.slot == exit_slot(plan))
    is_watched_ = plan.when_watched && shift.observer_sees(shift.crowd.position(*walker_), kPlainSightM);
  if (proceed.slot == 0) {
    zone_ = plan.zone;
    shift.rota.make_room_for_others(*plan_);
  }
  shift.itineraries.add_part(plan, is_watched_ ? *plan.when_watched : plan.conduct, proceed.slot, steps_);
  open_slot_ = proceed.slot + 1;
  return true;
}

bool StaffMember::meets_partner(const Shift& shift, double until_s) const {
  Meeting& meeting = shift.meetings[*zone_];
  if (meeting.start >= shift.now) return meeting.start == shift.now;
  const bool gives_up = shift.now_s() >= until_s;
  if (meeting.waiting.value_or(worker_) != worker_)
    meeting = {.start = shift.now + 1};
  else
    meeting.waiting = gives_up ? std::nullopt : std::optional(worker_);
  return gives_up && meeting.start < shift.now;
}

void StaffMember::hold_cart(const Shift& shift) {
  const ActivityId push = shift.stage.routines.push_cart;
  if (shift.now >= performance_.end) begin(shift, push, std::nullopt, shift.stage.activities[push].most_s);
}

bool StaffMember::take(const Shift& shift, ParkCart /*step*/) {
  if (!std::exchange(step_begun_, true)) performance_.cut_short(shift.now + kTicksPerSecond);
  if (shift.now + 1 < performance_.end) return false;
  cart_->park(shift.crowd, *walker_);
  return true;
}

bool StaffMember::take(const Shift& shift, TakeCart& step) {
  Walk to_handle{cart_->handle(), true, kRoomPaceMps};
  step.is_at_handle = step.is_at_handle || take(shift, to_handle);
  return step.is_at_handle && shift.now % (kTicksPerSecond / 2) == 0 && cart_->take(shift.crowd, *walker_);
}

bool StaffMember::take(const Shift& shift, const Appear& appear) {
  const float radius_m = cart_ ? kPushingRadiusM : kBodyRadiusM;
  wakes_ = to_ticks(appear.time_s);
  // A trainee may stand at an exit for a whole session, and must not keep the staff off the ward.
  const bool stands = shift.observer && shift.crowd.state(*shift.observer) == WalkState::Driven;
  if (shift.now < wakes_ || !shift.crowd.is_vacant(appear.at.position, radius_m + kBodyRadiusM / 2,
                                                   stands ? shift.observer : std::nullopt))
    return false;
  walker_ = shift.crowd.add(appear.at, radius_m);
  return true;
}

bool StaffMember::take(const Shift& shift, Vanish /*step*/) {
  shift.crowd.remove(*std::exchange(walker_, std::nullopt));
  utterances_.clear();
  return true;
}

bool StaffMember::take(const Shift& /*shift*/, BeginVisit /*step*/) {
  under_way_ = true;
  open_slot_ = 0;
  return true;
}

void StaffMember::begin(const Shift& shift, ActivityId activity, std::optional<SpotId> spot,
                        float duration_s) {
  performance_ =
      perform(shift.stage.activities[activity], shift.stage.clips, shift.now, duration_s, variant_);
  performance_activity_ = activity;
  performance_spot_ = spot;
  if (!performance_.utterances.empty()) variant_ += 1 + random_.below(3);
}

void StaffMember::say(const Utterance& utterance) {
  if (std::ranges::find(utterances_, utterance.speaker, &Utterance::speaker) == utterances_.end())
    utterances_.push_back(utterance);
}

void StaffMember::watch_door(const Shift& shift, Walk& walk) {
  const VisitPlan& plan = shift.rota[*plan_];
  const Doorway& door = shift.site.threshold(plan.appointment.room).door;
  const Vec2 position = shift.crowd.position(*walker_);
  const bool entering = walk.door->entering;
  if ((glm::dot(position - door.span.a, door.inward()) > 0) != entering) return;
  if (distance_to(door.span, position) > 0.5f && !shift.crowd.arrived(*walker_)) return;

  walk.door.reset();
  is_inside_ = entering;

  PlayedVisit& played = shift.journal.visits[*plan_];
  (entering ? played.entered_s : played.left_s) = shift.now_s();
  if (!plan.zone) return;
  const std::optional<std::size_t> logged = plan.appointment.logged;
  record(shift, entering ? TouchKind::Enter : TouchKind::Exit,
         logged ? shift.stage.log.rooms[shift.stage.log.visits[*logged].room].name
                : shift.stage.ward.rooms[plan.appointment.room].name,
         {});
}

void StaffMember::handle(const Shift& shift, Handling handling) {
  if (handling == Handling::GlovesOn || handling == Handling::GlovesOff)
    gloves_ = handling == Handling::GlovesOn;
  if (handling == Handling::GownOn || handling == Handling::GownOff) gown_ = handling == Handling::GownOn;
  const std::optional<TouchKind> kind = touch_kind_of(shift.stage, handling, performance_spot_);
  if (!kind) return;
  const Ward& ward = shift.stage.ward;
  TouchScene scene{.activity = performance_activity_};

  if (is_in_zone(*kind)) scene.zone = patient();
  if (scene.zone) shift.journal.visits[*plan_].touched_zone = true;
  record(shift, *kind, scene.zone ? ward.zones[*scene.zone].name : "", scene);
}

void StaffMember::record(const Shift& shift, TouchKind kind, std::string zone, TouchScene scene) const {
  scene.visit = visit();
  shift.journal.touches.push_back({shift.now_s(), shift.people[worker_].name, kind, std::move(zone)});
  shift.journal.scenes.push_back(scene);
}

}  // namespace wardsim
