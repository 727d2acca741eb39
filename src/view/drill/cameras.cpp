#include "view/drill/cameras.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

#include "view/render/framing.h"

namespace wardsim {
namespace {

constexpr float kOverviewFovRad = 0.5f;
constexpr float kClosestOverviewM = 11;
constexpr float kClosenessPerStep = 0.125f;
constexpr float kOverviewMargin = 1.06f;

/// The share of a gap that is closed in `dt_s`.
float eased(float rate_per_s, float dt_s) { return 1 - std::exp(-rate_per_s * dt_s); }

}  // namespace

OverviewCamera::OverviewCamera(const Ward& ward) {
  for (const Room& room : ward.rooms)
    corners_.insert(corners_.end(), room.outline.begin(), room.outline.end());
  const Bounds bounds = bounds_of(corners_);
  subject_ = middle_ = (bounds.low + bounds.high) / 2.f;
}

void OverviewCamera::turn(Vec2 angles_rad) {
  heading_rad_ += angles_rad.x;
  pitch_rad_ = std::clamp(pitch_rad_ + angles_rad.y, 0.55f, 1.45f);
}

void OverviewCamera::zoom(float steps) {
  wanted_closeness_ = std::clamp(wanted_closeness_ + steps * kClosenessPerStep, 0.f, 1.f);
}

void OverviewCamera::follow(Vec2 subject, float dt_s) {
  subject_ = glm::mix(subject_, subject, eased(4, dt_s));
  closeness_ = std::lerp(closeness_, wanted_closeness_, eased(8, dt_s));
}

float OverviewCamera::whole_distance_m(const Viewpoint& view, Vec3 target) const {
  const float slope = std::tan(view.fov_y_rad / 2) / kOverviewMargin;
  const Vec3 right = view.right() / (slope * view.aspect);
  const Vec3 up = view.up() / slope;
  float distance_m = kClosestOverviewM;
  for (const Vec2 corner : corners_) {
    const Vec3 offset = to_world(corner, 0) - target;
    const float needed_m = std::max(std::abs(glm::dot(offset, right)), std::abs(glm::dot(offset, up)));
    distance_m = std::max(distance_m, needed_m - glm::dot(offset, view.direction));
  }
  return distance_m;
}

Viewpoint OverviewCamera::viewpoint(PixelSize pixels) const {
  Viewpoint view{
      .projection = Projection::Aerial,
      .direction = to_world(direction_of(heading_rad_) * std::cos(pitch_rad_), -std::sin(pitch_rad_)),
      .fov_y_rad = kOverviewFovRad,
      .aspect = pixels.aspect(),
      .height_px = pixels.height};
  const float whole_m = whole_distance_m(view, to_world(middle_, 0));
  view.focus_m = whole_m * std::pow(kClosestOverviewM / whole_m, closeness_);
  // The subject nears the middle sooner than the picture narrows, and so is never lost.
  const Vec2 target = glm::mix(middle_, subject_, std::min(2 * closeness_, 1.f));
  view.eye = to_world(target, closeness_) - view.direction * view.focus_m;
  return view;
}

Viewpoint EvacueeEyes::look(const Figure& figure, const Physique& physique, float dt_s, PixelSize pixels) {
  const MotionInput& motion = figure.motion;
  const bool is_new = std::exchange(person_, figure.id) != figure.id;
  heading_rad_ = mix_angles(heading_rad_, motion.placement.heading_rad, is_new ? 1 : eased(3.5f, dt_s));
  // Busy hands draw the eyes down.
  slope_ = std::lerp(slope_, motion.action ? -0.2f : -0.04f, is_new ? 1 : eased(2, dt_s));
  // Someone standing is not drawn round the camera. The others are, so it goes in front of the face.
  const Vec3 clear_of_face = motion.posture == Posture::Standing
                                 ? Vec3(0)
                                 : to_world(direction_of(motion.placement.heading_rad) * 0.3f, 0.1f);
  return eye_view(head_position(motion, physique) + clear_of_face,
                  glm::normalize(to_world(direction_of(heading_rad_), slope_)), pixels);
}

}  // namespace wardsim
