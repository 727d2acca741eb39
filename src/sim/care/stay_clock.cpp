#include "sim/care/stay_clock.h"

#include <algorithm>

namespace wardsim {

float quickest_s(const std::vector<Way>& ways) { return std::ranges::min(ways, {}, &Way::takes_s).takes_s; }

std::vector<Way> StayClock::rubs_in(Vec2 place) const {
  const SpotId inner = *threshold.inner_dispenser;
  const float rub_s = stage.scenario.rub_s;
  const float dispense_s = least_s(stage.routines.dispense);
  std::vector<Way> ways{{{Cleaning::RubInside, inner},
                         kDoorStepS + dispense_s + std::max(rub_s, brisk_s(site.position(inner), place))}};
  const float before_door_s = corridor.lead_s - least_s(stage.routines.chart) - dispense_s;
  if (before_door_s >= kDoorStepS)
    ways.push_back({{Cleaning::RubOutside, *threshold.outer_dispenser},
                    std::max(from_door_s(place), rub_s - before_door_s)});
  return ways;
}

std::vector<Way> StayClock::rubs_out(Vec2 place) const {
  const SpotId inner = *threshold.inner_dispenser;
  const float dispense_s = least_s(stage.routines.dispense);
  const float to_close_s = kDoorStepS + stage.scenario.rub_s + least_s(stage.routines.chart);
  const float before_door_s = std::max(kDoorStepS, to_close_s - corridor.tail_s);
  std::vector<Way> ways{
      {{Cleaning::RubInside, inner}, brisk_s(place, site.position(inner)) + dispense_s + before_door_s}};
  if (corridor.tail_s >= to_close_s + dispense_s)
    ways.push_back({{Cleaning::RubOutside, *threshold.outer_dispenser}, from_door_s(place)});
  return ways;
}

float StayClock::preparation_s(const Preparation& preparation) const {
  constexpr float kToDispenserS = 6;
  const Routines& routines = stage.routines;
  return (preparation.doffs ? least_s(routines.gloves_off) : 0) +
         (preparation.rubs ? kToDispenserS + least_s(routines.dispense) + stage.scenario.rub_s : 0) +
         (preparation.dons ? least_s(routines.gloves_on) : 0);
}

float StayClock::tasks_s(std::span<const Task> tasks) const {
  float total_s = 0;
  for (std::size_t i = 0; i < tasks.size(); ++i)
    total_s += least_s(tasks[i].activity) +
               (i > 0 ? brisk_s(site.position(tasks[i - 1].spot), site.position(tasks[i].spot)) : 0);
  return total_s;
}

float StayClock::gown_s(Vec2 place) const {
  return least_s(stage.routines.gown_on) + least_s(stage.routines.gown_off) + 2 * kDoorStepS +
         brisk_s(site.position(*threshold.inner_dispenser), place);
}

}  // namespace wardsim
