// The world's clock: whole ticks at 30 Hz.
#pragma once

#include <cmath>
#include <cstdint>

namespace wardsim {

/// A count of ticks. As a time, tick 0 is second 0 of the log's clock; it may be negative.
using Tick = std::int64_t;

constexpr int kTicksPerSecond = 30;
constexpr float kTickSeconds = 1.f / kTicksPerSecond;

inline Tick to_ticks(double seconds) { return std::llround(seconds * kTicksPerSecond); }
constexpr double to_seconds(Tick ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

}  // namespace wardsim
