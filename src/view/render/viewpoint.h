// Where a frame is seen from, in world space (base/geometry.h).
#pragma once

#include <algorithm>
#include <cmath>

#include "base/geometry.h"

namespace wardsim {

enum class Projection {
  FirstPerson,  ///< Perspective, from inside the ward.
  Top,          ///< Orthographic, straight down with north up. Ceilings are hidden.
  Aerial,       ///< Perspective, from above, with all of the picture below the horizon. Walls are cut low.
};

struct Viewpoint {
  Projection projection = Projection::FirstPerson;
  Vec3 eye{0};
  Vec3 direction{0, 0, -1};  ///< Of unit length. Never vertical in first person.
  float fov_y_rad = 1.f;     ///< Not for Top.
  float span_y_m = 40;       ///< Top only: how much of the plan the picture's height covers.
  float aspect = 16.f / 9;   ///< Width over height.
  int height_px = 720;       ///< Of what is drawn, so after any render scale.
  bool plain =
      false;  ///< Everything is drawn, seen or not, and in full detail: what the benchmark compares with.
  float focus_m = 2;    ///< In stereo, what is this far away lies in the plane of the screen.
  bool stereo = false;  ///< It is seen from either side of `eye`. The scene sets this.

  Vec3 right() const {
    return projection == Projection::Top ? Vec3(1, 0, 0) : glm::normalize(glm::cross(direction, {0, 1, 0}));
  }
  Vec3 up() const { return glm::cross(right(), direction); }

  /// How large a metre at `point` is on screen.
  float pixels_per_metre(Vec3 point) const {
    if (projection == Projection::Top) return height_px / span_y_m;
    return height_px / (2 * std::tan(fov_y_rad / 2) * std::max(glm::distance(eye, point), 0.01f));
  }
};

}  // namespace wardsim
