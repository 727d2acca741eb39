// What `cleaning replay --json` and `cleaning weights --json` print. docs/cleaning-files.md gives the keys.
#pragma once

#include <string>

#include "model/cleaning/matrix_file.h"
#include "sim/cleaning/tracker.h"

namespace wardsim {

std::string cleaning_json(const cleaning::Tracker& tracker);
std::string weights_json(const cleaning::WeighedFile& file);

}  // namespace wardsim
