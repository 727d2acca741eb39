// What a room is for, going by what people call it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "model/ward/ward.h"

namespace wardsim {

/// From English words such as "PT BEDROOM" or "Clean utility". Absent if none of them tells.
std::optional<RoomUse> use_from_words(std::string_view words);
/// From words such as "Double" or "4-bed bay".
std::optional<std::size_t> beds_from_words(std::string_view words);

}  // namespace wardsim
