#include "sim/care/corridor_time.h"

#include <algorithm>

namespace wardsim {

float least_corridor_s(const Stage& stage) {
  return kDoorStepS + stage.activities[stage.routines.chart].least_s;
}

float ample_corridor_s(const Stage& stage) {
  return least_corridor_s(stage) + stage.activities[stage.routines.dispense].least_s + stage.scenario.rub_s +
         kDoorStepS;
}

std::vector<CorridorTime> share_corridor_time(const Stage& stage, const CareSite& site,
                                              const Schedule& schedule) {
  const std::vector<Appointment>& visits = schedule.appointments;
  const float least_s = least_corridor_s(stage);
  const float rub_s = ample_corridor_s(stage) - least_s;
  std::vector<CorridorTime> times(visits.size(), {least_s + rub_s, least_s + rub_s});

  Table<WorkerId, std::optional<std::size_t>> latest(schedule.people.size());
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const Appointment& visit = visits[i];
    const std::optional<std::size_t> previous = std::exchange(latest[visit.worker], i);
    if (!previous) continue;
    const Appointment& before = visits[*previous];

    const float walk_s = site.walk_s(site.threshold(before.room).outside.position,
                                     site.threshold(visit.room).outside.position, 1.6f);
    const float spare_s = static_cast<float>(visit.enter_s - before.exit_s) - walk_s - 2 * least_s;
    // The shorter stay has first call on it.
    const float first_s = std::clamp(spare_s, 0.f, rub_s);
    const float second_s = std::clamp(spare_s - rub_s, 0.f, rub_s);
    const bool is_shorter = visit.exit_s - visit.enter_s < before.exit_s - before.enter_s;
    times[*previous].tail_s = least_s + (is_shorter ? second_s : first_s);
    times[i].lead_s = least_s + (is_shorter ? first_s : second_s);
    times[i].opens = spare_s >= 0;
  }
  return times;
}

}  // namespace wardsim
