// One placed room: a batch for each layer, filled each frame with the pieces that show.
#pragma once

#include <memory>
#include <vector>

#include "view/render/ward/batch.h"
#include "view/render/ward/sight.h"
#include "view/render/ward/surfaces.h"

namespace wardsim {

/// What every room is told each frame.
struct WardFrame {
  const Viewpoint& viewpoint;
  const Sight& sight;
  double time_s = 0;
  float tolerance_px = 1;  ///< How far a simplified shape may stray on the screen.
};

class RoomView {
 public:
  /// `art` and `vertices`, which hold its vertices, must outlive it.
  RoomView(RoomId id, const Placement& placement, const interior::RoomArt& art, const interior::Decor& decor,
           const WardVertices& vertices, WardSurfaces& surfaces);

  /// Takes `turn` for its props, and the next for the walls and floor that they hide.
  void draw(const WardFrame& frame, int turn, WardDrawList& list);

 private:
  interior::IndexRange indices_for(const interior::Piece& piece, Vec2 centre, const WardFrame& frame) const;
  void animate(WardBatch& batch, double time_s) const;

  RoomId id_;
  const interior::RoomArt* art_;
  interior::Decor decor_;
  std::vector<Vec2> centres_;                        ///< Of each piece, on the ward's plan.
  std::vector<std::unique_ptr<WardBatch>> batches_;  ///< For each layer.
};

}  // namespace wardsim
