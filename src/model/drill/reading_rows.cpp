#include "model/drill/reading_rows.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/table.h"
#include "base/text.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostReadings = 1'000'000;
constexpr std::size_t kMostStrangers = 20;
constexpr double kLargestReading = 1e6;

constexpr std::array<Column, 3> kFeedColumns{
    {{"id", true, "sensor sensorid"},
     {"value", true, "reading measurement"},
     {"timestamp", true, "time times t seconds timestamps datetime"}}};

}  // namespace

ReadingRows::ReadingRows(const Drill& drill) {
  for (const SensorId id : drill.sensors.ids())
    if (drill.sensors[id].fed) fed_.emplace(folded(bare_id(drill.sensors[id].name)), id);
}

std::size_t ReadingRows::add(const Sheet& sheet) {
  std::size_t rows = 0;
  read_table(sheet, kFeedColumns, [&](const TableRow& row) {
    if (++rows > kMostReadings) row.refuse(fmt::format("a feed holds at most {} readings", kMostReadings));
    add_row(row, sheet);
  });
  return rows;
}

void ReadingRows::add_row(const TableRow& row, const Sheet& sheet) {
  const std::string id = row.text("id");
  const auto notice = [&](std::string message) {
    batch_.notices.push_back({sheet.file(), row.line(), std::move(message)});
  };
  const double time_s = time_in(row, sheet.group_mark());
  const auto sensor = fed_.find(folded(bare_id(id)));
  if (sensor != fed_.end()) earliest_s_ = std::min(earliest_s_.value_or(time_s), time_s);
  if (sensor == fed_.end()) {
    if (strangers_.size() < kMostStrangers && strangers_.insert(id).second)
      notice(fmt::format("no fed <sensor> has the id {}, so its readings are left out", cited(id)));
  } else if (!row.has("value") || is_listed(keyword(row.cell("value")), "na nan null")) {
    if (!std::exchange(has_gaps_, true)) notice("this reading has no value; all such are left out");
  } else {
    const double value = row.number_in("value", -kLargestReading, kLargestReading);
    batch_.readings.push_back({sensor->second, static_cast<float>(value), time_s});
  }
}

double ReadingRows::time_in(const TableRow& row, char group_mark) {
  const std::string text = row.text("timestamp");
  std::optional<Timestamp> stamp = parse_timestamp(text, group_mark);
  if (!stamp || (std::isnan(stamp->day_first_s) && std::isnan(stamp->month_first_s)) ||
      is_two_part_clock(text))
    row.refuse(
        fmt::format("{} is not a timestamp; write seconds, 14:05:30 or 2024-03-01 14:05:30", cited(text)));
  if (const auto unit_s = stamp->form == TimeForm::Number ? unix_unit_s(stamp->day_first_s) : std::nullopt)
    stamp = {TimeForm::Dated, stamp->day_first_s * *unit_s, stamp->day_first_s * *unit_s};
  if (!first_) first_ = stamp;
  if (first_->form != stamp->form)
    row.refuse(fmt::format("{} is not written as the timestamps above it are", cited(text)));
  if (stamp->form == TimeForm::Number) return stamp->day_first_s;
  // A drill is short, so of two sides of midnight, or two ways to read a date, the one nearer the first is
  // meant.
  const double day_first_s = stamp->day_first_s - first_->day_first_s;
  if (stamp->form == TimeForm::Clock) return std::remainder(day_first_s, kSecondsPerDay);
  const double month_first_s = stamp->month_first_s - first_->month_first_s;
  if (std::isnan(day_first_s) && std::isnan(month_first_s))
    row.refuse(fmt::format("{} has its day and month in another order than the first date", cited(text)));
  return std::isnan(day_first_s) || std::abs(month_first_s) < std::abs(day_first_s) ? month_first_s
                                                                                    : day_first_s;
}

FeedBatch ReadingRows::take(double now_s) {
  std::vector<Reading>& readings = batch_.readings;
  std::ranges::stable_sort(readings, {}, &Reading::time_s);
  if (!zero_s_ && earliest_s_) zero_s_ = first_->form == TimeForm::Number ? 0 : *earliest_s_ - now_s;
  for (Reading& reading : readings) reading.time_s -= *zero_s_;
  return std::exchange(batch_, {});
}

}  // namespace wardsim
