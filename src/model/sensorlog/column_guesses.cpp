#include "model/sensorlog/column_guesses.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "base/text.h"
#include "model/sensorlog/log_headings.h"

namespace wardsim {
namespace {

bool is_clock_time(std::string_view cell) {
  return parse_timestamp(cell).value_or(Timestamp{}).form != TimeForm::Number;
}
bool is_job_title(std::string_view cell) { return job_role(cell) != Role::Other; }
bool has_digit(std::string_view cell) { return std::ranges::any_of(cell, is_digit); }

bool mentions_room(std::string_view cell) {
  return std::ranges::any_of(
      std::array<std::string_view, 8>{"room", "rm", "bed", "bay", "icu", "ward", "unit", "."},
      [&](std::string_view part) { return cell.find(part) != std::string_view::npos; });
}

class ColumnGuesser {
 public:
  ColumnGuesser(const LogSample& sample, LogLayout& layout) : sample_(&sample), layout_(&layout) {}

  void guess() {
    pick(LogField::Event, [](std::size_t) { return 1.0; });
    pick(LogField::Date, [](std::size_t) { return 1.0; });
    pick(LogField::Role, [&](std::size_t column) {
      return sample_->share(column, is_job_title) - 0.3 - 0.5 * sample_->share(column, has_digit);
    });
    pick(LogField::Time, [&](std::size_t column) { return time_merit(column); });
    if (!at(LogField::Time)) return;
    if (!at(LogField::Event) && !at(LogField::End) && !at(LogField::Duration)) guess_end();
    if (!at(LogField::Event) && !at(LogField::End) && !at(LogField::Duration)) return;
    guess_worker_and_room();
    if (layout_->header.empty())
      pick(LogField::Description,
           [&](std::size_t column) { return sample_->share(column, mentions_room) - 0.5; });
  }

 private:
  std::optional<std::size_t>& at(LogField field) const { return (*layout_)[field]; }

  std::vector<std::size_t> candidates(LogField field) const {
    if (at(field)) return {*at(field)};
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < sample_->width(); ++column)
      if (std::ranges::count(layout_->places, std::optional(column)) == 0 &&
          could_hold(*sample_, column, field))
        columns.push_back(column);
    return columns;
  }

  /// Takes the leftmost free column of the greatest merit, if that is positive.
  void pick(LogField field, const std::function<double(std::size_t)>& merit) {
    if (at(field)) return;
    double most = 0;
    for (const std::size_t column : candidates(field))
      if (const double value = merit(column); value > most) {
        most = value;
        at(field) = column;
      }
  }

  static double time_at(const LogSample::Line& row, std::size_t column) {
    const Timestamp time = parse_timestamp(row.cell(column)).value_or(Timestamp{});
    return std::fmin(time.day_first_s, time.month_first_s);
  }

  bool numbers_rows(std::size_t column) const {
    const auto [low, high] = std::ranges::minmax_element(
        sample_->rows(), {}, [&](const auto& row) { return time_at(row, column); });
    return sample_->distinct(column) == sample_->rows().size() &&
           time_at(*high, column) - time_at(*low, column) + 1 == sample_->rows().size();
  }

  double clock_share(std::size_t column) const { return sample_->share(column, is_clock_time); }

  /// Times seldom repeat, as badge numbers do.
  double time_merit(std::size_t column) const {
    if (clock_share(column) > 0.5) return 1e6 + sample_->distinct(column);
    return numbers_rows(column) ? 0.5 : sample_->distinct(column);
  }

  /// Any table has two columns of numbers, so without clock times or job titles it is not taken for visits.
  void guess_end() {
    const std::size_t time = *at(LogField::Time);
    const bool clocks = clock_share(time) > 0.5;
    if (!clocks && (!layout_->header.empty() || !at(LogField::Role))) return;
    pick(LogField::End,
         [&](std::size_t column) { return (clock_share(column) > 0.5) == clocks ? time_merit(column) : 0; });
    // Numbers that repeat far more than the starts do are badges, in a log whose events have unknown names.
    if (at(LogField::End) && sample_->distinct(*at(LogField::End)) * 2 < sample_->distinct(time))
      at(LogField::End) = std::nullopt;
    if (!at(LogField::End)) return;
    const std::size_t later = std::ranges::count_if(sample_->rows(), [&](const auto& row) {
      return time_at(row, *at(LogField::End)) >= time_at(row, time);
    });
    if (later * 2 < sample_->rows().size()) std::swap(at(LogField::Time), at(LogField::End));
  }

  /// The share of rows that fit someone who is in one room at a time. Rooms taken for workers fit worse,
  /// since several people can share one.
  double coherence(std::span<const LogSample::Line* const> by_time, std::size_t worker,
                   std::size_t room) const {
    std::map<std::string_view, const LogSample::Line*> latest;
    double fitting = 0;
    for (const LogSample::Line* row : by_time) {
      const LogSample::Line* before = std::exchange(latest[row->cell(worker)], row);
      if (!before) continue;
      if (const std::optional<std::size_t> event = at(LogField::Event)) {
        const bool paired = parse_crossing(before->cell(*event)) == DoorMove::Enter &&
                            parse_crossing(row->cell(*event)) == DoorMove::Exit &&
                            before->cell(room) == row->cell(room);
        fitting += paired ? 2 : 0;
      } else if (at(LogField::End)) {
        fitting -= time_at(*before, *at(LogField::End)) > time_at(*row, *at(LogField::Time)) ? 1 : 0;
      }
    }
    return fitting / by_time.size();
  }

  /// What speaks for a column being the worker's, whichever is the room's.
  double worker_merit(std::size_t column) const {
    const double explains_role = at(LogField::Role) ? sample_->determines(column, *at(LogField::Role)) : 0;
    return explains_role - sample_->share(column, mentions_room) + identifier_merit(column);
  }

  double identifier_merit(std::size_t column) const {
    const double digits = sample_->share(column, has_digit);
    const std::size_t distinct = sample_->distinct(column);
    const bool never_repeats = distinct == sample_->rows().size() && distinct > 8;
    return 0.5 * digits + (distinct > 1 ? 1.5 : 0) - (never_repeats ? 3 : 0) +
           2 * sample_->filled_share(column);
  }

  void guess_worker_and_room() {
    if (at(LogField::Worker) && at(LogField::Room)) return;
    std::multimap<double, const LogSample::Line*> sorted;
    for (const LogSample::Line& row : sample_->rows())
      sorted.emplace(time_at(row, *at(LogField::Time)), &row);
    std::vector<const LogSample::Line*> by_time;
    for (const auto& [time, row] : sorted) by_time.push_back(row);

    std::map<std::size_t, double> room_merits;
    for (const std::size_t room : candidates(LogField::Room))
      room_merits[room] = identifier_merit(room) + 0.3 * sample_->share(room, mentions_room);
    double most = -100;
    for (const std::size_t worker : candidates(LogField::Worker)) {
      const double own_merit = worker_merit(worker);
      for (const auto& [room, room_merit] : room_merits) {
        const double merit = own_merit + room_merit + 4 * coherence(by_time, worker, room);
        if (room == worker || merit <= most + 1e-9) continue;
        most = merit;
        at(LogField::Worker) = worker;
        at(LogField::Room) = room;
      }
    }
  }

  const LogSample* sample_;
  LogLayout* layout_;
};

}  // namespace

bool take_six_columns(const LogSample& sample, LogLayout& layout) {
  const auto titles = [&](std::size_t column) { return sample.share(column, is_job_title); };
  const auto clocks = [&](std::size_t column) { return sample.share(column, is_clock_time); };
  if (!could_hold(sample, 0, LogField::Time) || !could_hold(sample, 3, LogField::Event) ||
      sample.width() < 5 || (titles(2) == 0 && (titles(1) > 0.5 || titles(4) > 0.5 || titles(5) > 0.5)) ||
      clocks(1) > 0.5 || clocks(2) > 0.5)
    return false;
  std::size_t column = 0;
  for (const LogField field : {LogField::Time, LogField::Worker, LogField::Role, LogField::Event,
                               LogField::Room, LogField::Description})
    layout[field] = column++;
  return true;
}

void guess_columns(const LogSample& sample, LogLayout& layout) { ColumnGuesser(sample, layout).guess(); }

}  // namespace wardsim
