// One placed room: a batch for each layer, filled each frame with the pieces that show.
#pragma once

#include <memory>
#include <vector>

#include "view/render/ward/batch.h"
#include "view/render/ward/sight.h"
#include "view/render/ward/surfaces.h"

namespace wardsim {

/// Blended things take the turns after every room's.
constexpr int kLastRoomTurn = 16;
constexpr int kGlintTurn = kLastRoomTurn + 2;
constexpr int kFringeTurn = kGlintTurn + 1;

/// What a frame is drawn from, and into.
struct WardFrame {
  const Viewpoint& viewpoint;
  const WardSight& sight;
  double time_of_day_s = 0;
  float tolerance_px = 1;  ///< How far a simplified shape may stray on the screen.
  bool fringes = false;
  WardQuads& quads;
  WardDrawList& list;
};

class RoomView {
 public:
  /// `art`, `vertices`, which hold its vertices, and `quads` must outlive it.
  RoomView(RoomId id, const Placement& placement, const interior::RoomArt& art, const interior::Decor& decor,
           const WardVertices& vertices, const WardQuads& quads, WardSurfaces& surfaces);

  /// Takes `turn` for its props, and the next for the walls and floor that they hide.
  void draw(const WardFrame& frame, int turn);

 private:
  /// The triangles to draw of a piece, if any. Adds its fringes.
  interior::IndexRange show(std::size_t piece, const WardFrame& frame) const;
  void animate(WardBatch& batch, double time_s) const;

  RoomId id_;
  const interior::RoomArt* art_;
  interior::Decor decor_;
  Mat4 from_world_;
  std::vector<Vec2> centres_;                        ///< Of each piece, on the ward's plan.
  std::vector<std::unique_ptr<WardBatch>> batches_;  ///< For each layer, and last for the fringes.
};

}  // namespace wardsim
