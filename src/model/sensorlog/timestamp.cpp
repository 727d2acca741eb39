#include "model/sensorlog/timestamp.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>
#include <string>
#include <utility>

#include "base/text.h"

namespace wardsim {
namespace {

constexpr double kNoSuchDay = std::numeric_limits<double>::quiet_NaN();

constexpr std::array<std::string_view, 12> kMonthNames = {"january",   "february", "march",    "april",
                                                          "may",       "june",     "july",     "august",
                                                          "september", "october",  "november", "december"};
constexpr std::array<std::pair<std::string_view, int>, 14> kZoneHours = {{{"z", 0},
                                                                          {"utc", 0},
                                                                          {"gmt", 0},
                                                                          {"bst", 1},
                                                                          {"cet", 1},
                                                                          {"cest", 2},
                                                                          {"est", -5},
                                                                          {"edt", -4},
                                                                          {"cst", -6},
                                                                          {"cdt", -5},
                                                                          {"mst", -7},
                                                                          {"mdt", -6},
                                                                          {"pst", -8},
                                                                          {"pdt", -7}}};

/// Reads lower-case text from the left.
class TimeScanner {
 public:
  struct Digits {
    int value = 0;
    int count = 0;
  };

  explicit TimeScanner(std::string_view text) : rest_(text) {}

  bool done() const { return rest_.empty(); }
  bool at_digit() const { return !done() && is_digit(rest_.front()); }
  bool take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }
  void skip(std::string_view marks) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(marks), rest_.size()));
  }
  Digits digits(int most = 9) {
    Digits found;
    for (; at_digit() && found.count < most; ++found.count, rest_.remove_prefix(1))
      found.value = found.value * 10 + (rest_.front() - '0');
    return found;
  }
  std::string_view letters() {
    std::size_t size = 0;
    while (size < rest_.size() && rest_[size] >= 'a' && rest_[size] <= 'z') ++size;
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

 private:
  std::string_view rest_;
};

double midnight_s(int year, int month, int day) {
  if (month > 12 || day > 31 || year > 9999) return kNoSuchDay;
  const std::chrono::year_month_day date(std::chrono::year(year < 100 ? year + 2000 : year),
                                         std::chrono::month(month), std::chrono::day(day));
  return date.ok() ? std::chrono::sys_days(date).time_since_epoch().count() * kSecondsPerDay : kNoSuchDay;
}

/// From 1; 0 if `word` names no month.
int month_named(std::string_view word) {
  for (std::size_t i = 0; i < kMonthNames.size(); ++i)
    if (word.size() >= 3 && kMonthNames[i].starts_with(word)) return static_cast<int>(i) + 1;
  return 0;
}

std::optional<Timestamp> dated(double day_first_s, double month_first_s) {
  if (std::isnan(day_first_s) && std::isnan(month_first_s)) return std::nullopt;
  return Timestamp{TimeForm::Dated, day_first_s, month_first_s};
}

std::optional<Timestamp> parse_date(std::string_view text) {
  std::array<TimeScanner::Digits, 3> numbers{};
  std::size_t count = 0;
  int month = 0;
  TimeScanner scanner(text);
  for (scanner.skip(" ,./-_"); !scanner.done(); scanner.skip(" ,./-_")) {
    if (scanner.at_digit()) {
      if (count == numbers.size()) return std::nullopt;
      numbers[count++] = scanner.digits();
    } else if (const std::string_view word = scanner.letters(); month_named(word) != 0) {
      month = month_named(word);
    } else if (!is_listed(word.substr(0, 3), "t at st nd rd th of mon tue wed thu fri sat sun")) {
      return std::nullopt;
    }
  }
  const auto [a, b, c] = numbers;
  const auto certain = [](double time_s) { return dated(time_s, time_s); };
  if (month != 0 && count == 2)
    return certain(a.count == 4 ? midnight_s(a.value, month, b.value) : midnight_s(b.value, month, a.value));
  if (month == 0 && count == 1 && a.count == 8)
    return certain(midnight_s(a.value / 10000, a.value / 100 % 100, a.value % 100));
  if (month != 0 || count != 3) return std::nullopt;
  if (a.count == 4) return certain(midnight_s(a.value, b.value, c.value));
  if (c.count != 2 && c.count != 4) return std::nullopt;
  return dated(midnight_s(c.value, b.value, a.value), midnight_s(c.value, a.value, b.value));
}

/// How far ahead of UTC the rest of the text says that the clock is. `name` has been read already.
std::optional<double> zone_offset_s(std::string_view name, TimeScanner& scanner) {
  const auto* zone = std::ranges::find(kZoneHours, name, &std::pair<std::string_view, int>::first);
  if (!name.empty() && zone == kZoneHours.end()) return std::nullopt;
  scanner.skip(" ");
  if (scanner.done()) return name.empty() ? 0 : zone->second * 3600;
  const bool behind = scanner.take('-');
  if (!behind && !scanner.take('+')) return std::nullopt;
  const TimeScanner::Digits hours = scanner.digits(2);
  scanner.take(':');
  const int minutes = scanner.digits(2).value;
  if (hours.count == 0 || hours.value > 14 || !scanner.done()) return std::nullopt;
  return (behind ? -60 : 60) * (hours.value * 60 + minutes);
}

std::optional<double> parse_clock(std::string_view text) {
  TimeScanner scanner(text);
  TimeScanner::Digits hours = scanner.digits(4);
  if (hours.count == 0 || !scanner.take(':')) return std::nullopt;
  const TimeScanner::Digits minutes = scanner.digits();
  const TimeScanner::Digits seconds = scanner.take(':') ? scanner.digits() : TimeScanner::Digits{0, 2};
  if (minutes.count != 2 || seconds.count != 2 || minutes.value > 59 || seconds.value > 60)
    return std::nullopt;
  double fraction_s = 0;
  if (scanner.take('.') || scanner.take(',')) {
    const TimeScanner::Digits fraction = scanner.digits();
    fraction_s = fraction.value / std::pow(10.0, fraction.count);
  }
  scanner.skip(" ");
  std::string_view word = scanner.letters();
  if (is_listed(word, "a p am pm")) {
    if (hours.value > 12) return std::nullopt;
    hours.value = hours.value % 12 + (word.front() == 'p' ? 12 : 0);
    scanner.skip(".");
    scanner.take('m');
    scanner.skip(". ");
    word = scanner.letters();
  }
  const std::optional<double> offset_s = zone_offset_s(word, scanner);
  if (!offset_s) return std::nullopt;
  return hours.value * 3600.0 + minutes.value * 60 + seconds.value + fraction_s - *offset_s;
}

/// Where the time of day begins; the size of `text` if it has none.
std::size_t clock_start(std::string_view text) {
  std::size_t start = text.find(':');
  if (start == std::string_view::npos) return text.size();
  while (start > 0 && is_digit(text[start - 1])) --start;
  return start;
}

/// 20240325T070425, ISO 8601's basic format.
bool is_compact(std::string_view text) {
  return text.size() >= 15 && (text[8] == 'T' || text[8] == 't') && is_digit(text[0]) && is_digit(text[14]);
}

/// Rewrites the compact form, and C's "Mon Mar 25 07:04:25 2024", as a date followed by a time with colons.
std::string date_then_clock(std::string text) {
  if (is_compact(text) && text.find(':') > 14) return text.insert(13, ":").insert(11, ":");
  const std::size_t year = text.rfind(' ') + 1;
  if (year > text.find(':') && text.size() - year == 4 && std::ranges::all_of(text.substr(year), is_digit))
    return text.substr(year) + ' ' + text.substr(0, year - 1);
  return text;
}

}  // namespace

std::optional<Timestamp> parse_timestamp(std::string_view text, char group_mark) {
  if (text.find(':') == std::string_view::npos && !is_compact(text)) {
    const std::optional<double> number = parse_number(text, group_mark);
    return number ? std::optional(Timestamp{TimeForm::Number, *number, *number}) : std::nullopt;
  }
  const std::string lower = date_then_clock(folded(text));
  const std::size_t start = clock_start(lower);
  const std::optional<double> clock_s = parse_clock(std::string_view(lower).substr(start));
  if (!clock_s) return std::nullopt;
  if (start == 0) return Timestamp{TimeForm::Clock, *clock_s, *clock_s};
  const std::optional<Timestamp> date = parse_date(std::string_view(lower).substr(0, start));
  return date ? dated(date->day_first_s + *clock_s, date->month_first_s + *clock_s) : std::nullopt;
}

std::optional<double> unix_unit_s(double number) {
  for (const double unit_s : {1e-9, 1e-6, 1e-3, 1.0})
    if (number * unit_s >= 3e8) return unit_s;
  return std::nullopt;
}

bool is_two_part_clock(std::string_view text) {
  return std::ranges::count(text, ':') == 1 &&
         text.find_first_not_of("0123456789:.,") == std::string_view::npos;
}

bool is_bare_date(std::string_view text) {
  const std::string lower = folded(text);
  const std::size_t start = clock_start(lower);
  return !parse_number(lower) && parse_date(lower.substr(0, start)) &&
         (start == lower.size() || parse_clock(lower.substr(start)) == 0.0);
}

std::optional<Timestamp> parse_timestamp_on(std::string_view date, std::string_view clock) {
  if (trimmed(date).empty()) return std::nullopt;
  return parse_timestamp(std::string(date.substr(0, clock_start(date))).append(" ").append(clock));
}

}  // namespace wardsim
