// The shine of a polished floor: each lamp and window in sight is mirrored as a soft patch that lies on it.
// That suits any outline, and costs only the pixels that shine.
#pragma once

#include <cstdint>
#include <vector>

#include "view/render/ward/room_view.h"

namespace wardsim {

class FloorGloss {
 public:
  /// `ward` and `art` must outlive it.
  FloorGloss(const Ward& ward, const interior::WardArt& art, WardSurfaces& surfaces);

  void draw(const WardFrame& frame, int turn, WardDrawList& list);

 private:
  void mirror(const interior::Glint& glint, Vec3 eye, float strength);

  const Ward* ward_;
  const interior::WardArt* art_;
  std::vector<interior::Vertex> corners_;
  std::vector<std::uint32_t> indices_;
  WardVertices vertices_;
  WardBatch batch_;
};

}  // namespace wardsim
