// Named random streams. The standard distributions differ between libraries, so these are spelt out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wardsim {

/// SplitMix64. Streams with different names or indices are independent, so one more draw in one of them
/// changes nothing in the others.
class Random {
 public:
  explicit Random(std::uint64_t seed, std::string_view stream = {}, std::uint64_t index = 0);

  std::uint64_t bits();
  /// In [0, 1).
  double uniform();
  /// Between `low` and `high`.
  float between(float low, float high);
  /// In [0, count). `count` must be positive.
  std::size_t below(std::size_t count);
  bool chance(double probability);
  double normal(double mean, double deviation);

 private:
  std::uint64_t state_;
};

/// For someone who gives no seed, and so gets a new day every time. WARDSIM_SEED fixes it for a script.
std::uint64_t fresh_seed();

}  // namespace wardsim
