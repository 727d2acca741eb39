// The whole ward from far above, as a few static batches: the rooms' coarsest shapes, moved into place and
// merged by material, without the triangles that others hide.
#pragma once

#include <deque>

#include "view/render/ward/batch.h"
#include "view/render/ward/surfaces.h"

namespace wardsim {

/// From any nearer, the gaps that it leaves where triangles were too small to keep could be seen.
constexpr float kOverheadUpToPxPerM = 24;

class WardOverhead {
 public:
  /// It leaves out whatever is above `up_to_m`.
  WardOverhead(const Ward& ward, const interior::WardArt& art, WardSurfaces& surfaces, float up_to_m);

  /// Takes turns 0 and 1.
  void draw(WardDrawList& list);

 private:
  struct Merged {
    Merged(std::span<const interior::Vertex> corners, const Ogre::MaterialPtr& material, bool is_building);

    WardVertices vertices;
    WardBatch batch;
    bool building;
  };

  std::deque<Merged> merged_;
};

}  // namespace wardsim
