// What frames cost, summed up: the figures that F3 shows and that the benchmark writes.
#pragma once

#include <chrono>
#include <cstddef>
#include <future>
#include <utility>
#include <vector>

namespace wardsim {

using FrameClock = std::chrono::steady_clock;

inline float seconds_since(FrameClock::time_point start) {
  return std::chrono::duration<float>(FrameClock::now() - start).count();
}

/// Runs `job` on another thread. The future gives the seconds that it took, or throws what it threw.
template <class Job>
std::future<float> time_aside(Job job) {
  return std::async(std::launch::async, [work = std::move(job)] {
    const FrameClock::time_point start = FrameClock::now();
    work();
    return seconds_since(start);
  });
}

struct DrawCounts {
  std::size_t triangles = 0;
  std::size_t batches = 0;
};

struct FrameCost {
  float frame_s = 0;  ///< From its start to that of the next.
  float sim_s = 0;    ///< Spent on simulating...
  float world_s = 0;  ///< ...this much of the world's time.
  DrawCounts drawn;
  std::size_t people = 0;  ///< Seen or not.
};

/// Counts are means over the frames.
struct FrameFigures {
  std::size_t frames = 0;
  double fps_mean = 0;  ///< Frames over the time that they took.
  double frame_ms_p50 = 0;
  double frame_ms_p99 = 0;
  double sim_ms = 0;  ///< For one tick.
  double draw_calls = 0;
  double triangles = 0;
  double people = 0;
  double rss_mb = 0;  ///< The process's resident memory when the figures were taken, in units of 2^20 bytes.
};

class FrameMeter {
 public:
  void add(const FrameCost& cost);
  void add(const FrameMeter& more);
  double elapsed_s() const { return elapsed_s_; }
  /// Percentiles are by nearest rank. With no frames, all is zero.
  FrameFigures figures() const;

 private:
  std::vector<float> frames_s_;
  double elapsed_s_ = 0;
  double sim_s_ = 0;
  double world_s_ = 0;
  DrawCounts drawn_;
  std::size_t people_ = 0;
};

/// How often the figures are taken.
constexpr double kSampleS = 0.5;

}  // namespace wardsim
