// A scenario's <teaching>.
#pragma once

#include "model/scenario/terms.h"

namespace wardsim {

struct Teaching {};

/// Over what the scenario inherits.
void read_teaching(const XmlElement& element, Teaching& teaching);

}  // namespace wardsim
