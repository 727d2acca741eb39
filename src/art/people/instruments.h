// The tools of care, larger and brighter than real ones so that they can be told apart from a doorway.
// PropKind says how each lies, and what its amount means.
#pragma once

#include "art/people/mesh.h"

namespace wardsim::people {

constexpr Srgb kUrineAmber = 0xf0b010;

Mesh headset();
Mesh chest_piece();
Mesh gauge(float reading);
Mesh blood_tube(float full);
Mesh lancet();
Mesh blood_drop();
Mesh glucose_meter(float showing);
Mesh flush_syringe(float drawn);
Mesh measuring_jug(float full);
Mesh beacon(float reach);

}  // namespace wardsim::people
