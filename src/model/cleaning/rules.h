// Reading what a cleaning scenario says of its tools, its disinfectant and its leniency.
#pragma once

#include "base/xml.h"
#include "model/cleaning/exercise.h"

namespace wardsim::cleaning {

/// From the children of a scenario's root. Throws a Refusal.
CleaningRules read_rules(const XmlElement& root);

}  // namespace wardsim::cleaning
