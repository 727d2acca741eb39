#include "model/sensorlog/log_layout.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "base/text.h"
#include "model/sensorlog/log_headings.h"
#include "model/sensorlog/log_sample.h"

namespace wardsim {
namespace {

constexpr std::string_view kLogShape =
    "each row needs a time, a worker, ENTER or EXIT (or an end time) and a room";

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

/// Fills in the columns that no heading names, by what their cells hold.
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

/// Seconds, worker, role, event, room, description: taken as given wherever the cells allow it.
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

TimeForm usual_form(const LogSample& sample, std::size_t column) {
  return std::ranges::max({TimeForm::Number, TimeForm::Clock, TimeForm::Dated}, {}, [&](TimeForm form) {
    return sample.share(column, [&](std::string_view cell) {
      const std::optional<Timestamp> time = parse_timestamp(cell);
      return time && time->form == form;
    });
  });
}

void require_columns(const LogLayout& layout, int line, const RepairList& repairs) {
  const auto need = [&](bool found, std::string_view what) {
    if (!found) repairs.refuse(line, fmt::format("not a sensor log: no column of {}; {}", what, kLogShape));
  };
  need(layout[LogField::Time].has_value(), "times that can be read, such as 265 or 07:04:25");
  need(layout[LogField::Event] || layout[LogField::End] || layout[LogField::Duration], "ENTER and EXIT");
  need(layout[LogField::Worker].has_value(), "workers");
  need(layout[LogField::Room].has_value(), "rooms");
}

/// Excel shows a time with a fraction of a second as 04:25.3, and writes no more than that to a CSV file.
void require_hours(const LogSample& sample, const LogLayout& layout, int line, const RepairList& repairs) {
  const auto lacks_hours = [](std::string_view cell) {
    return is_two_part_clock(cell) && cell.find_first_of(".,") != std::string_view::npos;
  };
  if (sample.share(*layout[LogField::Time], lacks_hours) > 0.5)
    repairs.refuse(
        line,
        "times such as 04:25.3 have lost their hours, as a spreadsheet's do when saved as CSV; use "
        "the xlsx file, or give the column the format hh:mm:ss");
}

/// A stay of 03:12 is in minutes and seconds, unless the log's own times stop at the minute.
void settle_durations(const LogSample& sample, LogLayout& layout, int line, RepairList& repairs) {
  if (!layout[LogField::Duration] || sample.share(*layout[LogField::Duration], is_two_part_clock) == 0)
    return;
  const bool to_the_minute = sample.share(*layout[LogField::Time], [](std::string_view cell) {
    return std::ranges::count(cell, ':') == 1;
  }) > 0.5;
  layout.two_part_duration_scale = to_the_minute ? 1 : 1.0 / 60;
  repairs.add(RepairKind::Assumed, line,
              fmt::format("durations such as 03:12 read as {}; write them as 00:03:12 to leave no doubt",
                          to_the_minute ? "hours and minutes" : "minutes and seconds"));
}

void report_guesses(const LogLayout& named, const LogLayout& layout, int line, RepairList& repairs) {
  std::string guesses;
  for (std::size_t field = 0; field < kLogFieldNames.size(); ++field)
    if (layout.places[field] && layout.places[field] != named.places[field])
      guesses += fmt::format("{}{} in {}", guesses.empty() ? "" : ", ", kLogFieldNames[field],
                             *layout.places[field] + 1);
  if (!guesses.empty())
    repairs.add(RepairKind::Assumed, line,
                fmt::format("columns told by their cells: {}; a header can name them", guesses));
}

}  // namespace

std::optional<DoorMove> parse_crossing(std::string_view text) {
  if (text == "ENTER") return DoorMove::Enter;
  if (text == "EXIT") return DoorMove::Exit;
  const std::string word = keyword(unaccented(text));
  if (is_listed(word,
                "in enter entry entered enters entering entrance arrive arrived arrival checkin roomentry "
                "roomenter badgein doorin clockin signin entree entrada entrata ein eintritt"))
    return DoorMove::Enter;
  if (is_listed(word,
                "out exit exited exits exiting leave left leaves leaving depart departed departure checkout "
                "roomexit badgeout doorout clockout signout sortie salida saida uscita aus austritt"))
    return DoorMove::Exit;
  return std::nullopt;
}

LogLayout find_log_layout(const Sheet& sheet, RepairList& repairs) {
  const LogSample sample(sheet);
  if (sample.rows().empty())
    repairs.refuse(sample.preamble().empty() ? 0 : sample.preamble().back().number,
                   fmt::format("not a sensor log: no events; {}", kLogShape));
  const int first_line = sample.rows().front().number;

  LogLayout named = layout_from_header(sample);
  LogLayout layout = named;
  if (layout.header.empty() && take_six_columns(sample, layout))
    named = layout;
  else
    ColumnGuesser(sample, layout).guess();
  require_columns(layout, first_line, repairs);

  if (layout[LogField::Event]) layout[LogField::End] = std::nullopt;
  if (layout[LogField::Event] || layout[LogField::End]) layout[LogField::Duration] = std::nullopt;
  layout.form = usual_form(sample, *layout[LogField::Time]);
  if (layout.form != TimeForm::Clock) layout[LogField::Date] = std::nullopt;
  if (layout[LogField::Date]) layout.form = TimeForm::Dated;
  require_hours(sample, layout, first_line, repairs);
  settle_durations(sample, layout, first_line, repairs);
  layout.width = sample.usual_width();
  report_guesses(named, layout, first_line, repairs);
  return layout;
}

}  // namespace wardsim
