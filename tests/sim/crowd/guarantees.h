// What must hold in every scene.
#pragma once

#include "crowd_scenes/trial.h"
#include "support/catch.h"

namespace wardsim {

inline void check_guarantees(const Audit& audit) {
  CHECK(audit.deepest_overlap_m < 0.002f);
  CHECK(audit.deepest_in_wall_m < 0.002f);
  CHECK(audit.most_speed_share < 1.11f);
  CHECK(audit.fastest_turn_degps < 240);
  CHECK(audit.twitches <= 2 + audit.person_seconds / 20);
}

/// Plays the trial, and checks that everyone arrives in time and that no guarantee is broken.
inline TrialResult all_arrive(const Trial& trial, double within_s,
                              const std::function<void(const CrowdRun&)>& each_tick = {}) {
  TrialResult result = play(trial, within_s, each_tick);
  CHECK(result.last_s() <= within_s);
  check_guarantees(result.audit);
  return result;
}

/// From the origin along +x.
inline Floor corridor_of(float length_m, float width_m) {
  return {{{{{0, -width_m / 2}, {length_m, -width_m / 2}, {length_m, width_m / 2}, {0, width_m / 2}}}}};
}

/// Two rooms of 6 x 6 m either side of x = 0, joined at y = 0 by a passage.
inline Floor two_rooms(float width_m, float length_m) {
  const float x = length_m / 2;
  const float y = width_m / 2;
  return {{{{{-x - 6, -3},
             {-x, -3},
             {-x, -y},
             {x, -y},
             {x, -3},
             {x + 6, -3},
             {x + 6, 3},
             {x, 3},
             {x, y},
             {-x, y},
             {-x, 3},
             {-x - 6, 3}}}}};
}

}  // namespace wardsim
