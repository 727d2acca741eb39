// The body under any clip: on its feet, on a seat, or lying in bed.
#pragma once

#include "model/motion/footwork.h"
#include "model/motion/gait.h"
#include "model/motion/rig.h"

namespace wardsim::motion {

/// What keeps a still body alive. Each runs from -1 to 1.
struct Stirring {
  float breath = 0;
  float weight_shift = 0;  ///< 1 is onto the left foot.
};

BodyPlan standing_plan(const Rig& rig, const Gait& gait, const Footing& footing, const Stirring& stirring);

/// `share` of the way from `standing` down on to a seat of this height, which is kSeatBackM behind the feet.
BodyPlan sitting_plan(const Rig& rig, const BodyPlan& standing, float seat_height_m, float share);

/// On the raised backrest, forearms on the blanket. Body space has the bed's origin and axes.
BodyPlan lying_plan(const Rig& rig, Vec3 hips_in_bed, const Stirring& stirring);

}  // namespace wardsim::motion
