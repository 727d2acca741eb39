// Text as editors and spreadsheets save it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wardsim {

/// Decodes UTF-8 or UTF-16, with or without a byte order mark; anything else is taken as Windows-1252.
/// Every line ending becomes '\n'.
std::string to_utf8(std::string bytes);

/// The characters of UTF-8, with U+FFFD for each byte that belongs to none.
std::vector<int> code_points_of(std::string_view utf8);
/// One character; "?" for a number that stands for none.
std::string utf8_of(char32_t code);

}  // namespace wardsim
