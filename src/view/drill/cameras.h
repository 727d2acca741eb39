// Where a drill's two views in 3D are seen from.
#pragma once

#include <optional>

#include "model/ward/ward.h"
#include "sim/snapshot.h"
#include "view/render/viewpoint.h"
#include "view/window/picture.h"

namespace wardsim {

/// Circles over the whole ward, and closes in on one place.
class OverviewCamera {
 public:
  explicit OverviewCamera(const Ward& ward);

  /// Round, and then down.
  void turn(Vec2 angles_rad);
  /// In notches of the wheel.
  void zoom(float steps);
  /// Eases towards `subject`, which is in the middle once the view has closed in.
  void follow(Vec2 subject, float dt_s);

  Viewpoint viewpoint(PixelSize pixels) const;

 private:
  /// The least from which all of the ward is in the picture.
  float whole_distance_m(const Viewpoint& view, Vec3 target) const;

  Polygon corners_;
  Vec2 middle_{0};
  float heading_rad_ = kPi / 2;
  float pitch_rad_ = 0.85f;
  float wanted_closeness_ = 0;  ///< From 0, for the whole ward, to 1.
  float closeness_ = 0;
  Vec2 subject_{0};
};

/// Someone's own view, without the jerks of their steering.
class EvacueeEyes {
 public:
  Viewpoint look(const Figure& figure, const Physique& physique, float dt_s, PixelSize pixels);

 private:
  std::optional<AgentId> person_;
  float heading_rad_ = 0;
  float slope_ = 0;
};

}  // namespace wardsim
