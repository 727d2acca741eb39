// Writing the fields of a CSV file.
#pragma once

#include <string>
#include <string_view>

namespace wardsim {

/// A user's text as one field: quoted where it must be, and with an apostrophe before anything that a
/// spreadsheet would run as a formula. Our own reader takes that apostrophe off again.
std::string csv_text(std::string_view text);

/// Rounded to `decimals` places, without trailing zeros or a minus sign on zero: 12.5, 3, 0.
std::string csv_number(double value, int decimals = 3);

/// Whether a spreadsheet would run `text`, once past any apostrophes.
bool looks_like_formula(std::string_view text);

}  // namespace wardsim
