#include "model/motion/travel.h"

#include "model/motion/choreography.h"

namespace wardsim {

Placement travelled_placement(const ClipLibrary& library, const Physique& physique,
                              const MotionInput& input) {
  if (!input.action) return input.placement;
  const Clip& clip = library[input.action->clip];
  const std::optional<motion::Recording>& recording = clip.choreography->recording;
  if (!recording || !recording->parts.legs) return input.placement;
  const float at_s = clip.instant(input.action->time_s, input.action->duration_s);
  const Vec3 hips = recording->pose_at(at_s).hips.position * physique.scale() * motion::legs_played(input);
  return {to_plan(input.placement.model_to_world(hips)), input.placement.heading_rad};
}

}  // namespace wardsim
