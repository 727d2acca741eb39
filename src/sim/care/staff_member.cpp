#include "sim/care/staff_member.h"

#include <algorithm>

namespace wardsim {
namespace {

TouchKind touch_kind_of(Handling handling, bool object_in_zone) {
  switch (handling) {
    case Handling::Object:
      return object_in_zone ? TouchKind::Surroundings : TouchKind::Area;
    case Handling::Area:
      return TouchKind::Area;
    case Handling::Patient:
      return TouchKind::Patient;
    case Handling::Aseptic:
      return TouchKind::Aseptic;
    case Handling::Fluid:
      return TouchKind::Fluid;
    case Handling::AsepticFluid:
      return TouchKind::AsepticFluid;
    case Handling::Rub:
      return TouchKind::Rub;
    case Handling::Wash:
      return TouchKind::Wash;
    case Handling::GlovesOn:
      return TouchKind::GlovesOn;
    case Handling::GlovesOff:
      return TouchKind::GlovesOff;
  }
  return TouchKind::Area;
}

float speed_to_cover(float distance_m, double time_s) {
  return time_s * kFastestMps <= distance_m ? kFastestMps : static_cast<float>(distance_m / time_s);
}

}  // namespace

void StaffMember::decide(const Shift& shift) {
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
    if (touch.tick == shift.now) record(shift, touch.handling);
  for (const Utterance& utterance : performance_.utterances)
    if (utterance.span.start == shift.now) say(utterance);
}

std::optional<Placement> StaffMember::destination() const {
  const Walk* walk = steps_.empty() ? nullptr : std::get_if<Walk>(&steps_.front());
  return walk ? std::optional(walk->to) : std::nullopt;
}

void StaffMember::plan_ahead(const Shift& shift) {
  const std::optional<RoomId> from = walker_ ? std::optional(shift.plans[*plan_].room) : std::nullopt;
  under_way_ = false;
  if (!agenda_.empty()) {
    plan_ = agenda_.front();
    agenda_.pop_front();
    steps_ = shift.itineraries.to_visit(shift.plans[*plan_], from, shift.now_s(), random_);
  } else if (from) {
    steps_ = shift.itineraries.off_ward(*from);
  } else {
    wakes_ = kNever;
  }
}

bool StaffMember::take(const Shift& shift, Walk& walk) {
  if (!std::exchange(step_begun_, true)) {
    const Placement here = shift.crowd.placement(*walker_);
    if (glm::distance(here.position, walk.to.position) < 0.05f &&
        std::abs(wrap_angle(here.heading_rad - walk.to.heading_rad)) < 0.1f)
      return true;
    const std::optional<float> heading_rad = walk.exact ? std::optional(walk.to.heading_rad) : std::nullopt;
    if (!shift.crowd.walk_to(*walker_, {walk.to.position, walk.pace_mps, heading_rad, 0.45f})) return true;
  }
  if (walk.towards) fire_proximity_triggers(shift, shift.stage.activities[*walk.towards]);
  if (shift.crowd.arrived(*walker_)) return true;
  shift.crowd.set_speed(*walker_, pace_mps(shift, walk));
  return false;
}

/// Speed comes from the log's timestamps (Gupta et al., section 3.4).
float StaffMember::pace_mps(const Shift& shift, const Walk& walk) const {
  const float remaining_m = shift.crowd.remaining_m(*walker_);
  if (walk.door) {
    const Segment& span = shift.site.threshold(shift.plans[*plan_].room).door.span;
    const float to_door_m = std::max(remaining_m - walk.door->beyond_m,
                                     distance_to(span, shift.crowd.placement(*walker_).position));
    const double time_s = walk.door->due_s - shift.now_s();
    // The last half metre keeps its pace: a deadline that near would ask for any speed at all.
    if (to_door_m < 0.5f && time_s > -1)
      return std::clamp(glm::length(shift.crowd.velocity(*walker_)), 0.9f, kFastestMps);
    return std::max(speed_to_cover(to_door_m, time_s), kSlowestMps);
  }
  if (!walk.due_s) return walk.pace_mps;
  const float slowest_mps =
      under_way_ && !shift.journal.visits[*plan_].entered_s ? kSlowestMps : walk.pace_mps;
  const float fastest_mps = remaining_m < 1 ? 1.4f : kFastestMps;
  return std::clamp(speed_to_cover(remaining_m, *walk.due_s - kSettleS / 2 - shift.now_s()), slowest_mps,
                    fastest_mps);
}

void StaffMember::fire_proximity_triggers(const Shift& shift, const Activity& activity) {
  const ActionState& next = activity.states[triggers_fired_];
  if (next.trigger != Trigger::Proximity || !shift.journal.visits[*plan_].entered_s ||
      shift.crowd.remaining_m(*walker_) > next.within_m)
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
  if (std::exchange(step_begun_, true)) return true;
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

bool StaffMember::take(const Shift& shift, const Appear& appear) {
  wakes_ = to_ticks(appear.time_s);
  if (shift.now < wakes_ || !shift.crowd.is_vacant(appear.at.position, 1.5f * kBodyRadiusM)) return false;
  walker_ = shift.crowd.add(appear.at);
  return true;
}

bool StaffMember::take(const Shift& shift, Vanish /*step*/) {
  shift.crowd.remove(*std::exchange(walker_, std::nullopt));
  utterances_.clear();
  return true;
}

bool StaffMember::take(const Shift& /*shift*/, BeginVisit /*step*/) {
  under_way_ = true;
  triggers_fired_ = 0;
  return true;
}

void StaffMember::begin(const Shift& shift, ActivityId activity, std::optional<SpotId> spot,
                        float duration_s) {
  performance_ =
      perform(shift.stage.activities[activity], shift.stage.clips, shift.now, duration_s, variant_);
  performance_spot_ = spot;
  if (!performance_.utterances.empty()) variant_ += 1 + random_.below(3);
}

void StaffMember::say(const Utterance& utterance) {
  if (std::ranges::find(utterances_, utterance.speaker, &Utterance::speaker) == utterances_.end())
    utterances_.push_back(utterance);
}

void StaffMember::watch_door(const Shift& shift, Walk& walk) {
  const VisitPlan& plan = shift.plans[*plan_];
  const Doorway& door = shift.site.threshold(plan.room).door;
  const Vec2 position = shift.crowd.placement(*walker_).position;
  const bool entering = walk.door->entering;
  if ((glm::dot(position - door.span.a, door.inward()) > 0) != entering) return;
  if (distance_to(door.span, position) > 0.5f && !shift.crowd.arrived(*walker_)) return;

  walk.door.reset();
  PlayedVisit& played = shift.journal.visits[*plan_];
  (entering ? played.entered_s : played.left_s) = shift.now_s();
  if (plan.zone)
    shift.journal.touches.push_back({shift.now_s(), shift.stage.log.workers[worker_].name,
                                     entering ? TouchKind::Enter : TouchKind::Exit,
                                     shift.stage.log.rooms[shift.stage.log.visits[plan.visit].room].name});
}

void StaffMember::record(const Shift& shift, Handling handling) {
  const Ward& ward = shift.stage.ward;
  const std::optional<FixtureId> object =
      performance_spot_ ? ward.spots[*performance_spot_].fixture : std::nullopt;
  Touch touch{shift.now_s(), shift.stage.log.workers[worker_].name,
              touch_kind_of(handling, object && shift.stage.is_in_zone(ward.fixtures[*object]))};
  if (is_in_zone(touch.kind)) {
    touch.zone = ward.zones[*shift.plans[*plan_].zone].name;
    shift.journal.visits[*plan_].touched_zone = true;
  }
  if (handling == Handling::GlovesOn || handling == Handling::GlovesOff)
    gloves_ = handling == Handling::GlovesOn;
  shift.journal.touches.push_back(std::move(touch));
}

}  // namespace wardsim
