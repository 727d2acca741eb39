// Draws a ward: only the rooms that can be seen, each in as much detail as its distance deserves.
#pragma once

#include <memory>

#include "art/interior/ward_art.h"
#include "model/ward/ward.h"
#include "view/window/quality.h"

namespace Ogre {
class SceneManager;
}

namespace wardsim {

struct Viewpoint;

/// Uses render queue 51, so whatever is opaque in queue 50 saves it pixels. Blended things, such as contact
/// shadows, belong in a later one.
class WardView {
 public:
  /// `ward` and `art` must outlive it.
  WardView(Ogre::SceneManager& scene, const Ward& ward, const interior::WardArt& art);
  WardView(const WardView&) = delete;
  WardView& operator=(const WardView&) = delete;
  ~WardView();

  /// Once a frame, before drawing. `time_s`, on the log's clock, runs the monitors and the wall clocks.
  void update(const Viewpoint& viewpoint, double time_s, QualityLevel quality);

  /// Whether anything within `radius_m` of a point on the plan may show from the last viewpoint.
  bool sees(Vec2 point, float radius_m) const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
