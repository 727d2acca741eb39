// Words and numbers as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wardsim {

/// Without spaces, tabs, no-break spaces and invisible marks at either end.
std::string_view trimmed(std::string_view text);

/// One spelling for texts that differ only in letter case or in runs of spaces.
std::string folded(std::string_view text);

/// Folded, with letters and digits alone: "Badge ID" and "badge_id" both give "badgeid".
std::string keyword(std::string_view text);

/// Whether `word` is one of the words in `list`, which spaces separate.
bool is_listed(std::string_view word, std::string_view list);

/// A finite number with a decimal point or comma, and perhaps its thousands grouped. A lone comma groups
/// thousands only where `comma_groups` says so and three digits follow it.
std::optional<double> parse_number(std::string_view text, bool comma_groups = false);

/// 1 or 0, yes or no, true or false.
std::optional<bool> parse_flag(std::string_view text);

/// In quotes for a message: cut short if long, and without control characters.
std::string cited(std::string_view text);

}  // namespace wardsim
