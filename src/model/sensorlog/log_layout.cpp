#include "model/sensorlog/log_layout.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "model/sensorlog/column_guesses.h"
#include "model/sensorlog/log_headings.h"
#include "model/sensorlog/log_sample.h"

namespace wardsim {
namespace {

constexpr std::string_view kLogShape =
    "each row needs a time, a worker, ENTER or EXIT (or an end time) and a room";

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
    guess_columns(sample, layout);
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
