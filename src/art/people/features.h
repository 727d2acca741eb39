// What carries expression: eyes, brows and mouth. They are small grids laid on the skin, in head space, so
// they stay crisp whatever the simplifier has done.
#pragma once

#include "art/people/head_form.h"

namespace wardsim::people {

/// Near or mid detail. `skin` must have its morphs; these then get theirs.
Mesh eyes_and_brows(const HeadForm& head, const Mesh& skin, Detail detail);
Mesh mouth(const HeadForm& head, const Mesh& skin, Detail detail);

/// The left one, for near detail.
Mesh eyeball();

/// The lines of age. Empty for a young face.
Mesh wrinkles(const HeadForm& head, const Mesh& skin);

Mesh glasses(Detail detail);

}  // namespace wardsim::people
