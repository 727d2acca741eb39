// What the director has done, and why.
#pragma once

#include <span>
#include <string>

#include "sim/director/story.h"

namespace wardsim {

struct Adjustment {
  double time_s = 0;
  WorkerId worker;
  std::string agent;  ///< The worker's name.
  RoomId room;
  BeatAction action = BeatAction::Page;
  Aim aim;
  std::string reason;
};

/// director.csv.
std::string adjustments_csv(const Ward& ward, std::span<const Adjustment> adjustments);

}  // namespace wardsim
