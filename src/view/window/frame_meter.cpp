#include "view/window/frame_meter.h"

#include <algorithm>

#include "base/platform.h"
#include "base/tick.h"

namespace wardsim {
namespace {

double percentile_ms(std::vector<float>& times_s, std::ptrdiff_t percent) {
  const auto rank = times_s.begin() + (std::ssize(times_s) * percent + 99) / 100 - 1;
  std::ranges::nth_element(times_s, rank);
  return 1000. * *rank;
}

}  // namespace

void FrameMeter::add(const FrameCost& cost) {
  frames_s_.push_back(cost.frame_s);
  elapsed_s_ += cost.frame_s;
  sim_s_ += cost.sim_s;
  world_s_ += cost.world_s;
  drawn_.triangles += cost.drawn.triangles;
  drawn_.batches += cost.drawn.batches;
  people_ += cost.people;
}

void FrameMeter::add(const FrameMeter& more) {
  frames_s_.insert(frames_s_.end(), more.frames_s_.begin(), more.frames_s_.end());
  elapsed_s_ += more.elapsed_s_;
  sim_s_ += more.sim_s_;
  world_s_ += more.world_s_;
  drawn_.triangles += more.drawn_.triangles;
  drawn_.batches += more.drawn_.batches;
  people_ += more.people_;
}

FrameFigures FrameMeter::figures() const {
  if (elapsed_s_ <= 0) return {};
  const double rss_mb = resident_mb();
  const auto frames = static_cast<double>(frames_s_.size());
  std::vector<float> times_s = frames_s_;
  return {.frames = frames_s_.size(),
          .fps_mean = frames / elapsed_s_,
          .frame_ms_p50 = percentile_ms(times_s, 50),
          .frame_ms_p99 = percentile_ms(times_s, 99),
          .sim_ms = world_s_ > 0 ? 1000 * sim_s_ * kTickSeconds / world_s_ : 0,
          .draw_calls = drawn_.batches / frames,
          .triangles = drawn_.triangles / frames,
          .people = people_ / frames,
          .rss_mb = rss_mb};
}

}  // namespace wardsim
