#include "sim/care/visit_plan.h"

#include <algorithm>

#include "sim/care/care_choice.h"
#include "sim/care/conduct.h"
#include "sim/care/temperament.h"

namespace wardsim {

std::vector<VisitPlan> plan_visits(const Stage& stage, const CareSite& site, const Schedule& schedule,
                                   std::uint64_t seed, Bookings& bookings) {
  const std::vector<CorridorTime> corridor = share_corridor_time(stage, site, schedule);
  Temperament temperament(stage.scenario);
  std::vector<VisitPlan> plans;
  plans.reserve(schedule.appointments.size());
  for (const Appointment& appointment : schedule.appointments) {
    const StayClock clock(stage, site, appointment, corridor[plans.size()]);
    const Role role = schedule.people[appointment.worker].role;
    Random random(seed, "visit", plans.size());
    VisitPlan& plan = plans.emplace_back(VisitPlan{
        .appointment = appointment,
        .uses_chart = stage.ward.rooms[appointment.room].use == RoomUse::Patient && !appointment.looks_on,
        .opens = clock.corridor.opens,
        .gowned = std::ranges::count(schedule.isolation_rooms, appointment.room) > 0});

    // The care is chosen to fit a worker who cleans their hands every time. Only then does it matter whether
    // this one does, so the length of a stay gives nothing away.
    choose_care(clock, role, random, bookings, plan);
    std::vector<bool> cleans = temperament.decide(role, moments_due(stage, plan), appointment, random);
    Random same_whims = random;
    plan.conduct = plan_conduct(clock, plan, cleans, random, bookings);
    if (temperament.improve_when_watched(cleans, random))
      plan.when_watched = plan_conduct(clock, plan, cleans, same_whims, bookings);
    choose_charting(clock, random, bookings, plan);
  }
  return plans;
}

}  // namespace wardsim
