#include "view/application.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "view/flow.h"
#include "view/preferences.h"
#include "view/render/render_scale.h"
#include "view/ui/frame_readout.h"

namespace wardsim {
namespace {

using FrameClock = std::chrono::steady_clock;

/// After a longer frame the world falls behind the wall clock, so that a stall costs the trainee nothing.
constexpr float kLongestFrameS = 0.25f;

float seconds_since(FrameClock::time_point start) {
  return std::chrono::duration<float>(FrameClock::now() - start).count();
}

/// Without a GPU every frame is paid for by the processor, which a bake or the laptop's battery has more use
/// for.
float shortest_frame_s(const Flow& flow, Renderer renderer) {
  if (flow.is_loading()) return 1.f / 8;
  if (renderer == Renderer::Gpu) return 1.f / 240;
  return flow.traits().is_played ? 1.f / 60 : 1.f / 30;
}

}  // namespace

void run_application(const Launch& launch) {
  Preferences preferences;
  const ScreenText& text = preferences.text();
  Fonts fonts(text.all());
  Window window(preferences.fill_in(launch.window));
  const Renderer renderer = window.desktop().renderer();
  Trace trace;
  Flow flow(window, text, launch, trace);
  Focus focus;
  RenderScale render_scale;
  FrameReadout readout;

  for (float frame_s = 0; !flow.finished();) {
    const FrameClock::time_point start = FrameClock::now();
    Input input = window.begin_frame();
    if (input.close_asked) return;
    preferences.begin_frame(window, input);
    const PixelSize pixels = render_scale.pixels_for(window.size());
    const float dt_s = std::min(frame_s, kLongestFrameS);

    fonts.fit(window.size(), preferences.settings().text_size);
    focus.begin_frame(input);
    window.begin_interface(input, dt_s);

    {
      Canvas canvas(fonts);
      Ui ui{canvas, text, input, focus, preferences.settings(), dt_s};
      Ogre::Camera* camera = flow.show(ui, pixels, render_scale.smooths_edges());
      const DrawCounts counts = camera ? window.draw_scene(*camera, pixels, canvas.covered()) : DrawCounts{};
      readout.draw(ui, frame_s, counts, pixels);
      preferences.end_frame(ui, window);
    }
    flow.simulate();
    window.present();
    trace.report(focus.controls(), fonts.scale());
    trace.report(focus.parts(), fonts.scale());
    trace.report("fps", fmt::format("{:.0f} {}", readout.frames_per_s(), pixels.height));
    flow.end_frame(focus);

    if (renderer == Renderer::Software && flow.traits().wants_pace)
      render_scale.note_frame(window.size(), seconds_since(start));
    std::this_thread::sleep_for(
        std::chrono::duration<float>(shortest_frame_s(flow, renderer) - seconds_since(start)));
    frame_s = seconds_since(start);
  }
  require(flow.outcome());
}

}  // namespace wardsim
