// What must hold of a record that comes from a file, before a debrief or a report relies on it.
#pragma once

#include <optional>
#include <string>

#include "training/records/record.h"

namespace wardsim {

constexpr std::size_t kRecordIdDigits = 16;

/// The first thing that is wrong, if any is.
std::optional<std::string> fault_in(const Record& record);

}  // namespace wardsim
