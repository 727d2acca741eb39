// A whole person in about 400 triangles. It is lofted from the body's own tables, since no simplifier keeps
// limbs and colours at that size.
#pragma once

#include "art/people/garments.h"

namespace wardsim::people {

/// In bind space.
Mesh far_figure(Garment garment, const BodyForm& body, HairStyle hair);

}  // namespace wardsim::people
