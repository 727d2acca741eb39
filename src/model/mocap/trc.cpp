#include "model/mocap/trc.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "base/text.h"
#include "model/mocap/lines.h"

namespace wardsim::mocap {
namespace {

/// Frame# and Time.
constexpr std::size_t kLeadingColumns = 2;

/// A space stands for any run of them, which leaves no way to write an empty field.
char separator_of(std::string_view line) {
  for (const char separator : {'\t', ';', ','})
    if (line.find(separator) != std::string_view::npos) return separator;
  return ' ';
}

std::vector<std::string_view> fields_of(std::string_view line, char separator) {
  if (separator == ' ') return word_views(line);
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start <= line.size();) {
    const bool is_quoted = line.substr(start).starts_with('"');
    const std::size_t end =
        std::min(line.find(separator, is_quoted ? line.find('"', start + 1) : start), line.size());
    std::string_view field = trimmed(line.substr(start, end - start));
    if (is_quoted && field.size() > 1 && field.ends_with('"'))
      field = trimmed(field.substr(1, field.size() - 2));
    fields.push_back(field);
    start = end + 1;
  }
  return fields;
}

/// The header's values seldom stand under their keys, so only their order counts.
std::vector<std::string_view> header_words(std::string_view line, char separator) {
  std::vector<std::string_view> words;
  for (const std::string_view field : fields_of(line, separator))
    std::ranges::copy(word_views(field), std::back_inserter(words));
  return words;
}

std::optional<double> unit_named(std::string_view name) {
  const std::string word = keyword(name);
  if (is_listed(word, "mm millimetres millimeters")) return 0.001;
  if (is_listed(word, "cm centimetres centimeters")) return 0.01;
  if (is_listed(word, "m metres meters")) return 1;
  if (is_listed(word, "in inch inches")) return 0.0254;
  return std::nullopt;
}

bool is_gap(std::string_view field) {
  if (field.empty()) return true;
  return !is_digit(field.back()) && is_listed(keyword(field), "nan nanind na null 1qnan 1ind");
}

class TrcReader {
 public:
  TrcReader(std::string_view text, const std::string& file) : lines_(text, file) {
    read_header();
    read_names();
    while (const std::optional<std::string_view> line = lines_.next()) read_row(*line);
    if (auto warning = lines_.check_count(times_s_.size(), promised_frames_))
      trc_.warnings.push_back(*warning);
    check_clock();
  }

  Trc finish() && { return std::move(trc_); }

 private:
  void read_header() {
    std::string_view keys;
    while (keyword(keys).find("datarate") == std::string::npos) keys = lines_.need("the line with DataRate");
    const std::vector<std::string_view> names = header_words(keys, separator_of(keys));
    const std::vector<std::string_view> values =
        header_words(lines_.need("the header's values"), separator_of(keys));
    const auto value = [&](std::string_view key) {
      const auto index =
          static_cast<std::size_t>(std::ranges::find(names, keyword(key), keyword) - names.begin());
      if (index >= std::min(names.size(), values.size()))
        lines_.refuse(fmt::format("the header gives no {}", key));
      return values[index];
    };
    trc_.rate_hz = lines_.number(value("DataRate"), "DataRate");
    lines_.check_rate(trc_.rate_hz);
    promised_frames_ = lines_.count(value("NumFrames"), "NumFrames");
    promised_markers_ = lines_.count(value("NumMarkers"), "NumMarkers");
    lines_.check_size(promised_frames_, 3 * promised_markers_);
    trc_.unit_m = unit_named(value("Units"));
  }

  void read_names() {
    const std::string_view line = lines_.need("the markers' names");
    const std::vector<std::string_view> fields = fields_of(line, separator_ = separator_of(line));
    if (fields.size() < kLeadingColumns || !keyword(fields.front()).starts_with("frame"))
      lines_.refuse("this line should begin with Frame# and Time, and then name the markers");
    bool is_spaced = separator_ != ' ';
    for (std::size_t i = kLeadingColumns; i < fields.size(); ++i)
      is_spaced = is_spaced && (fields[i].empty() || (i - kLeadingColumns) % 3 == 0);
    for (std::size_t i = kLeadingColumns; i < fields.size(); i += is_spaced ? 3 : 1)
      if (is_spaced || !fields[i].empty()) trc_.names.emplace_back(fields[i]);
    // A marker that was never labelled still has its columns.
    while (trc_.names.size() > promised_markers_ && trc_.names.back().empty()) trc_.names.pop_back();
    if (trc_.names.empty()) lines_.refuse("this line names no markers");
    if (trc_.names.size() != promised_markers_)
      trc_.warnings.push_back(lines_.diagnostic(fmt::format(
          "the header says {} markers, but this line names {}", promised_markers_, trc_.names.size())));
    trc_.markers.resize(trc_.names.size());
  }

  void read_row(std::string_view line) {
    const bool lacks_separator = line.find(separator_) == std::string_view::npos;
    const std::vector<std::string_view> fields = fields_of(line, lacks_separator ? ' ' : separator_);
    const auto first = std::ranges::find_if_not(fields, &std::string_view::empty);
    if (times_s_.empty() && first != fields.end() && keyword(*first).starts_with('x')) return;
    lines_.check_size(times_s_.size() + 1, 3 * trc_.names.size());
    check_length(fields, separator_ != ' ' && !lacks_separator);
    lines_.number(fields[0], "the frame's number");
    const double time_s = lines_.number(fields[1], "the time");
    if (!times_s_.empty() && time_s < times_s_.back())
      lines_.refuse(fmt::format("the time goes back from {:g} to {:g} s", times_s_.back(), time_s));
    times_s_.push_back(time_s);
    for (std::size_t i = 0; i < trc_.markers.size(); ++i) trc_.markers[i].push_back(read_point(fields, i));
  }

  /// Some programs drop the empty fields that end a row, so a row may stop after any marker.
  void check_length(const std::vector<std::string_view>& fields, bool can_have_gaps) {
    const std::size_t wanted = kLeadingColumns + 3 * trc_.names.size();
    const auto counts = [&] {
      return fmt::format("{} values, where {} markers need {}", fields.size(), trc_.names.size(), wanted);
    };
    const std::size_t room = std::max(wanted, kLeadingColumns + 3 * promised_markers_);
    for (std::size_t i = room; i < fields.size(); ++i)
      if (!fields[i].empty()) lines_.refuse("this row is too long: " + counts());
    if (fields.size() >= wanted) return;
    if (lines_.at_end() && !has_short_rows_) lines_.refuse("the file is cut short: this row has " + counts());
    if (!can_have_gaps || fields.size() < kLeadingColumns ||
        (fields.size() % 3 != kLeadingColumns && !fields.back().empty()))
      lines_.refuse("this row is too short: " + counts());
    if (!std::exchange(has_short_rows_, true))
      trc_.warnings.push_back(
          lines_.diagnostic("this row has " + counts() + "; what such rows lack is taken as a gap"));
  }

  std::optional<Vec3d> read_point(const std::vector<std::string_view>& fields, std::size_t marker) const {
    Vec3d point(0);
    int gaps = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const std::size_t column = kLeadingColumns + 3 * marker + axis;
      if (column >= fields.size() || is_gap(fields[column]))
        ++gaps;
      else
        point[axis] = lines_.number(fields[column], trc_.names[marker]);
    }
    if (gaps % 3 != 0)
      lines_.refuse(fmt::format("{} has only {} of its X, Y and Z", cited(trc_.names[marker]), 3 - gaps));
    return point == Vec3d(0) ? std::nullopt : std::optional(point);
  }

  /// A file that was thinned out often keeps its old DataRate.
  void check_clock() {
    const double span_s = times_s_.back() - times_s_.front();
    const auto steps = static_cast<double>(times_s_.size() - 1);
    const double rate_hz = steps / std::max(span_s, 1e-9);
    if (std::abs(span_s - steps / trc_.rate_hz) < 0.01 + 0.02 * span_s || rate_hz < kLeastRateHz ||
        rate_hz > kMostRateHz)
      return;
    trc_.warnings.push_back(lines_.diagnostic(
        fmt::format("DataRate is {:g}, but the times give {:.4g} frames a second; the times are used",
                    trc_.rate_hz, rate_hz)));
    trc_.rate_hz = rate_hz;
  }

  Lines lines_;
  Trc trc_;
  std::size_t promised_frames_ = 0;
  std::size_t promised_markers_ = 0;
  char separator_ = '\t';
  bool has_short_rows_ = false;
  std::vector<double> times_s_;
};

}  // namespace

Trc parse_trc(std::string_view text, const std::string& file) { return TrcReader(text, file).finish(); }

}  // namespace wardsim::mocap
