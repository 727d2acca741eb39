// How the tool in the trainee's hand is drawn. What it does to the equipment is up to its ray alone.
#pragma once

#include "sim/cleaning/scene.h"
#include "view/render/viewpoint.h"

namespace wardsim {

struct Grip {
  cleaning::Tool tool = cleaning::Tool::None;
  Mat4 hand{1};  ///< From the space of the models in art/equipment/tools.h.
  Mat4 sleeve{1};

  Vec3 nozzle() const { return hand[3]; }
};

/// Moves the hand smoothly after the pointer.
class Arm {
 public:
  /// The tool is held at `point`, on a surface that faces `normal`, or ready beside it.
  const Grip& reach(cleaning::Tool tool, const Viewpoint& view, Vec3 point, Vec3 normal, bool is_working,
                    float dt_s);

 private:
  Mat4 holding_spray(const Viewpoint& view, Vec3 point) const;
  Mat4 holding_wipe(const Viewpoint& view, Vec3 point, Vec3 shoulder) const;

  Grip grip_;
  Vec3 normal_{0, 1, 0};
  float depth_m_ = 0.7f;  ///< From the eye.
  float working_ = 0;     ///< From 0, ready, to 1.
};

}  // namespace wardsim
