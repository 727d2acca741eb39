#include "view/ui/frame_readout.h"

#include <utility>

#include <fmt/core.h>

namespace wardsim {

void FrameReadout::draw(Ui& ui, float frame_s, const DrawCounts& counts, PixelSize scene_pixels) {
  ++frames_;
  elapsed_s_ += frame_s;
  if (elapsed_s_ >= 0.5f) mean_frame_s_ = std::exchange(elapsed_s_, 0) / std::exchange(frames_, 0);
  if (ui.pressed(Key::F3)) shown_ = !shown_;
  if (!shown_) return;

  Rect card = ui.canvas.bounds().inset(16).cut_right(166).cut_top(88);
  ui.canvas.fill(card, kSmoke, 12);
  card = card.inset(12, 8);
  ui.canvas.label(card.cut_top(22),
                  ui.text("readout.rate", {{"fps", fmt::format("{:.0f}", 1 / mean_frame_s_)},
                                           {"ms", fmt::format("{:.1f}", 1000 * mean_frame_s_)}}),
                  {Type::SmallStrong, kPaper});
  const auto line = [&](const std::string& words) {
    ui.canvas.label(card.cut_top(16), words, {Type::Tiny, kHairline});
  };
  line(ui.text("readout.pixels", {{"width", std::to_string(scene_pixels.width)},
                                  {"height", std::to_string(scene_pixels.height)}}));
  line(ui.text("readout.triangles", {{"count", std::to_string(counts.triangles)}}));
  line(ui.text("readout.batches", {{"count", std::to_string(counts.batches)}}));
}

}  // namespace wardsim
