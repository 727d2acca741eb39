// What `records list` and `records show` print.
#pragma once

#include <span>
#include <string>

#include "training/records/record.h"

namespace wardsim {

std::string listing_text(std::span<const RecordHead> heads);
std::string listing_json(std::span<const RecordHead> heads);

std::string session_text(const Record& record);
std::string session_json(const Record& record);

}  // namespace wardsim
