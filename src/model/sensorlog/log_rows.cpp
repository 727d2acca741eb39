#include "model/sensorlog/log_rows.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"
#include "model/sensorlog/spellings.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 3> kTimeFormExamples = {
    "a number, as in 265", "a time of day, as in 07:04:25", "a date and time, as in 2024-03-25 07:04:25"};

/// Finds the majority among a stream of ids, if there is one (Boyer and Moore).
struct Majority {
  std::optional<std::size_t> leader;
  std::size_t lead = 0;

  void vote(std::size_t id) {
    if (lead == 0) leader = id;
    lead = leader == id ? lead + 1 : lead - 1;
  }
};

/// Names, each with the label that most of its rows give it: a worker's role, or a room's description.
class LabelledNames {
 public:
  std::size_t use(std::string_view name, std::string_view label, int line, RepairList& repairs) {
    const std::size_t spellings = names_.spelling_count();
    const std::size_t id = names_.use(name);
    if (id < votes_.size() && names_.spelling_count() > spellings)
      repairs.add(RepairKind::Assumed, line,
                  fmt::format("{} read as {}, here and below", cited(name), cited(names_.usual(id))));
    votes_.resize(names_.size());
    if (!label.empty()) votes_[id].vote(labels_.use(label));
    return id;
  }
  const Spellings& names() const { return names_; }
  std::string label(std::size_t id) const {
    return votes_[id].leader ? labels_.usual(*votes_[id].leader) : "";
  }

 private:
  Spellings names_;
  Spellings labels_;
  std::vector<Majority> votes_;
};

/// A value, or what is wrong with the row.
template <class T>
using Parsed = tl::expected<T, std::string>;

class RowReader {
 public:
  RowReader(const LogLayout& layout, char group_mark, RepairList& repairs)
      : layout_(&layout), group_mark_(group_mark), repairs_(&repairs) {}

  /// Adds the row's events, or none of them.
  Parsed<void> read(const Row& row) {
    const Parsed<Timestamp> time = time_of(row, LogField::Time);
    const bool per_visit = !(*layout_)[LogField::Event];
    if (!time && (!per_visit || !cell(row, LogField::Time).empty() || cell(row, LogField::End).empty()))
      return tl::unexpected(time.error());
    const std::optional<DoorMove> crossing =
        per_visit ? DoorMove::Enter : parse_crossing(cell(row, LogField::Event));
    if (!crossing)
      return tl::unexpected(
          fmt::format("the event is {}; expected ENTER or EXIT", cited(cell(row, LogField::Event))));
    if (cell(row, LogField::Worker).empty()) return tl::unexpected<std::string>("the worker is missing");
    if (cell(row, LogField::Room).empty()) return tl::unexpected<std::string>("the room is missing");
    const Parsed<std::optional<Timestamp>> end = end_of(row, time);
    if (!end) return tl::unexpected(end.error());

    const WorkerId worker(
        workers_.use(cell(row, LogField::Worker), cell(row, LogField::Role), row.line, *repairs_));
    const LoggedRoomId room(
        rooms_.use(cell(row, LogField::Room), cell(row, LogField::Description), row.line, *repairs_));
    if (time) events_.push_back({time->day_first_s, time->month_first_s, worker, room, row.line, *crossing});
    if (*end)
      events_.push_back({(*end)->day_first_s, (*end)->month_first_s, worker, room, row.line, DoorMove::Exit});
    if ((*layout_)[LogField::Time] == layout_->width - 1) last_time_text_ = cell(row, LogField::Time);
    return {};
  }

  /// Whether the file stops in the middle of a cell that matters, so that the row would be misread.
  bool is_cut_in_cell(const Row& row) const {
    if (!row.ends_abruptly || events_.empty()) return false;
    const auto ends_with = [&](LogField field) { return (*layout_)[field] == row.cells.size() - 1; };
    const std::string_view last = row.cells.back();
    if (ends_with(LogField::Room))
      return row.cells.size() < layout_->width ? !rooms_.names().knows(last) : rooms_.names().is_stump(last);
    if (ends_with(LogField::Worker)) return workers_.names().is_stump(last);
    const Parsed<Timestamp> time = time_of(row, LogField::Time);
    return ends_with(LogField::Time) && last.size() < last_time_text_.size() && time &&
           time->day_first_s < events_.back().time_s;
  }

  /// Titles, totals and notes have neither a worker and a room, nor a time or an event.
  bool looks_like_event(const Row& row) const {
    if (events_.empty() && row.filled_cells() < 3) return false;
    const bool has_room = !cell(row, LogField::Room).empty();
    if (!has_room && is_listed(keyword(row.cells.front()), "total totals grandtotal sum average"))
      return false;
    const bool timed = time_of(row, LogField::Time) || (has_room && time_of(row, LogField::End));
    if (timed || parse_crossing(cell(row, LogField::Event))) return true;
    return !events_.empty() && !cell(row, LogField::Worker).empty() && has_room &&
           !keyword(row.cells.front()).starts_with("total");
  }

  bool has_events() const { return !events_.empty(); }

  std::vector<DoorEvent> finish(SensorLog& log) {
    for (std::size_t id = 0; id < workers_.names().size(); ++id)
      log.workers.add({workers_.names().usual(id), workers_.label(id), job_role(workers_.label(id))});
    for (std::size_t id = 0; id < rooms_.names().size(); ++id)
      log.rooms.add({rooms_.names().usual(id), rooms_.label(id)});
    return std::move(events_);
  }

 private:
  std::string_view cell(const Row& row, LogField field) const { return layout_->cell(row, field); }

  Parsed<Timestamp> time_of(const Row& row, LogField field) const {
    const std::string_view text = cell(row, field);
    const std::string_view date = cell(row, LogField::Date);
    std::optional<Timestamp> time =
        (*layout_)[LogField::Date] ? parse_timestamp_on(date, text) : parse_timestamp(text, group_mark_);
    // Spreadsheets leave the time off at the stroke of midnight.
    if (!time && !row.ends_abruptly && is_bare_date(text)) time = parse_timestamp_on(text, "00:00");
    if (time && time->form == layout_->form) return *time;
    return tl::unexpected(fmt::format("the time is {}; expected {}",
                                      cited(trimmed(fmt::format("{} {}", date, text))),
                                      kTimeFormExamples[static_cast<std::size_t>(layout_->form)]));
  }

  /// Nothing where the row gives no end.
  Parsed<std::optional<Timestamp>> end_of(const Row& row, const Parsed<Timestamp>& start) const {
    if (const std::string_view text = cell(row, LogField::Duration); !text.empty()) {
      const std::optional<Timestamp> length = parse_timestamp(text, group_mark_);
      if (!length || length->form == TimeForm::Dated || length->day_first_s < 0)
        return tl::unexpected(fmt::format("the duration is {}; expected a number of seconds", cited(text)));
      const double scale = length->form == TimeForm::Number ? layout_->duration_unit_s
                           : is_two_part_clock(text)        ? layout_->two_part_duration_scale
                                                            : 1;
      return later(*start, length->day_first_s * scale / unit_of(*start));
    }
    if (cell(row, LogField::End).empty()) return std::nullopt;
    Parsed<Timestamp> end = time_of(row, LogField::End);
    if (!end || !start) return end;
    const double length =
        std::fmax(end->day_first_s - start->day_first_s, end->month_first_s - start->month_first_s);
    if (length >= 0) return *end;
    const bool past_midnight = length < -kSecondsPerDay / 2;
    if (past_midnight && layout_->form == TimeForm::Clock) return *end;
    if (past_midnight && (*layout_)[LogField::Date]) return later(*end, kSecondsPerDay);
    return tl::unexpected<std::string>("the visit ends before it starts");
  }

  double unit_of(const Timestamp& time) const {
    if (time.form != TimeForm::Number) return 1;
    return unix_unit_s(time.day_first_s).value_or(layout_->time_unit_s);
  }

  static Timestamp later(const Timestamp& time, double by) {
    return {time.form, time.day_first_s + by, time.month_first_s + by};
  }

  const LogLayout* layout_;
  char group_mark_;
  RepairList* repairs_;
  LabelledNames workers_;
  LabelledNames rooms_;
  std::vector<DoorEvent> events_;
  std::string last_time_text_;
};

std::string_view first_text(const Row& row) {
  return *std::ranges::find_if(row.cells, [](std::string_view cell) { return !cell.empty(); });
}

bool repeats_header(const Row& row, const LogLayout& layout) {
  return std::ranges::equal(row.cells, layout.header, {}, keyword);
}

}  // namespace

std::vector<DoorEvent> read_door_events(const Sheet& sheet, const LogLayout& layout, bool skip_bad_rows,
                                        SensorLog& log, RepairList& repairs) {
  RowReader reader(layout, sheet.group_mark(), repairs);
  RowCursor rows(sheet);
  const std::function<void(int)> on_comment = [&](int line) {
    repairs.add(RepairKind::SkippedRow, line, "a comment that may be an event; skipped");
  };
  while (const Row* row = rows.next(on_comment)) {
    if (row->line == layout.header_line) continue;
    const int line = row->line;
    const Parsed<void> outcome = reader.is_cut_in_cell(*row)
                                     ? tl::unexpected<std::string>("its last cell is incomplete")
                                     : reader.read(*row);
    if (outcome) continue;

    const bool is_last =
        row->ends_abruptly || (row->cells.size() < layout.width && RowCursor(rows).next() == nullptr);
    const bool may_be_cut =
        row->cells.size() < layout.width || layout[LogField::Description] != layout.width - 1;
    if (repeats_header(*row, layout))
      repairs.add(RepairKind::SkippedRow, line, "the header again; skipped");
    else if (is_last && may_be_cut && reader.has_events())
      repairs.add(RepairKind::SkippedRow, line,
                  fmt::format("the last line is cut short, or is no event ({}); skipped", outcome.error()));
    else if (line < layout.header_line || !reader.looks_like_event(*row))
      repairs.add(RepairKind::SkippedRow, line,
                  fmt::format("not an event: {}; skipped", cited(first_text(*row))));
    else if (skip_bad_rows)
      repairs.add(RepairKind::SkippedRow, line, fmt::format("{}; skipped", outcome.error()));
    else
      repairs.refuse(line, fmt::format("{}. Mend the line, or drop it with \"log clean --skip-bad-rows\"",
                                       outcome.error()));
  }
  if (!reader.has_events()) repairs.refuse(0, "not a sensor log: no row can be read as an event");
  return reader.finish(log);
}

}  // namespace wardsim
