#include "view/debrief/replay_overlay.h"

#include <algorithm>
#include <ranges>

namespace wardsim {
namespace {

constexpr double kCaptionS = 3;

void draw_flora_sign(Canvas& canvas, const FloraSign& sign, Vec2 centre) {
  const auto at = [&](Vec2 corner) { return centre + 7.5f * Vec2(corner.x, -corner.y); };
  std::vector<Vec2> triangles;
  for (std::size_t i = 0; i < sign.outline.size(); ++i) {
    const Segment edge = edge_of(sign.outline, i);
    triangles.insert(triangles.end(), {centre, at(edge.a), at(edge.b)});
    canvas.line(at(edge.a), at(edge.b), {sign.rgb}, 1);
  }
  canvas.fill_triangles(triangles, {sign.rgb});
}

void draw_caption(Canvas& canvas, Rect& stage, std::string_view words, Colour ground, Colour ink) {
  const Rect row = stage.cut_bottom(36, 6);
  const Rect pill =
      Rect::around(row.centre(), {std::min(canvas.width_of(words, Type::Strong) + 32, row.width), 36});
  canvas.fill(pill, ground, 10);
  canvas.label(pill.inset(12, 0), words, {Type::Strong, ink}, Align::Centre);
}

std::string hands_in_words(const ScreenText& text, const FloraTransfer& hands) {
  return text.of("germs", hands.carried.empty() ? "clean" : hands.gloved ? "on_gloves" : "on_hands");
}

}  // namespace

void draw_replay_tag(Canvas& canvas, const Rect& stage, Vec2 centre, std::string_view words,
                     const FloraSign* sign) {
  const Vec2 size{std::min(canvas.width_of(words, Type::SmallStrong), 320.f) + (sign ? 46 : 24), 28};
  const Rect inside = stage.inset(size.x / 2 + 8, size.y / 2 + 8);
  Rect tag = Rect::around(glm::clamp(centre, inside.corner(), inside.corner() + inside.size()), size);
  canvas.fill(tag, kSmoke, size.y / 2);
  tag = tag.inset(12, 0);
  if (sign) draw_flora_sign(canvas, *sign, tag.cut_right(16, 6).centre());
  canvas.label(tag, words, {Type::SmallStrong, kPaper});
}

void draw_captions(Ui& ui, Rect stage, std::span<const ReplayStep> steps, double time_s,
                   std::string_view subtitle) {
  stage = stage.inset(20, 14);
  if (!subtitle.empty()) draw_caption(ui.canvas, stage, subtitle, kSmoke, kHairline);
  for (const ReplayStep& step : steps | std::views::reverse) {
    const bool due = step.kind == ReplayStep::Kind::Due;
    // The moment is announced a little early, since the cleaning had to come before the touch.
    if (time_s >= step.time_s - (due ? 1.5 : 0) && time_s < step.time_s + kCaptionS)
      draw_caption(ui.canvas, stage, step.words, due ? kSignal : kPaper, kInk);
  }
}

void draw_germ_key(Ui& ui, const Rect& stage, std::span<const std::string> floras, FloraSigns& signs,
                   const FloraTransfer* hands) {
  constexpr float kWidth = 262;
  constexpr float kRow = 25;
  Canvas& canvas = ui.canvas;
  const std::string notice = ui.text("germs.notice");
  const float notice_height = canvas.height_of(notice, Type::SmallStrong, kWidth);
  Rect key{stage.x + 12, stage.y + 12, kWidth + 24,
           notice_height + 24 + kRow * (floras.size() + (hands ? 1.3f : 0))};
  canvas.fill(key, kSmoke, 10);
  key = key.inset(12, 10);
  canvas.paragraph(key, notice, {Type::SmallStrong, kSignal}, 4);
  for (const std::string& flora : floras) {
    Rect row = key.cut_top(kRow);
    draw_flora_sign(canvas, signs.of(flora), row.cut_left(18, 8).centre());
    canvas.label(row,
                 flora == kWardFlora ? ui.text("germs.ward") : ui.text("germs.patient", {{"zone", flora}}),
                 {Type::Small, kPaper});
  }
  if (!hands) return;
  canvas.fill(key.cut_top(0.3f * kRow).inset(0, 0.15f * kRow - 0.5f), kMuted);
  Rect row = key.cut_top(kRow);
  const std::string words = hands_in_words(ui.text, *hands);
  canvas.label(row.cut_left(std::min(canvas.width_of(words, Type::SmallStrong), kWidth), 8), words,
               {Type::SmallStrong, kPaper});
  for (const CarriedFlora& carried : hands->carried)
    if (row.width >= 18) draw_flora_sign(canvas, signs.of(carried.flora), row.cut_left(18, 4).centre());
}

}  // namespace wardsim
