// What each role wears: a whole body but for the head and the hands.
#pragma once

#include "art/people/tailor.h"

namespace wardsim::people {

/// Each Outfit, then the gown that staff put on over theirs.
enum class Garment { Scrubs, Coat, Tunic, Polo, PatientGown, Jumper, IsolationGown };
constexpr Garment garment_of(Outfit outfit) { return static_cast<Garment>(outfit); }
static_assert(garment_of(Outfit::Jumper) == Garment::Jumper);

Pattern pattern_of(Garment garment);

/// In bind space.
NearAndMid sew_garment(Garment garment, const BodyForm& body);

}  // namespace wardsim::people
