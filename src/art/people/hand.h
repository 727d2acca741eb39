// Hands, bare and gloved. They are sculpted once, then fitted to each build.
#pragma once

#include "art/people/body_form.h"

namespace wardsim::people {

/// A left hand and its arm to above a short sleeve's cuff, in hand space.
NearAndMid sculpt_arm(bool gloved);

/// In bind space. Under a long sleeve only the hand and wrist are kept.
Mesh fitted_arm(Mesh arm, const BodyForm& body, bool long_sleeve);

/// The band that names a patient, in hand space.
Mesh wristband();

/// A glove on its own, in hand space.
Mesh sculpt_glove(Detail detail);

}  // namespace wardsim::people
