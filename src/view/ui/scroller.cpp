#include "view/ui/scroller.h"

#include <algorithm>

namespace wardsim {

void Scroller::draw(Ui& ui, std::string_view id, Rect view, const std::function<void(Rect&)>& draw_rows) {
  if (view.contains(ui.canvas.pointer())) offset_ -= 70 * ui.input.wheel;
  if (ui.input.pressed == Key::PageDown) offset_ += 0.85f * view.height;
  if (ui.input.pressed == Key::PageUp) offset_ -= 0.85f * view.height;
  if (ui.input.pressed == Key::Home && !typing_) offset_ = 0;
  if (ui.input.pressed == Key::End && !typing_) offset_ = content_height_;
  offset_ = std::clamp(offset_, 0.f, std::max(content_height_ - view.height, 0.f));

  const float top = view.y - offset_;
  if (content_height_ > view.height) draw_bar(ui, id, view.cut_right(16, 2));
  Rect rows{view.x, top, view.width, 0};
  const std::size_t outside = ui.focus.controls().size();
  ui.canvas.clipped(view, [&] { draw_rows(rows); });
  content_height_ = rows.y - top;
  typing_ = ui.focus.is_typing();

  // The list follows the keyboard's focus.
  for (const Control& control : std::span(ui.focus.controls()).subspan(outside))
    if (ui.focus.moved() && ui.focus.is_on(control.id))
      offset_ += std::max(control.rect.bottom() + 30 - view.bottom(), 0.f) +
                 std::min(control.rect.y - 30 - view.y, 0.f);
}

void Scroller::draw_bar(Ui& ui, std::string_view id, const Rect& track) {
  const float length = std::max(40.f, track.height * track.height / content_height_);
  const float travel = track.height - length;
  const float hidden = content_height_ - track.height;
  const Pointing pointing = ui.canvas.pointing(id, track);
  ui.canvas.fill(track.inset(4, 0), kHairline, 4);
  ui.canvas.fill({track.x + 4, track.y + travel * offset_ / hidden, 8, length},
                 pointing.over ? kDeepTeal : kTeal, 4);
  if (pointing.held) offset_ = hidden * (ui.canvas.pointer().y - track.y - length / 2) / travel;
}

}  // namespace wardsim
