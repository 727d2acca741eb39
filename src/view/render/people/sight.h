// Whom to draw, and in what detail.
#pragma once

#include "art/people/part.h"
#include "view/render/viewpoint.h"
#include "view/window/quality.h"

namespace wardsim {

/// Whether any of a ball lies in the picture.
bool in_picture(const Viewpoint& viewpoint, Vec3 centre, float radius_m);

/// For someone who would stand `height_px` tall. It keeps to `before` near a threshold, so nobody flickers.
people::Detail detail_for(float height_px, people::Detail before, QualityLevel quality);

}  // namespace wardsim
