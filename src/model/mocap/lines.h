// What the TRC and BVH readers share. Use inside attempt().
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace wardsim::mocap {

constexpr std::size_t kMostFrames = 100'000;
constexpr std::size_t kMostColumns = 3000;
constexpr std::size_t kMostValues = 30'000'000;
constexpr double kLeastRateHz = 1;
constexpr double kMostRateHz = 10'000;

/// words_of() without the copies, for rows of many numbers.
std::vector<std::string_view> word_views(std::string_view text);

/// Goes through a text, and knows where it has got to. The text must outlive it.
class Lines {
 public:
  Lines(std::string_view text, std::string file) : rest_(text), file_(std::move(file)) {}

  /// Passes over lines with nothing but spaces and separators.
  std::optional<std::string_view> next();
  /// Refuses the end of the file, which should have had `wanted`.
  std::string_view need(std::string_view wanted);
  bool at_end() const { return !Lines(*this).next(); }

  Diagnostic diagnostic(std::string message) const { return {file_, line_, std::move(message)}; }
  [[noreturn]] void refuse(std::string message) const { throw Refusal(diagnostic(std::move(message))); }
  /// `what` names it in a refusal.
  double number(std::string_view word, std::string_view what) const;
  std::size_t count(std::string_view word, std::string_view what) const;
  void check_size(std::size_t frames, std::size_t columns) const;
  void check_rate(double rate_hz) const;
  /// For when the frames have run out: too few are refused, and too many are worth a warning.
  std::optional<Diagnostic> check_count(std::size_t frames, std::size_t promised) const;

 private:
  std::string_view rest_;
  std::string file_;
  int line_ = 0;  ///< The last that had something on it.
  int passed_ = 0;
};

}  // namespace wardsim::mocap
