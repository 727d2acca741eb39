// Bytes as text, after RFC 4648.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wardsim {

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace wardsim
