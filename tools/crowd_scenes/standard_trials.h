// The verification scenes of RiMEA, IMO MSC.1/Circ.1533 and NIST TN 1822; see docs/validation.md.
#pragma once

#include <cstdint>

#include "crowd_scenes/trial.h"

namespace wardsim {

/// One person walks 40 m of a 2 m corridor at 1.33 m/s.
Trial corridor_trial();
/// Ten people in a room, who set off after 10, 20 ... 100 s.
Trial premovement_trial(std::uint64_t seed);
/// Twenty people round a corner, 2 m wide.
Trial corner_trial(std::uint64_t seed);
/// A hundred people leave an 8 x 5 m room by one door.
Trial door_trial(float width_m, std::uint64_t seed);
/// A hundred people go from one 10 x 10 m room to another by a 10 x 2 m corridor, and `against` come back.
Trial counterflow_trial(int against, std::uint64_t seed);
/// Twenty-four people follow one through a 1.5 m passage. The first is either like them, or 0.8 m wide and
/// walks at 0.8 m/s.
Trial passage_trial(bool slow_and_wide, std::uint64_t seed);

constexpr int kPeoplePerCorridor = 100;
/// Corridors of 3 x 66.7 m that lie evenly about x = 0, with half their people bound each way.
Trial benchmark_trial(int people, std::uint64_t seed);

struct RingResult {
  float speed_mps = 0;
  Audit audit;
};

/// People who would like to walk at 1.34 m/s go round and round a ring, 2 m wide; their mean speed along it.
RingResult walk_ring(float persons_per_m2, std::uint64_t seed);
/// Weidmann's (1993) speed at this density.
float weidmann_mps(float persons_per_m2);

}  // namespace wardsim
