// Linen, meals, cleaning and a phone. PropKind says how each lies, and what its amount means.
#pragma once

#include "art/people/mesh.h"

namespace wardsim::people {

Mesh phone();
Mesh cleaning_cloth();
Mesh spray_bottle(float puff);
Mesh spare_pillow();
Mesh linen_pile();
Mesh bed_sheet(float billow);
Mesh loose_gown(float wrapped);
Mesh meal_tray(float legs);
Mesh plate_cover();
Mesh cup();

}  // namespace wardsim::people
