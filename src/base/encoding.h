// Text as editors and spreadsheets save it.
#pragma once

#include <string>

namespace wardsim {

/// Decodes UTF-8 or UTF-16, with or without a byte order mark; anything else is taken as Windows-1252.
/// Every line ending becomes '\n'.
std::string to_utf8(std::string bytes);

/// One character; "?" for a number that stands for none.
std::string utf8_of(char32_t code);

}  // namespace wardsim
