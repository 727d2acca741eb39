// Whom to draw, in what detail, and how often to pose them.
#pragma once

#include <span>

#include "art/people/part.h"
#include "view/render/viewpoint.h"
#include "view/window/quality.h"

namespace wardsim {

/// Whether any of a ball lies in the picture.
bool in_picture(const Viewpoint& viewpoint, Vec3 centre, float radius_m);

/// The art's three details, and a far figure thinned out.
enum class Prominence { Near, Mid, Far, Speck };

constexpr people::Detail detail_of(Prominence prominence) {
  return static_cast<people::Detail>(std::min(prominence, Prominence::Far));
}

/// Someone who shows.
struct Showing {
  float height_px = 0;  ///< If they stood.
  Prominence prominence = Prominence::Speck;
};

/// Moves each on from the last frame's prominence, by size on the screen. In a crowd only the largest get the
/// finer levels. Near a threshold people keep what they had, so nobody flickers.
void rank_showings(std::span<Showing> showings, QualityLevel quality);

/// How long a pose may be shown for. Limbs move about two pixels in that time.
constexpr float pose_lasts_s(Prominence prominence) {
  return prominence == Prominence::Speck ? 1.f / 10 : prominence == Prominence::Far ? 1.f / 20 : 0;
}

}  // namespace wardsim
