// What people hold, and the water and suds of washing.
#pragma once

#include "art/people/mesh.h"
#include "model/motion/prop.h"

namespace wardsim::people {

constexpr std::size_t kPropKindCount = kPropNames.size();

/// In the space that PropKind describes, on bone 0, as it is when its amount is 0; kAmountMorph takes it to
/// an amount of 1. Water is a stream 1 m long, which its shader shortens.
Mesh prop_mesh(PropKind kind);

/// Faces up, and just covers a circle of unit radius. The view paints a contact shadow on it.
Mesh shadow_disc();

}  // namespace wardsim::people
