#include "view/bench/frames.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/render/framing.h"
#include "view/render/interpolation.h"

namespace wardsim {

FrameCost simulate_frame(Workload& workload) {
  const FrameClock::time_point start = FrameClock::now();
  workload.step();
  const float tick_s = seconds_since(start);
  return {.frame_s = tick_s, .sim_s = tick_s, .world_s = kTickSeconds, .people = workload.people()};
}

BenchFrames::BenchFrames(Window& window, StageScene& scene, Workload& workload, BenchView view,
                         BenchMode mode)
    : window_(window),
      scene_(scene),
      workload_(workload),
      view_(view),
      mode_(mode),
      before_{workload.snapshot(), workload.gaze()},
      after_(before_) {}

Viewpoint BenchFrames::viewpoint() const {
  const Gaze gaze = mix_gazes(before_.gaze, after_.gaze, clock_.share());
  Viewpoint viewpoint = view_ == BenchView::Top ? top_view(scene_.stage().ward, window_.size())
                                                : eye_view(gaze.eye, gaze.direction(), window_.size());
  viewpoint.plain = mode_ == BenchMode::Plain;
  return viewpoint;
}

void BenchFrames::run_ticks(int ticks) {
  for (; ticks > 0; --ticks) {
    workload_.step();
    if (ticks <= 2) before_ = std::exchange(after_, {workload_.snapshot(), workload_.gaze()});
  }
}

FrameCost BenchFrames::draw() {
  const FrameClock::time_point start = FrameClock::now();
  const Input& input = window_.begin_frame();
  if (input.close_asked) throw Refusal({.message = "the window was closed before the benchmark had ended"});
  const Snapshot shown = interpolate(before_.snapshot, after_.snapshot, clock_.share());
  const Viewpoint seen_from = viewpoint();

  const int ticks = clock_.advance(dt_s_);
  std::future<float> simulating = time_aside([this, ticks] { run_ticks(ticks); });
  window_.begin_interface(input, dt_s_);
  camera_ = &scene_.arrange(shown, seen_from, std::exchange(shown_dt_s_, dt_s_));
  const DrawCounts drawn = window_.draw_scene(*camera_, window_.size(), {});
  window_.present();
  Window::finish();
  const float sim_s = simulating.get();

  const float frame_s = seconds_since(start);
  dt_s_ = std::min(frame_s, kLongestStrideS);
  return {frame_s, sim_s, ticks * kTickSeconds, drawn, shown.figures.size()};
}

Picture BenchFrames::photograph() { return window_.photograph(*camera_, window_.size()); }

}  // namespace wardsim
