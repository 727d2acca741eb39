// Shares out the time between one worker's visits. Half of real stays are shorter than two hand rubs and a
// task, so the rubs have to reach into the corridor.
#pragma once

#include <vector>

#include "sim/care/site.h"
#include "sim/schedule/schedule.h"

namespace wardsim {

/// Between the door and the chart or dispenser beside it, either way.
constexpr float kDoorStepS = 2;

/// The most that one visit may spend outside its door.
struct CorridorTime {
  float lead_s = 0;   ///< From the start of the opening touch to the crossing.
  float tail_s = 0;   ///< From the crossing to the end of the closing touch.
  bool opens = true;  ///< False if the touch that closes the visit before has to open this one too.
};

/// For the touch of the chart and the step to or from the door.
float least_corridor_s(const Stage& stage);
/// For a whole rub as well.
float ample_corridor_s(const Stage& stage);

/// One for each of the schedule's appointments.
std::vector<CorridorTime> share_corridor_time(const Stage& stage, const CareSite& site,
                                              const Schedule& schedule);

}  // namespace wardsim
