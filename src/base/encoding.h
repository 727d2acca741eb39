// Text as editors and spreadsheets save it.
#pragma once

#include <string>

namespace wardsim {

/// Decodes UTF-8 or UTF-16, with or without a byte order mark; anything else is taken as Windows-1252.
/// Every line ending becomes '\n'.
std::string to_utf8(std::string bytes);

}  // namespace wardsim
