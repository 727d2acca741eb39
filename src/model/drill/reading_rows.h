// Turns the rows of a feed into readings on the drill's clock.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/sheet.h"
#include "model/drill/feed.h"
#include "model/sensorlog/timestamp.h"

namespace wardsim {

class TableRow;

class ReadingRows {
 public:
  explicit ReadingRows(const Drill& drill);

  /// Throws a Refusal. Returns how many rows of data there were.
  std::size_t add(const Sheet& sheet);
  /// What has been added since the last call. Plain seconds are the drill's; of dates and times of day, the
  /// earliest of the first batch is `now_s`.
  FeedBatch take(double now_s);

 private:
  void add_row(const TableRow& row, const Sheet& sheet);
  double time_in(const TableRow& row, char group_mark);

  std::map<std::string, SensorId> fed_;  ///< By folded id.
  std::set<std::string> strangers_;
  std::optional<Timestamp> first_;    ///< Unix time counts as Dated.
  std::optional<double> earliest_s_;  ///< Of a fed sensor, with or without a value.
  std::optional<double> zero_s_;
  bool has_gaps_ = false;
  FeedBatch batch_;
};

}  // namespace wardsim
