#include "view/ui/frame_readout.h"

#include <array>
#include <utility>

#include <fmt/core.h>

namespace wardsim {

void FrameReadout::note(const FrameCost& cost) {
  constexpr std::size_t kRecentSamples = 10;
  sample_.add(cost);
  if (sample_.elapsed_s() < kSampleS) return;
  figures_ = sample_.figures();
  recent_.push_back(std::exchange(sample_, {}));
  if (recent_.size() > kRecentSamples) recent_.pop_front();
  FrameMeter all;
  for (const FrameMeter& sample : recent_) all.add(sample);
  const FrameFigures longer = all.figures();
  figures_.frame_ms_p50 = longer.frame_ms_p50;
  figures_.frame_ms_p99 = longer.frame_ms_p99;
}

void FrameReadout::draw(Ui& ui, const Window& window) {
  if (ui.pressed(Key::F3)) shown_ = !shown_;
  if (!shown_) return;

  const auto number = [](double value, int decimals = 0) { return fmt::format("{:.{}f}", value, decimals); };
  const PixelSize pixels = window.scene_pixels();
  const std::string_view quality = kQualityNames[static_cast<std::size_t>(window.quality())];
  const std::string rate = ui.text("readout.rate", {{"fps", number(figures_.fps_mean)}});
  const std::array lines{
      ui.text("readout.frame",
              {{"median", number(figures_.frame_ms_p50, 1)}, {"slow", number(figures_.frame_ms_p99, 1)}}),
      ui.text("readout.agents", {{"count", number(figures_.people)}, {"ms", number(figures_.sim_ms, 2)}}),
      ui.text("readout.drawn",
              {{"calls", number(figures_.draw_calls)}, {"triangles", number(figures_.triangles)}}),
      ui.text("readout.pixels", {{"width", number(pixels.width)},
                                 {"height", number(pixels.height)},
                                 {"quality", ui.text(fmt::format("readout.quality.{}", quality))}}),
      ui.text("readout.memory", {{"mb", number(figures_.rss_mb)}})};

  // As wide as a line of large figures, so that the card keeps still.
  const float width =
      ui.canvas.width_of(ui.text("readout.drawn", {{"calls", "0000"}, {"triangles", "0000000"}}), Type::Tiny);
  const float line_height = ui.canvas.height_of(rate, Type::Tiny, width);
  const float rate_height = ui.canvas.height_of(rate, Type::SmallStrong, width) + 2;
  Rect card = ui.canvas.bounds()
                  .inset(16)
                  .cut_right(width + 24)
                  .cut_top(rate_height + lines.size() * line_height + 16);
  ui.canvas.fill(card, kSmoke, 12);
  card = card.inset(12, 8);
  ui.canvas.label(card.cut_top(rate_height), rate, {Type::SmallStrong, kPaper});
  for (const std::string& line : lines)
    ui.canvas.label(card.cut_top(line_height), line, {Type::Tiny, kHairline});
}

}  // namespace wardsim
