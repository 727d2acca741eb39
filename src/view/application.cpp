#include "view/application.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "view/flow.h"
#include "view/preferences.h"
#include "view/tick_clock.h"
#include "view/ui/frame_readout.h"

namespace wardsim {
namespace {

/// Without a GPU every frame is paid for by the processor, which a bake or the laptop's battery has more use
/// for.
float shortest_frame_s(const Flow& flow, const Desktop& desktop) {
  if (desktop.is_minimised()) return 1.f / 5;
  if (flow.is_loading()) return 1.f / 16;
  if (desktop.renderer() == Renderer::Gpu) return 1.f / 240;
  return flow.traits().is_played ? 1.f / 60 : 1.f / 30;
}

void report_figures(Trace& trace, const FrameFigures& figures, PixelSize pixels) {
  trace.report("fps", fmt::format("{:.0f} {}", figures.fps_mean, pixels.height));
  trace.report("frame", fmt::format("{:.1f} {:.1f}", figures.frame_ms_p50, figures.frame_ms_p99));
  trace.report("memory", fmt::format("{:.0f}", figures.rss_mb));
}

}  // namespace

void run_application(const Launch& launch) {
  Preferences preferences;
  std::unique_ptr<Loader> first = load_first(launch, preferences.settings());
  const ScreenText& text = preferences.text();
  Fonts fonts(text.all());
  Window window(preferences.fill_in(launch.window));
  Trace trace;
  Flow flow(window, text, preferences.settings(), launch, trace, std::move(first));
  Focus focus;
  FrameReadout readout;
  std::size_t frames = 0;

  for (float frame_s = 0; !flow.finished();) {
    const FrameClock::time_point start = FrameClock::now();
    Input input = window.begin_frame();
    if (input.close_asked) return;
    preferences.begin_frame(window, input);
    const PixelSize pixels = window.scene_pixels();
    const float dt_s = std::min(frame_s, kLongestStrideS);

    fonts.fit(window.size(), preferences.settings().text_size,
              preferences.settings().stereo == StereoMode::SideBySide);
    focus.begin_frame(input);
    window.begin_interface(input, dt_s);

    FrameCost cost{.world_s = dt_s * flow.traits().speed};
    std::future<float> simulating;
    {
      Canvas canvas(fonts);
      Ui ui{canvas, text, input, focus, preferences.settings(), dt_s};
      Ogre::Camera* camera = flow.show(ui, pixels);
      readout.draw(ui, window);
      preferences.end_frame(ui, window);
      simulating = time_aside([&] { flow.simulate(); });
      if (camera) window.draw_scene(*camera, pixels, canvas.covered());
      cost.drawn = window.drawn();
      if (cost.drawn.batches > 0) cost.people = flow.scene()->people();
    }
    window.present();
    cost.sim_s = simulating.get();
    trace.report(focus.controls(), fonts.scale());
    trace.report(focus.parts(), fonts.scale());
    trace.list(focus.controls());
    trace.report("typing", focus.is_typing() ? "yes" : "no");
    report_figures(trace, readout.figures(), pixels);
    flow.end_frame(focus);
    trace.report("frames", std::to_string(++frames));

    if (flow.traits().wants_pace) window.note_frame(seconds_since(start));
    std::this_thread::sleep_for(
        std::chrono::duration<float>(shortest_frame_s(flow, window.desktop()) - seconds_since(start)));
    frame_s = seconds_since(start);
    cost.frame_s = frame_s;
    readout.note(cost);
  }
  require(flow.outcome());
}

}  // namespace wardsim
