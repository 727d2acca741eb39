// A scenario's <visitors>.
#pragma once

#include "model/scenario/terms.h"

namespace wardsim {

struct Visiting {};

/// Over what the scenario inherits.
void read_visiting(const XmlElement& element, Visiting& visiting);

}  // namespace wardsim
