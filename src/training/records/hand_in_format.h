// A hand-in: sessions as one JSON file, with a checksum that shows accidental damage. It is no signature.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/result.h"
#include "training/records/record.h"

namespace wardsim {

std::string hand_in_text(std::span<const Record> records);

/// Nothing if the bytes are some other kind of file. A failure is a hand-in that is damaged, or from a later
/// release; it names `file`.
Result<std::optional<std::vector<Record>>> parse_hand_in(std::string bytes, const std::string& file);

}  // namespace wardsim
