// Filling the frames in which something was not seen.
#pragma once

#include <cassert>
#include <cstddef>
#include <optional>
#include <vector>

namespace wardsim::mocap {

/// Straight across each gap, by `mix(from, to, share)`, and held before the first value and after the last.
/// There must be one.
template <class Value, class Mix>
std::vector<Value> bridged(const std::vector<std::optional<Value>>& values, const Mix& mix) {
  std::vector<Value> whole;
  whole.reserve(values.size());
  for (std::size_t frame = 0; frame < values.size(); ++frame) {
    if (!values[frame]) continue;
    const Value from = whole.empty() ? *values[frame] : whole.back();
    const std::size_t steps = frame + 1 - whole.size();
    for (std::size_t step = 1; step < steps; ++step)
      whole.push_back(mix(from, *values[frame], static_cast<float>(step) / static_cast<float>(steps)));
    whole.push_back(*values[frame]);
  }
  assert(!whole.empty());
  whole.resize(values.size(), Value(whole.back()));
  return whole;
}

template <class Value>
std::vector<Value> bridged(const std::vector<std::optional<Value>>& values) {
  return bridged(values,
                 [](const Value& from, const Value& to, float share) { return from + (to - from) * share; });
}

}  // namespace wardsim::mocap
