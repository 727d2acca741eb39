#include "model/sensorlog/log_headings.h"

#include <algorithm>

#include "base/split.h"
#include "base/text.h"

namespace wardsim {
namespace {

/// Keywords, the surest first: whole headings, then parts of one.
struct FieldWords {
  std::string_view whole;
  std::string_view parts;
};

/// By LogField.
constexpr std::array<FieldWords, kLogFieldNames.size()> kFieldWords = {{
    {"end endtime ends exit exittime timeout out outtime stop finish left to until",
     "exit depart leave end out stop"},
    {"duration length stay", "duration dwell"},
    {"start starttime starts enter entry entertime entrytime timein in intime begin from timestamp time "
     "times "
     "datetime seconds eventtime t ts when date",
     "start enter entry arriv begin timestamp time second sec epoch unix clock"},
    {"date day", "date"},
    {"event eventtype direction action inout type status", "event direction action"},
    {"badgeid badge workerid worker staffid employeeid hcwid hcw agent tagid tag personid userid staff "
     "employee "
     "person user who name id",
     "badge worker staff employee hcw agent person user tag card name"},
    {"room roomid roomnumber roomno roomname location locationid locationname zone place where bed door area",
     "room location zone door bed reader sensor"},
    {"role jobrole job jobtitle jobtype title position profession occupation stafftype workertype staffgroup "
     "group category discipline type department",
     "role job profession"},
    {"description desc roomdescription roomdesc roomtype locationdescription locationtype", "descr"},
}};

/// Lower is surer; nothing if the heading is not this field's.
std::optional<std::size_t> heading_rank(std::string_view heading, const FieldWords& words) {
  std::size_t rank = 0;
  for (const bool whole : {true, false})
    for (const std::string& word : words_of(whole ? words.whole : words.parts)) {
      if (whole ? heading == word : heading.find(word) != std::string_view::npos)
        return whole ? rank : rank + 100;
      ++rank;
    }
  return std::nullopt;
}

double unit_named(std::string_view heading) {
  if (heading.ends_with("ms") || heading.find("milli") != std::string_view::npos) return 0.001;
  if (heading.ends_with("min") || heading.ends_with("mins") || heading.ends_with("minutes")) return 60;
  return heading.ends_with("hours") ? 3600 : 1;
}

LogLayout layout_under(const LogSample::Line& line, const LogSample& sample) {
  LogLayout layout{.header = line.cells, .header_line = line.number};
  for (std::string& heading : layout.header) heading = keyword(heading);

  struct Claim {
    std::size_t rank;
    std::size_t field;
    std::size_t column;
  };
  std::vector<Claim> claims;
  for (std::size_t field = 0; field < kFieldWords.size(); ++field)
    for (std::size_t column = 0; column < layout.header.size(); ++column)
      if (const std::optional<std::size_t> rank = heading_rank(layout.header[column], kFieldWords[field]))
        if (could_hold(sample, column, static_cast<LogField>(field)))
          claims.push_back({*rank, field, column});
  std::ranges::stable_sort(claims, {}, &Claim::rank);
  for (const Claim& claim : claims)
    if (!layout.places[claim.field] && std::ranges::count(layout.places, std::optional(claim.column)) == 0)
      layout.places[claim.field] = claim.column;

  if (layout[LogField::Time]) layout.time_unit_s = unit_named(layout.header[*layout[LogField::Time]]);
  if (layout[LogField::Duration])
    layout.duration_unit_s = unit_named(layout.header[*layout[LogField::Duration]]);
  return layout;
}

}  // namespace

bool could_hold(const LogSample& sample, std::size_t column, LogField field) {
  const double dates = sample.share(column, is_bare_date);
  const double crossings =
      sample.share(column, [](std::string_view cell) { return parse_crossing(cell).has_value(); });
  if (field == LogField::Date) return dates > 0.9;
  if (field == LogField::Event) return crossings >= 0.5;
  if (field > LogField::Event) return crossings < 0.5 && dates < 0.9 && sample.filled_share(column) > 0;
  return dates <= 0.9 &&
         sample.share(column, [](std::string_view cell) { return parse_timestamp(cell).has_value(); }) >= 0.5;
}

LogLayout layout_from_header(const LogSample& sample) {
  LogLayout best;
  std::ptrdiff_t most = 3;
  // The header is among the last rows before the data: only units or a second language may follow it.
  for (const LogSample::Line& line :
       sample.preamble().last(std::min<std::size_t>(sample.preamble().size(), 4))) {
    LogLayout layout = layout_under(line, sample);
    const std::ptrdiff_t named =
        std::ranges::count_if(layout.places, [](const auto& place) { return place.has_value(); });
    if (named < most) continue;
    most = named;
    best = std::move(layout);
  }
  return best;
}

}  // namespace wardsim
