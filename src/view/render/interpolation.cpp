#include "view/render/interpolation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

namespace wardsim {
namespace {

void blend_from(const MotionInput& before, MotionInput& motion, float share, float rewind_s) {
  if (before.posture != motion.posture) return;
  motion.placement = blend(before.placement, motion.placement, share);
  motion.speed_mps = std::lerp(before.speed_mps, motion.speed_mps, share);
  if (before.look_at && motion.look_at) motion.look_at = glm::mix(*before.look_at, *motion.look_at, share);
  if (motion.action) motion.action->time_s = std::max(motion.action->time_s - rewind_s, 0.f);
}

/// Items come and go, so the same one is known by its kind and by being near.
void blend_from(std::span<const WardItem> before, WardItem& item, float share) {
  float nearest_m = 0.3f;
  Placement from = item.placement;
  for (const WardItem& earlier : before) {
    if (earlier.kind != item.kind) continue;
    const float apart_m = glm::distance(earlier.placement.position, item.placement.position);
    if (apart_m >= nearest_m) continue;
    nearest_m = apart_m;
    from = earlier.placement;
  }
  item.placement = blend(from, item.placement, share);
}

bool has_wheels(ItemKind kind) { return kind <= ItemKind::DripStand || kind >= ItemKind::Bed; }

}  // namespace

Gaze mix_gazes(const Gaze& from, const Gaze& to, float share) {
  return {glm::mix(from.eye, to.eye, share), mix_angles(from.heading_rad, to.heading_rad, share),
          std::lerp(from.pitch_rad, to.pitch_rad, share)};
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
  std::vector<WardItem> wheeled;
  std::ranges::copy_if(before.items, std::back_inserter(wheeled), has_wheels, &WardItem::kind);
  for (WardItem& item : shown.items)
    if (has_wheels(item.kind)) blend_from(wheeled, item, share);
  return shown;
}

}  // namespace wardsim
