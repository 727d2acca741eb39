// A scenario's <director>.
#pragma once

#include "model/scenario/terms.h"

namespace wardsim {

struct Direction {};

/// Over what the scenario inherits.
void read_direction(const XmlElement& element, Direction& direction);

}  // namespace wardsim
