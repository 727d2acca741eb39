#include "model/sensorlog/log_clock.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/core.h>

namespace wardsim {
namespace {

constexpr double kHourS = 3600;
constexpr double kLongestLogS = 3653 * kSecondsPerDay;
constexpr std::string_view kDateOrderRemedy = "--date-order dmy or --date-order mdy";

using Reading = double DoorEvent::*;

double span_s(std::span<const DoorEvent> events, Reading reading) {
  const auto [first, last] = std::ranges::minmax_element(events, {}, reading);
  return (*last).*reading - (*first).*reading;
}

const DoorEvent* first_impossible(std::span<const DoorEvent> events, Reading reading) {
  const auto found =
      std::ranges::find_if(events, [&](const DoorEvent& event) { return std::isnan(event.*reading); });
  return found == events.end() ? nullptr : &*found;
}

/// For dates that all read both ways.
DateOrder likely_date_order(std::span<const DoorEvent> events, RepairList& repairs) {
  const auto shift_s = [](const DoorEvent& event) { return std::round(event.time_s - event.month_first_s); };
  const auto differs = std::ranges::find_if(
      events, [&](const DoorEvent& event) { return shift_s(event) != shift_s(events.front()); });
  if (differs == events.end()) return DateOrder::DayFirst;

  // One shift through midnight is far likelier than two pieces a month apart that happen to join up.
  const bool day_first = span_s(events, &DoorEvent::time_s) < 16 * kHourS;
  if (day_first == (span_s(events, &DoorEvent::month_first_s) < 16 * kHourS))
    repairs.refuse(differs->line,
                   fmt::format("cannot tell whether dates give the day or the month first; say "
                               "which with {}",
                               kDateOrderRemedy));
  repairs.add(RepairKind::Assumed, differs->line,
              fmt::format("dates read with the {} first, which makes one unbroken shift; settle it with {}",
                          day_first ? "day" : "month", kDateOrderRemedy));
  return day_first ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

void settle_dates(std::span<DoorEvent> events, std::optional<DateOrder> order, RepairList& repairs) {
  const DoorEvent* not_day_first = first_impossible(events, &DoorEvent::time_s);
  const DoorEvent* not_month_first = first_impossible(events, &DoorEvent::month_first_s);
  if (not_day_first && not_month_first)
    repairs.refuse(not_day_first->line,
                   fmt::format("this date has the month first, but the one on line {} has "
                               "the day first",
                               not_month_first->line));
  if (!order && not_day_first) order = DateOrder::MonthFirst;
  if (!order) order = not_month_first ? DateOrder::DayFirst : likely_date_order(events, repairs);
  if (const DoorEvent* wrong = order == DateOrder::DayFirst ? not_day_first : not_month_first)
    repairs.refuse(wrong->line, "there is no such date in the order that --date-order gives");
  if (order == DateOrder::MonthFirst)
    for (DoorEvent& event : events) event.time_s = event.month_first_s;
}

/// From one time of day to the next, the short way round the clock.
double clock_step_s(double from_s, double to_s) { return std::remainder(to_s - from_s, kSecondsPerDay); }

bool runs_steadily(std::span<const DoorEvent> events) {
  return std::ranges::adjacent_find(events, [](const DoorEvent& a, const DoorEvent& b) {
           const double step_s = clock_step_s(a.time_s, b.time_s);
           return step_s < -kHourS || step_s > 6 * kHourS;
         }) == events.end();
}

/// The time of day at which a log of under a day begins: after its longest silence.
double opening_time_s(std::span<const DoorEvent> events) {
  std::vector<double> times(events.size());
  std::ranges::transform(events, times.begin(), &DoorEvent::time_s);
  // Rows that already ascend are believed, unless they look like a night sorted by the clock.
  const double benefit = std::ranges::is_sorted(times) ? 2 : 1;
  std::ranges::sort(times);
  double opening_s = times.front();
  double longest_s = (times.front() + kSecondsPerDay - times.back()) * benefit;
  for (std::size_t i = 1; i < times.size(); ++i) {
    if (times[i] - times[i - 1] <= longest_s) continue;
    longest_s = times[i] - times[i - 1];
    opening_s = times[i];
  }
  return opening_s;
}

void settle_midnights(std::span<DoorEvent> events, RepairList& repairs) {
  const bool steady = runs_steadily(events);
  // A log that counts on past 24:00 has no midnights.
  if (!steady && span_s(events, &DoorEvent::time_s) >= kSecondsPerDay) return;
  const double opening_s = steady ? 0 : opening_time_s(events);
  double previous_s = events.front().time_s;
  bool reported = false;
  for (DoorEvent& event : events) {
    const double days = steady ? std::round((previous_s - event.time_s) / kSecondsPerDay)
                               : (event.time_s < opening_s ? 1 : 0);
    event.time_s += days * kSecondsPerDay;
    previous_s = event.time_s;
    if (days != 0 && !std::exchange(reported, true))
      repairs.add(RepairKind::Assumed, event.line, "times have no dates; read as running on past midnight");
  }
}

/// The length of one unit if the numbers count from some far date; nothing for plain seconds.
std::optional<double> epoch_unit_s(std::span<const DoorEvent> events, RepairList& repairs) {
  std::vector<double> values(events.size());
  std::ranges::transform(events, values.begin(), &DoorEvent::time_s);
  std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
  const double median = values[values.size() / 2];
  if (const std::optional<double> unit_s = unix_unit_s(median)) return unit_s;

  const auto finer_than_ms = [](double value) {
    return std::abs(value * 1000 - std::round(value * 1000)) > 1e-4;
  };
  if (median < 30000 || median > 70000 || span_s(events, &DoorEvent::time_s) > 32 ||
      std::ranges::none_of(values, finer_than_ms))
    return std::nullopt;
  repairs.add(RepairKind::Assumed, events.front().line,
              "times read as a spreadsheet's dates, which count days");
  return kSecondsPerDay;
}

void refuse_stray_time(std::span<const DoorEvent> events, double unit_s, bool from_zero,
                       const RepairList& repairs) {
  const auto [first, last] = std::ranges::minmax_element(events, {}, &DoorEvent::time_s);
  const double centre = from_zero ? 0 : events[events.size() / 2].time_s;
  const DoorEvent& farthest = centre - first->time_s > last->time_s - centre ? *first : *last;
  if (std::abs(farthest.time_s - centre) * unit_s > kLongestLogS)
    repairs.refuse(farthest.line, "this time is more than ten years from the rest of the log");
}

}  // namespace

void settle_clock(std::span<DoorEvent> events, TimeForm form, double unit_s,
                  std::optional<DateOrder> date_order, RepairList& repairs) {
  if (form == TimeForm::Dated) settle_dates(events, date_order, repairs);
  if (form == TimeForm::Clock) settle_midnights(events, repairs);
  const std::optional<double> epoch_unit = form == TimeForm::Number ? epoch_unit_s(events, repairs) : 1.0;
  unit_s = epoch_unit.value_or(unit_s);
  refuse_stray_time(events, unit_s, !epoch_unit, repairs);

  const double origin = epoch_unit ? std::ranges::min(events, {}, &DoorEvent::time_s).time_s : 0;
  for (DoorEvent& event : events) event.time_s = std::round((event.time_s - origin) * unit_s * 1000) / 1000;
}

}  // namespace wardsim
