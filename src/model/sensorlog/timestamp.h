// One cell's time, in any of the ways that logs write it.
#pragma once

#include <optional>
#include <string_view>

namespace wardsim {

constexpr double kSecondsPerDay = 86400;

enum class TimeForm {
  Number,  ///< Seconds, Unix time or a spreadsheet's days: only the whole column can tell.
  Clock,   ///< Seconds since some midnight.
  Dated,   ///< Seconds since 1970.
};

/// The two readings differ only for a date such as 01/02/2024. One that names no real day is NaN.
struct Timestamp {
  TimeForm form = TimeForm::Number;
  double day_first_s = 0;
  double month_first_s = 0;
};

/// A date needs its time of day. A time zone is applied; none means that of the rest of the file.
std::optional<Timestamp> parse_timestamp(std::string_view text, char group_mark = ' ');

/// The unit of a number large enough to be Unix time: a second, or a thousandth of one, and so on.
std::optional<double> unix_unit_s(double number);

/// Whether `text` is a date with no time of day, or midnight as a spreadsheet writes such a date.
bool is_bare_date(std::string_view text);

/// A date from one column with a time of day from another.
std::optional<Timestamp> parse_timestamp_on(std::string_view date, std::string_view clock);

/// Such as 03:12, which may be hours and minutes, or minutes and seconds.
bool is_two_part_clock(std::string_view text);

}  // namespace wardsim
