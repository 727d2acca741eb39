// Words and numbers as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wardsim {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Without spaces, tabs, no-break spaces and invisible marks at either end.
std::string_view trimmed(std::string_view text);

/// One spelling for texts that differ only in letter case, in runs of spaces, or in how Unicode composes
/// them.
std::string folded(std::string_view text);

/// Folded, and without accents: for sorting names, and for finding one that was typed without them.
std::string unaccented(std::string_view text);

/// Folded, with letters and digits alone: "Badge ID" and "badge_id" both give "badgeid".
std::string keyword(std::string_view text);

/// An id as it was before a spreadsheet took it for a number: "33.0" gives "33".
std::string_view bare_id(std::string_view text);

/// Whether `word` is one of the words in `list`, which spaces separate.
bool is_listed(std::string_view word, std::string_view list);

/// A finite number with a decimal point or comma, and perhaps its thousands grouped. "1,234" and "1.234"
/// are over a thousand only if their mark is the `group_mark`.
std::optional<double> parse_number(std::string_view text, char group_mark = ' ');

/// 1 or 0, yes or no, true or false.
std::optional<bool> parse_flag(std::string_view text);

/// With a space for each control character, so that a terminal shows it as it is.
std::string one_line(std::string_view text);

/// In quotes for a message: cut short if long, and without control characters.
std::string cited(std::string_view text);

/// For a URL: every byte as %XX, but for ASCII letters and digits and those in `kept`.
std::string percent_encoded(std::string_view text, std::string_view kept);

}  // namespace wardsim
