#include "view/ui/fields.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/letters.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr float kFieldRadius = 9;

/// -1 or 1 if the control has the focus and an arrow was pressed or is repeating.
int arrow_steps(Ui& ui, std::string_view id) {
  ui.focus.keep(Keeps::LeftAndRight);
  if (!ui.focus.is_on(id)) return 0;
  return (ui.input.pressed == Key::Right ? 1 : 0) - (ui.input.pressed == Key::Left ? 1 : 0);
}

bool fit_side_by_side(const Canvas& canvas, const Rect& rect, std::span<const std::string> options) {
  return std::ranges::all_of(options, [&](const std::string& option) {
    return canvas.width_of(option, Type::SmallStrong) + 14 <= rect.width / options.size();
  });
}

std::size_t draw_segments(Ui& ui, const Rect& rect, std::string_view id, std::size_t index,
                          std::span<const std::string> options, const Pointing& whole) {
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Rect part = rect.inset(3).column(static_cast<int>(i), static_cast<int>(options.size()), 0);
    ui.focus.mention(fmt::format("{}.{}", id, i), part);
    const bool over = whole.over && part.contains(ui.canvas.pointer());
    if (i == index || over) ui.canvas.fill(part, i == index ? kTeal : kHairline, kFieldRadius - 2);
    ui.canvas.label(part, options[i], {Type::SmallStrong, i == index ? kPaper : kDeepTeal}, Align::Centre);
  }
  if (!whole.clicked || ui.input.pressed) return index;
  const float share = std::clamp((ui.canvas.pointer().x - rect.x) / rect.width, 0.f, 0.999f);
  return static_cast<std::size_t>(share * options.size());
}

std::size_t draw_stepper(Ui& ui, Rect rect, std::size_t index, std::span<const std::string> options,
                         const Pointing& whole) {
  const bool back = ui.canvas.pointer().x < rect.centre().x;
  for (const bool left : {true, false}) {
    const Rect end = left ? rect.cut_left(rect.height) : rect.cut_right(rect.height);
    if (whole.over && back == left) ui.canvas.fill(end.inset(3), kHairline, kFieldRadius - 2);
    draw_icon(ui.canvas, left ? Icon::Left : Icon::Right, end.centre(), 7, kDeepTeal);
  }
  ui.canvas.label(rect, options[index], {Type::SmallStrong, kDeepTeal}, Align::Centre);
  if (!whole.clicked || ui.input.pressed) return index;
  return (index + (back ? options.size() - 1 : 1)) % options.size();
}

std::size_t caret_nearest(const Canvas& canvas, std::string_view text, float x) {
  std::size_t at = 0;
  while (at < text.size() && canvas.width_of(text.substr(0, at), Type::Body) + 4 < x)
    at = letter_after(text, at);
  return at;
}

}  // namespace

Rect field_row(Ui& ui, Rect& area, std::string_view id, float caption_width) {
  Rect row = area.cut_top(kFieldHeight, 10);
  ui.canvas.label(row.cut_left(caption_width, 12), ui.text(id), {Type::Body});
  return row;
}

bool slider(Ui& ui, Rect rect, std::string_view id, float& value, Scale scale, std::string_view reading) {
  if (!reading.empty()) ui.canvas.label(rect.cut_right(78, 8), reading, {Type::Strong}, Align::Right);
  const Pointing pointing = focusable(ui, id, rect, kFieldRadius, false);
  const Rect track = Rect::around(rect.centre(), {rect.width - 24, 6});
  const float span = std::max(scale.most - scale.least, 1e-6f);
  const float before = value;
  if (const int steps = arrow_steps(ui, id); steps != 0 || pointing.held) {
    const float wanted = pointing.held ? scale.least + span * (ui.canvas.pointer().x - track.x) / track.width
                                       : value + steps * scale.step;
    value = std::clamp(std::round(wanted / scale.step) * scale.step, scale.least, scale.most);
  }
  const float filled = track.width * std::clamp((value - scale.least) / span, 0.f, 1.f);
  ui.canvas.fill(track, kHairline, 3);
  ui.canvas.fill({track.x, track.y, filled, track.height}, kTeal, 3);
  const Vec2 knob{track.x + filled, track.centre().y};
  ui.canvas.disc(knob, 11, pointing.over ? kDeepTeal : kTeal);
  ui.canvas.disc(knob, 4.5f, kPaper);
  return value != before;
}

bool choice(Ui& ui, const Rect& rect, std::string_view id, std::size_t& index,
            std::span<const std::string> options) {
  if (options.empty()) return false;
  const std::size_t before = index;
  const Pointing pointing = focusable(ui, id, rect, kFieldRadius, false);
  const int steps = arrow_steps(ui, id) + (pointing.clicked && ui.input.pressed ? 1 : 0);
  index = (index + options.size() + steps) % options.size();
  ui.canvas.fill(rect, kPaleTeal, kFieldRadius);
  if (options.size() == 1) {
    ui.canvas.label(rect, options.front(), {Type::SmallStrong, kMuted}, Align::Centre);
    return false;
  }
  index = fit_side_by_side(ui.canvas, rect, options) ? draw_segments(ui, rect, id, index, options, pointing)
                                                     : draw_stepper(ui, rect, index, options, pointing);
  return index != before;
}

bool toggle(Ui& ui, Rect rect, std::string_view id, bool& on, std::string_view words) {
  const Pointing pointing = focusable(ui, id, rect, kFieldRadius, false);
  if (pointing.clicked) on = !on;
  const Rect pill = Rect::around(rect.cut_left(56, 6).centre(), {48, 26});
  const Colour colour = !on ? kMuted : pointing.over ? kDeepTeal : kTeal;
  ui.canvas.fill(pill, colour, 13);
  const Vec2 knob = pill.centre() + Vec2(on ? 11 : -11, 0);
  ui.canvas.disc(knob, 10, kPaper);
  if (on) draw_icon(ui.canvas, Icon::Check, knob, 5.5f, colour);
  ui.canvas.label(rect, words.empty() ? ui.text(on ? "field.on" : "field.off") : std::string(words),
                  {Type::Body});
  return pointing.clicked;
}

void edit_text(const Input& input, std::string& text, std::size_t& caret, std::size_t most_bytes) {
  caret = std::min(caret, text.size());
  while (caret > 0 && caret < text.size() && continues_letter(text[caret])) --caret;
  for (std::size_t at = 0; at < input.typed.size();) {
    const std::size_t from = std::exchange(at, letter_after(input.typed, at));
    if (text.size() + at - from > most_bytes) break;
    if (static_cast<unsigned char>(input.typed[from]) < ' ') continue;
    text.insert(caret, input.typed, from, at - from);
    caret += at - from;
  }
  if (input.pressed == Key::Left) caret = letter_before(text, caret);
  if (input.pressed == Key::Right) caret = letter_after(text, caret);
  if (input.pressed == Key::Home) caret = 0;
  if (input.pressed == Key::End) caret = text.size();
  if (input.pressed == Key::Delete) text.erase(caret, letter_after(text, caret) - caret);
  if (input.pressed == Key::Backspace) {
    const std::size_t end = std::exchange(caret, input.holds(Key::Ctrl) ? 0 : letter_before(text, caret));
    text.erase(caret, end - caret);
  }
}

bool text_field(Ui& ui, const Rect& rect, std::string_view id, std::string& text,
                const TextFieldOptions& options) {
  Canvas& canvas = ui.canvas;
  const Pointing pointing = focusable(ui, id, rect, kFieldRadius, options.preferred);
  ui.focus.keep(Keeps::Typing);
  canvas.fill(rect, kPaper, kFieldRadius);
  canvas.outline(rect, pointing.over ? kTeal : kMuted, kFieldRadius);
  Rect line = rect.inset(12, 0);
  if (text.empty()) canvas.label(line.inset(3, 0), options.hint, {Type::Body, kMuted});
  if (!ui.focus.is_on(id)) {
    canvas.label(line, text, {Type::Body});
    return false;
  }

  const std::string before = text;
  std::size_t& caret = ui.focus.caret(id);
  edit_text(ui.input, text, caret, options.most_bytes);
  const float caret_x = canvas.width_of(std::string_view(text).substr(0, caret), Type::Body);
  line.x -= std::max(caret_x - line.width, 0.f);
  line.width = canvas.width_of(text, Type::Body);
  canvas.clipped(rect.inset(6, 0), [&] { canvas.label(line, text, {Type::Body}); });
  canvas.fill({line.x + caret_x, rect.centre().y - 11, 2, 22}, kTeal);
  if (pointing.clicked && !ui.input.pressed) caret = caret_nearest(canvas, text, canvas.pointer().x - line.x);
  return text != before;
}

bool tabs(Ui& ui, Rect row, std::string_view group, std::size_t& index,
          std::span<const std::string_view> names) {
  const std::size_t before = index;
  ui.canvas.fill(Rect(row).cut_bottom(1), kHairline);
  float needed = 0;
  for (const std::string_view name : names)
    needed += ui.canvas.width_of(ui.text.of(group, name), Type::Strong);
  const bool sideways = ui.input.pressed == Key::Left || ui.input.pressed == Key::Right;
  const float margin = std::min((row.width - needed) / names.size(), 36.f);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string id = fmt::format("{}.{}", group, names[i]);
    Rect tab = row.cut_left(ui.canvas.width_of(ui.text(id), Type::Strong) + margin);
    const Pointing pointing = focusable(ui, id, tab.inset(8, 11), 4, i == before);
    if (pointing.clicked || (sideways && ui.focus.is_on(id))) index = i;
    ui.canvas.label(tab, ui.text(id), {Type::Strong, i == before || pointing.over ? kDeepTeal : kMuted},
                    Align::Centre);
    if (i == before) ui.canvas.fill(tab.cut_bottom(3), kTeal);
  }
  return index != before;
}

}  // namespace wardsim
