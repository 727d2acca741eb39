#include "sim/care/rota.h"

#include <algorithm>

#include "sim/care/care_choice.h"
#include "sim/care/conduct.h"
#include "sim/care/stay_clock.h"
#include "sim/care/visit_steps.h"

namespace wardsim {
namespace {

// Only the log's own visits are needed long before the start: they decide who is at the station.
constexpr double kLoggedRunUpS = 600;
constexpr double kAddedRunUpS = 120;

PlayedVisit unplayed(const VisitPlan& plan) {
  PlayedVisit played{plan.appointment};
  for (const Task& task : plan.tasks) played.care.push_back(task.activity);
  played.gowned = plan.gowned;
  return played;
}

/// A worker who is on the way cannot be at the door any sooner than was planned.
CorridorTime corridor_left(const VisitPlan& plan) {
  CorridorTime corridor = plan.corridor;
  corridor.lead_s = static_cast<float>(plan.appointment.enter_s - call_time_s(plan));
  return corridor;
}

}  // namespace

Rota::Rota(const Stage& stage, const CareSite& site, const Schedule& schedule, std::uint64_t seed,
           double start_s, Bookings& bookings, Journal& journal)
    : stage_(&stage),
      site_(&site),
      schedule_(&schedule),
      bookings_(&bookings),
      journal_(&journal),
      seed_(seed),
      temperament_(stage.scenario),
      strains_(schedule.people.size(), seed),
      isolation_rooms_(schedule.isolation_rooms),
      visits_to_(stage.ward.rooms.size()) {
  const std::vector<CorridorTime> corridor = share_corridor_time(stage, site, schedule);
  for (std::size_t i = 0; i < corridor.size(); ++i) {
    const Appointment& visit = schedule.appointments[i];
    VisitPlan plan = make_plan(visit, corridor[i], strains_.at(visit.worker, visit.enter_s));
    strains_.count(visit);
    if (visit.exit_s >= start_s - (visit.logged ? kLoggedRunUpS : kAddedRunUpS)) keep(std::move(plan));
  }
}

bool Rota::is_free(RoomId room, const Period& stay, std::optional<WorkerId> except) const {
  return std::ranges::none_of(visits_to_[room], [&](std::size_t visit) {
    const Appointment& other = plans_[visit].appointment;
    // Others may queue at the door, but a logged crossing must not be held up.
    const double margin_s = other.logged ? 20 : 5;
    return other.worker != except && other.enter_s < stay.end_s + margin_s &&
           other.exit_s > stay.start_s - margin_s;
  });
}

bool Rota::is_isolated(RoomId room) const { return std::ranges::count(isolation_rooms_, room) > 0; }

std::size_t Rota::add(const Appointment& appointment, const CorridorTime& corridor) {
  const Strain strain = strains_.at(appointment.worker, appointment.enter_s);
  strains_.count(appointment);
  return keep(make_plan(appointment, corridor, strain));
}

float Rota::stay_needed_s(const VisitPlan& plan, std::span<const Order> orders, bool gowned) const {
  const StayClock clock(*stage_, *site_, plan.appointment, corridor_left(plan));
  return careful_stay_s(clock, tasks_of(stage_->ward, orders), gowned || plan.gowned);
}

void Rota::order(std::size_t visit, std::vector<Order> orders, double exit_s) {
  Appointment appointment = plans_[visit].appointment;
  appointment.orders = std::move(orders);
  appointment.exit_s = exit_s;
  plan_again(visit, appointment);
}

void Rota::keep_clean(std::size_t visit) {
  Appointment appointment = plans_[visit].appointment;
  for (Order& order : appointment.orders) order.cleans_before = true;
  appointment.cleans_after = true;
  plan_again(visit, appointment);
}

void Rota::spoil_rub(std::size_t visit) {
  keep_clean(visit);
  plans_[visit].conduct.slip = Slip::Phone;
}

void Rota::isolate(RoomId room, double now_s) {
  isolation_rooms_.push_back(room);
  for (const std::size_t visit : visits_to_[room])
    if (plans_[visit].appointment.enter_s > now_s) plan_again(visit, plans_[visit].appointment);
}

void Rota::make_room_for_others(std::size_t visit) {
  VisitPlan& plan = plans_[visit];
  const Appointment& stay = plan.appointment;
  if (!is_isolated(stay.room) || is_free(stay.room, {stay.enter_s, stay.exit_s}, stay.worker)) return;
  for (const std::string_view stance : {"sink", "visit"})
    if (plan.gowned && !plan.gowning)
      plan.gowning = bookings_->book_any(site_->spots(stay.room, stance), stay.enter_s, stay.exit_s);

  const auto has_same_place = [&](std::size_t other) {
    const Appointment& theirs = plans_[other].appointment;
    return other != visit && plans_[other].place.position == plan.place.position &&
           theirs.enter_s < stay.exit_s && theirs.exit_s > stay.enter_s;
  };
  if (plan.is_look_in && std::ranges::any_of(visits_to_[stay.room], has_same_place))
    plan.place = site_->threshold(stay.room).deeper;
}

void Rota::skip_cleaning(std::size_t visit, std::size_t slot) {
  VisitPlan& plan = plans_[visit];
  drop_cleaning(clock_of(plan), plan, slot, plan.conduct);
  if (plan.when_watched) drop_cleaning(clock_of(plan), plan, slot, *plan.when_watched);
}

void Rota::wear_gloves(std::size_t visit) {
  skip_cleaning(visit, 0);
  VisitPlan& plan = plans_[visit];
  glove_first_task(plan.conduct);
  if (plan.when_watched) glove_first_task(*plan.when_watched);
}

void Rota::leave_open(std::size_t visit) {
  skip_cleaning(visit, plans_[visit].tasks.size());
  plans_[visit].closes = false;
}

StayClock Rota::clock_of(const VisitPlan& plan) const {
  return {*stage_, *site_, plan.appointment, plan.corridor};
}

VisitPlan Rota::make_plan(const Appointment& appointment, const CorridorTime& corridor,
                          const Strain& strain) {
  VisitPlan plan{
      .appointment = appointment,
      .corridor = corridor,
      .strain = strain,
      .uses_chart = stage_->ward.rooms[appointment.room].use == RoomUse::Patient && !appointment.looks_on,
      .gowned = is_isolated(appointment.room)};
  const StayClock clock = clock_of(plan);
  const Role role = schedule_->people[appointment.worker].role;
  Random random(seed_, "visit", plans_made_++);
  // The care is chosen to fit a worker who cleans their hands every time. Only then does it matter whether
  // this one does, so the length of a stay gives nothing away.
  choose_care(clock, role, random, *bookings_, plan);
  std::vector<bool> cleans =
      temperament_.decide(role, strain, moments_due(*stage_, plan), appointment, random);
  Random same_whims = random;
  plan.conduct = plan_conduct(clock, plan, cleans, random, *bookings_);
  if (temperament_.improve_when_watched(cleans, random))
    plan.when_watched = plan_conduct(clock, plan, cleans, same_whims, *bookings_);
  choose_charting(clock, random, *bookings_, plan);
  return plan;
}

std::size_t Rota::keep(VisitPlan plan) {
  visits_to_[plan.appointment.room].push_back(plans_.size());
  journal_->visits.push_back(unplayed(plan));
  plans_.push_back(std::move(plan));
  return plans_.size() - 1;
}

void Rota::plan_again(std::size_t visit, const Appointment& appointment) {
  const VisitPlan& old = plans_[visit];
  for (const Task& task : old.tasks) bookings_->cancel(task.spot, old.appointment.enter_s);
  plans_[visit] = make_plan(appointment, corridor_left(old), old.strain);
  journal_->visits[visit] = unplayed(plans_[visit]);
}

}  // namespace wardsim
