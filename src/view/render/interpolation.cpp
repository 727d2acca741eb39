#include "view/render/interpolation.h"

#include <algorithm>
#include <cmath>

namespace wardsim {
namespace {

Placement mix_placements(const Placement& from, const Placement& to, float share) {
  return {glm::mix(from.position, to.position, share), mix_angles(from.heading_rad, to.heading_rad, share)};
}

void blend_from(const MotionInput& before, MotionInput& motion, float share, float rewind_s) {
  if (before.posture != motion.posture) return;
  motion.placement = mix_placements(before.placement, motion.placement, share);
  motion.speed_mps = std::lerp(before.speed_mps, motion.speed_mps, share);
  if (before.look_at && motion.look_at) motion.look_at = glm::mix(*before.look_at, *motion.look_at, share);
  if (motion.action) motion.action->time_s = std::max(motion.action->time_s - rewind_s, 0.f);
}

/// An item that has come or gone shifts the rest, so one of another kind, or far off, is not the same one.
void blend_from(const WardItem& before, WardItem& item, float share) {
  constexpr float kLongestStepM = 0.5f;
  if (before.kind == item.kind &&
      glm::distance(before.placement.position, item.placement.position) < kLongestStepM)
    item.placement = mix_placements(before.placement, item.placement, share);
}

}  // namespace

float mix_angles(float from_rad, float to_rad, float share) {
  return from_rad + wrap_angle(to_rad - from_rad) * share;
}

Snapshot interpolate(const Snapshot& before, const Snapshot& after, float share) {
  Snapshot shown = after;
  shown.time_s = std::lerp(before.time_s, after.time_s, static_cast<double>(share));
  auto earlier = before.figures.begin();
  for (Figure& figure : shown.figures) {
    earlier = std::ranges::lower_bound(earlier, before.figures.end(), figure.id, {}, &Figure::id);
    if (earlier != before.figures.end() && earlier->id == figure.id)
      blend_from(earlier->motion, figure.motion, share, static_cast<float>(after.time_s - shown.time_s));
  }
  for (std::size_t i = 0; i < std::min(before.items.size(), shown.items.size()); ++i)
    blend_from(before.items[i], shown.items[i], share);
  return shown;
}

}  // namespace wardsim
