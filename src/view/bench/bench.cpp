#include "view/bench/bench.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "view/bench/frames.h"

namespace wardsim {
namespace {

/// Drawn before even the shortest warm-up, since the driver compiles each shader when it is first used.
constexpr int kPrimingFrames = 2;

class BenchRun {
 public:
  BenchRun(const BenchOptions& options, const BenchListener& listener)
      : options_(options), listener_(listener), setup_(require(prepare_session(options.session))) {
    setup_.period.end_s =
        setup_.period.start_s + std::min(options.warmup_s + options.seconds + 1, kLongestSessionS);
  }

  BenchResults run() && {
    // A session brings its own people, who are counted as it is played.
    for (const std::size_t agents : options_.as_played ? std::vector<std::size_t>{0} : options_.agents) {
      const std::shared_ptr<const Stage> stage = stage_for(agents);
      for (const BenchView view : options_.views)
        for (const BenchMode mode : options_.modes)
          if (view != BenchView::None || mode == options_.modes.front())
            results_.rows.push_back(measure(stage, agents, view, mode));
    }
    return std::move(results_);
  }

 private:
  std::shared_ptr<const Stage> stage_for(std::size_t agents) const {
    std::shared_ptr<const Stage> stage = stage_holding(setup_.stage, agents);
    if (stage != setup_.stage)
      listener_.note(
          fmt::format("{} agents are more than the ward holds, so they get a generated ward of {} "
                      "beds, at the same density",
                      agents, stage->ward.zones.size()));
    return stage;
  }

  Window& window() {
    if (window_) return *window_;
    window_.emplace(WindowOptions{.size = options_.size, .vsync = false});
    const Renderer renderer = window_->desktop().renderer();
    window_->set_quality(
        options_.quality.value_or(renderer == Renderer::Gpu ? QualityLevel::High : QualityLevel::Low));
    results_.display = {Window::driver(), renderer, window_->quality(), window_->size()};
    return *window_;
  }

  StageScene& scene_of(const std::shared_ptr<const Stage>& stage) {
    if (scene_ && &scene_->stage() == stage.get()) return *scene_;
    scene_.reset();
    Window& target = window();
    const interior::Finish finish = stage == setup_.stage ? interior::Finish::Full : interior::Finish::Draft;
    return scene_.emplace(target, make_scenery(stage, listener_.progress, finish));
  }

  BenchRow measure(const std::shared_ptr<const Stage>& stage, std::size_t agents, BenchView view,
                   BenchMode mode) {
    BenchRow row{agents, view, mode, stage->ward.name, stage->ward.zones.size(), stage != setup_.stage};
    const std::unique_ptr<Workload> workload =
        options_.as_played
            ? make_session_workload(setup_)
            : make_bustle_workload(*stage, agents, setup_.seed, view == BenchView::FirstPerson);
    if (view == BenchView::None) {
      time_frames(row, [&] { return simulate_frame(*workload); });
    } else {
      StageScene& scene = scene_of(stage);
      BenchFrames frames(*window_, scene, *workload, view, mode);
      for (int frame = 0; frame < kPrimingFrames; ++frame) frames.draw();
      time_frames(row, [&] { return frames.draw(); });
      if (options_.pictures) row.picture = frames.photograph();
      // A window manager may have had other ideas.
      results_.display->size = window_->size();
    }
    row.agents = std::lround(row.figures.people);
    return row;
  }

  void time_frames(BenchRow& row, const std::function<FrameCost()>& frame) const {
    const std::string title = fmt::format(
        "Timing {}, view {}, {}", options_.as_played ? "the session" : fmt::format("{} agents", row.agents),
        name_of(row.view), name_of(row.mode));
    const double total_s = options_.warmup_s + options_.seconds;
    listener_.progress(title, 0);
    for (double warmed_s = 0; warmed_s < options_.warmup_s;) warmed_s += frame().frame_s;
    FrameMeter whole;
    while (whole.elapsed_s() < options_.seconds) {
      // Samples keep to the half seconds, however far a frame runs past one.
      const double until_s =
          std::min(kSampleS * (std::floor(whole.elapsed_s() / kSampleS) + 1), options_.seconds);
      FrameMeter sample;
      while (whole.elapsed_s() + sample.elapsed_s() < until_s) sample.add(frame());
      whole.add(sample);
      row.samples.push_back({whole.elapsed_s(), sample.figures()});
      listener_.progress(title, static_cast<float>((options_.warmup_s + until_s) / total_s));
    }
    row.figures = whole.figures();
  }

  const BenchOptions& options_;
  const BenchListener& listener_;
  SessionSetup setup_;
  std::optional<Window> window_;
  std::optional<StageScene> scene_;
  BenchResults results_;
};

}  // namespace

Result<BenchResults> run_bench(const BenchOptions& options, const BenchListener& listener) {
  return attempt([&] { return BenchRun(options, listener).run(); });
}

}  // namespace wardsim
