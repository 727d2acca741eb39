#include "model/mocap/lines.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"

namespace wardsim::mocap {

std::vector<std::string_view> word_views(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\n'; };
  std::vector<std::string_view> words;
  for (const auto* start = text.begin(); start != text.end();) {
    const auto* end = std::find_if(start, text.end(), is_space);
    if (const std::string_view word = trimmed({start, end}); !word.empty()) words.push_back(word);
    start = std::find_if_not(end, text.end(), is_space);
  }
  return words;
}

std::optional<std::string_view> Lines::next() {
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++passed_;
    if (trimmed(line).find_first_not_of(" \t,;\"\x1a") == std::string_view::npos) continue;
    line_ = passed_;
    return line;
  }
  return std::nullopt;
}

std::string_view Lines::need(std::string_view wanted) {
  const std::optional<std::string_view> line = next();
  if (!line) refuse(fmt::format("the file is cut short: it ends before {}", wanted));
  return *line;
}

double Lines::number(std::string_view word, std::string_view what) const {
  constexpr double kLargest = 1e12;
  const std::optional<double> value = parse_number(word.substr(word.starts_with('+') ? 1 : 0));
  if (!value) refuse(fmt::format("{} is {}, which is not a number", what, cited(word)));
  if (std::abs(*value) > kLargest) refuse(fmt::format("{} is {}, which is far too large", what, cited(word)));
  return *value;
}

std::size_t Lines::count(std::string_view word, std::string_view what) const {
  const double value = number(word, what);
  if (value < 0 || value != std::floor(value))
    refuse(fmt::format("{} is {}, but must be a whole number from 0", what, cited(word)));
  return static_cast<std::size_t>(value);
}

void Lines::check_size(std::size_t frames, std::size_t columns) const {
  if (frames > kMostFrames || columns > kMostColumns || frames * columns > kMostValues)
    refuse(fmt::format(
        "this is past the limit of {} frames, {} values in each and {} million in all; export less",
        kMostFrames, kMostColumns, kMostValues / 1'000'000));
}

void Lines::check_rate(double rate_hz) const {
  if (rate_hz < kLeastRateHz || rate_hz > kMostRateHz)
    refuse(fmt::format("this gives {:g} frames a second, but there must be from {:g} to {:g}", rate_hz,
                       kLeastRateHz, kMostRateHz));
}

std::optional<Diagnostic> Lines::check_count(std::size_t frames, std::size_t promised) const {
  if (frames < promised)
    refuse(fmt::format("the file is cut short: it ends after {} of its {} frames", frames, promised));
  if (frames == 0) refuse("the file has no frames");
  if (frames == promised) return std::nullopt;
  return diagnostic(
      fmt::format("the header says {} frames, but there are {}; all are used", promised, frames));
}

}  // namespace wardsim::mocap
