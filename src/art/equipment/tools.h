// What the trainee holds, and the gloved hand and the gown's sleeve that hold it.
#pragma once

#include "art/interior/shapes/kit.h"

namespace wardsim::equipment {

/// The nozzle is at the origin and points along -z.
void spray_bottle(interior::Kit& kit);
constexpr Vec3 kSprayWrist(0.02f, -0.085f, 0.14f);

/// The cloth lies about the origin, on the plane y = 0. The fingers point along -z.
void wiping_hand(interior::Kit& kit);
constexpr Vec3 kWipeWrist(0, 0.036f, 0.095f);

/// From the wrist at the origin, along +z.
void gown_sleeve(interior::Kit& kit);

}  // namespace wardsim::equipment
