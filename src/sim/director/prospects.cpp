#include "sim/director/prospects.h"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "sim/care/relief.h"
#include "sim/care/visit_steps.h"
#include "sim/director/lesson_care.h"

namespace wardsim {
namespace {

/// Short of kWitnessM, since the trainee moves and the care is some way in from the door.
constexpr float kProspectM = 12;
constexpr double kLongestWaitS = 70;
constexpr std::size_t kMostUnderWay = 5;
constexpr std::size_t kMostCallable = 3;

/// In the units of an action's cost.
double cost_of_waiting(double wait_s, float distance_m) {
  return 0.5 + std::max(wait_s, 0.0) / 4 + distance_m / 3;
}

/// Someone added who is nearly done, or still to come, can share the room for a moment.
bool can_drop_in(const Shift& shift, RoomId room, const Period& stay) {
  constexpr double kSharedS = 10;
  return std::ranges::none_of(shift.rota.visits_to(room), [&](std::size_t visit) {
    const Appointment& other = shift.rota[visit].appointment;
    return other.logged
               ? other.enter_s < stay.end_s + kSharedS && other.exit_s > stay.start_s - kSharedS
               : other.enter_s < stay.start_s - kSharedS / 2 && other.exit_s > stay.start_s + kSharedS;
  });
}

class Surveyor {
 public:
  Surveyor(const Shift& shift, const Attention& attention, Aim aim, Random& random)
      : shift_(&shift), attention_(&attention), aim_(aim), random_(&random) {}

  std::size_t size() const { return prospects_.size(); }

  void add_visits_to(RoomId room) {
    for (const std::size_t visit : shift_->rota.visits_to(room)) {
      const VisitPlan& plan = shift_->rota[visit];
      const StaffMember& member = shift_->staff[plan.appointment.worker];
      if (member.visit() != visit || !plan.uses_chart || member.open_slot() > exit_slot(plan)) continue;
      const bool has_entered = member.open_slot() > 0;
      if ((has_entered ? plan.conduct.leave_s : plan.appointment.enter_s) > shift_->now_s() + kLongestWaitS)
        continue;
      add({room, plan.appointment.worker, visit}, plan, has_entered ? "inside" : "coming");
      for (const Objective lesson : {aim_.lesson, Objective::Missed4})
        if (brings(shift_->stage, plan, lesson, has_entered)) state("brings", lesson);
      if (!has_entered) add_openings(plan);
    }
  }

  void add_call_to(RoomId room) {
    const std::optional<ReliefOffer> offer =
        shift_->is_abed(room) ? offer_relief(*shift_, room, 0, kCalledStayS) : std::nullopt;
    if (!offer) return;
    VisitPlan plan{.appointment = offer->appointment,
                   .corridor = offer->corridor,
                   .strain = shift_->rota.strain(offer->appointment.worker, offer->appointment.enter_s),
                   .gowned = shift_->rota.is_isolated(room)};
    plan.conduct.call_s = plan.appointment.enter_s - plan.corridor.lead_s;
    plan.conduct.leave_s = plan.appointment.exit_s;
    // A call is of no use unless the lesson fits.
    Random same_draws = *random_;
    const Objective needed = aim_.lesson == Objective::BedToBed ? Objective::Missed4 : aim_.lesson;
    if (!care_for(*shift_, plan, needed, same_draws) ||
        (needed == Objective::Isolation && !plan.gowned && !may_isolate(plan)))
      return;
    add({room, plan.appointment.worker}, plan, "callable");
    add_openings(plan);
    if (aim_.lesson == Objective::Missed5 && !plan.gowned && alarm_care(shift_->stage, room))
      state("has-alarm");
  }

  Situation finish() {
    // With no two beds at hand, ordinary care is the contrast.
    const bool makes_do = aim_.is_contrast && aim_.lesson == Objective::BedToBed && !has_opening_;
    const Objective goal = makes_do ? Objective::Missed4 : aim_.lesson;
    return {std::move(prospects_),
            fmt::format("(define (problem now) (:domain ward) (:objects {}- visit)\n"
                        "(:init (due-before missed-1) (due-before missed-2)\n"
                        "(due-after missed-3) (due-after missed-4) (due-after missed-5){})\n"
                        "(:goal ({} {})) (:metric minimize (total-cost)))\n",
                        objects_, facts_, aim_.is_contrast ? "contrasted" : "staged", name_of(goal))};
  }

 private:
  void state(std::string_view predicate) { facts_ += fmt::format(" ({} v{})", predicate, size()); }
  void state(std::string_view predicate, Objective lesson) {
    facts_ += fmt::format(" ({} v{} {})", predicate, size(), name_of(lesson));
  }
  void measure(std::string_view function, double value) {
    facts_ += fmt::format(" (= ({} v{}) {:.2f})", function, size(), value);
  }

  void add(const Prospect& prospect, const VisitPlan& plan, std::string_view phase) {
    prospects_.push_back(prospect);
    objects_ += fmt::format("v{} ", size());
    facts_ += "\n";
    state(phase);
    measure("stress", plan.strain.stress);
    measure("experience", plan.strain.experience);
    measure("workload", plan.strain.workload);
    const double from_s = std::max(shift_->now_s(), plan.appointment.enter_s);
    const float distance_m = attention_->focus_distance_m(shift_->site.door_of(prospect.room));
    measure("wait-to-enter", cost_of_waiting(from_s - shift_->now_s(), distance_m));
    measure("wait-to-leave",
            cost_of_waiting(plan.conduct.leave_s - from_s, phase == "inside" ? distance_m : 0));
    if (plan.gowned) state("isolated");
    if (aim_.lesson == Objective::BedToBed && visit_next_door(*shift_, *attention_, plan.appointment))
      state("has-neighbour");
  }

  /// The patient must be alone, and nobody may be in the middle of a visit without a gown.
  bool may_isolate(const VisitPlan& plan) const {
    const Appointment& visit = plan.appointment;
    return shift_->stage.ward.rooms[visit.room].zones.size() == 1 &&
           shift_->rota.is_free(visit.room, {shift_->now_s(), visit.exit_s}, visit.worker);
  }

  void add_openings(const VisitPlan& plan) {
    const Appointment& visit = plan.appointment;
    if (!visit.orders.empty() || !plan.corridor.opens ||
        !shift_->rota.is_free(visit.room, {visit.enter_s, visit.exit_s}, visit.worker))
      return;
    if (aim_.lesson == Objective::Isolation && !plan.gowned) {
      if (!may_isolate(plan)) return;
      state("may-isolate");
    }
    if (care_for(*shift_, plan, aim_.lesson, *random_)) {
      state("time-for", aim_.lesson);
      has_opening_ = true;
    }
    if (aim_.lesson == Objective::BedToBed && care_for(*shift_, plan, Objective::Missed4, *random_))
      state("time-for", Objective::Missed4);
  }

  const Shift* shift_;
  const Attention* attention_;
  Aim aim_;
  Random* random_;
  std::vector<Prospect> prospects_;
  std::string objects_;
  std::string facts_;
  bool has_opening_ = false;
};

}  // namespace

Situation survey_ward(const Shift& shift, const Attention& attention, Aim aim, std::span<const RoomId> taken,
                      Random& random) {
  const Ward& ward = shift.stage.ward;
  std::vector<RoomId> rooms =
      attention.position
          ? patient_rooms_near(shift.site, attention.focus, kProspectM)
          : patient_rooms_near(shift.site,
                               shift.site.door_of(ward.zones[ZoneId(random.below(ward.zones.size()))].room),
                               std::numeric_limits<float>::max());
  std::erase_if(rooms, [&](RoomId room) { return std::ranges::count(taken, room) > 0; });
  if (aim.lesson == Objective::BedToBed)
    std::ranges::stable_partition(rooms, [&](RoomId room) { return ward.rooms[room].zones.size() > 1; });
  Surveyor surveyor(shift, attention, aim, random);
  for (const RoomId room : rooms)
    if (surveyor.size() < kMostUnderWay) surveyor.add_visits_to(room);
  const std::size_t most = surveyor.size() + kMostCallable;
  for (const RoomId room : rooms)
    if (surveyor.size() < most) surveyor.add_call_to(room);
  return surveyor.finish();
}

std::optional<Appointment> visit_next_door(const Shift& shift, const Attention& attention,
                                           const Appointment& visit) {
  constexpr float kNextDoorM = 17;
  constexpr double kBriefStayS = 30;
  const Vec2 door = shift.site.door_of(visit.room);
  std::vector<RoomId> rooms = patient_rooms_near(shift.site, door, kNextDoorM);
  std::ranges::stable_partition(
      rooms, [&](RoomId room) { return attention.focus_distance_m(shift.site.door_of(room)) <= kProspectM; });
  for (const RoomId room : rooms) {
    const double enter_s =
        visit.exit_s + kDoorStepS + shift.site.walk_s(door, shift.site.door_of(room), kCorridorPaceMps);
    const Period stay{enter_s, enter_s + kBriefStayS};
    if (room == visit.room || shift.rota.is_isolated(room) || !shift.is_abed(room) ||
        !can_drop_in(shift, room, stay) || !is_free_until(shift, visit, stay.end_s))
      continue;
    if (const std::optional<Order> care = brief_care(shift.stage, room, shift.people[visit.worker].role))
      return Appointment{.worker = visit.worker,
                         .room = room,
                         .enter_s = stay.start_s,
                         .exit_s = stay.end_s,
                         .orders = {*care}};
  }
  return std::nullopt;
}

}  // namespace wardsim
