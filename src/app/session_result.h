// The line that is printed as each session in the window ends.
#pragma once

#include "training/records/record.h"

namespace wardsim {

void print_session_result(const Record& record);

}  // namespace wardsim
