// Flat, blended shapes in the ward, made afresh for each view. Later ones lie over earlier ones.
#pragma once

#include <array>

#include "view/render/viewpoint.h"
#include "view/ui/theme.h"

namespace Ogre {
class ManualObject;
}

namespace wardsim {

/// What `object` held is replaced when it goes.
class ScenePainter {
 public:
  ScenePainter(Ogre::ManualObject& object, const Viewpoint& viewpoint);
  ScenePainter(const ScenePainter&) = delete;
  ScenePainter& operator=(const ScenePainter&) = delete;
  ~ScenePainter();

  const Viewpoint& viewpoint() const { return viewpoint_; }

  /// The first two corners are `low` in colour, and the others `high`.
  void quad(const std::array<Vec3, 4>& corners, Colour low, Colour high);
  /// An upright rectangle over `foot`.
  void panel(const Segment& foot, float from_m, float to_m, Colour low, Colour high);
  /// With these half-axes.
  void oval(Vec3 centre, Vec3 across, Vec3 along, Colour middle, Colour rim);
  /// A ball that fades to nothing at its edge.
  void glow(Vec3 centre, float radius_m, Colour colour);
  /// An upright tongue of flame that faces the eye.
  void tongue(Vec3 root, Vec3 tip, float width_m, Colour core, Colour edge);

 private:
  unsigned add_vertex(Vec3 point, Colour colour);

  Ogre::ManualObject& object_;
  Viewpoint viewpoint_;
  unsigned vertices_ = 0;
};

}  // namespace wardsim
