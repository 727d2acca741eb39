// What goes round a patient's arm. PropKind says how each lies, and what its amount means.
#pragma once

#include "art/people/mesh.h"

namespace wardsim::people {

constexpr Paint kGauze{.tint = Vec3(1.25f), .flat = 0.25f};

Mesh cuff(float closed);
Mesh tourniquet();
Mesh cannula();
Mesh wound();
Mesh bandage(float wound_on);
Mesh bandage_roll();
Mesh gauze_pad();

}  // namespace wardsim::people
