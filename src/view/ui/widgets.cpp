#include "view/ui/widgets.h"

#include <algorithm>
#include <array>
#include <utility>

#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr float kButtonRadius = 10;
constexpr float kKeycapGap = 4;
constexpr std::array<std::pair<std::string_view, Vec2>, 4> kArrowKeys{
    {{"←", {-1, 0}}, {"→", {1, 0}}, {"↑", {0, -1}}, {"↓", {0, 1}}}};

std::vector<std::string_view> key_names(std::string_view names) {
  std::vector<std::string_view> split;
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(' '));
    // One stick does the work of several keys.
    if (!name.empty() && std::ranges::count(split, name) == 0) split.push_back(name);
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
  return split;
}

float keycap_width(const Canvas& canvas, std::string_view name) {
  return std::max(kKeycapHeight, canvas.width_of(name, Type::Tiny) + 12);
}

}  // namespace

Pointing focusable(Ui& ui, std::string_view id, const Rect& rect, float radius, bool preferred) {
  Pointing pointing = ui.canvas.pointing(id, rect);
  if (pointing.held) ui.focus.move_to(id);
  if (ui.focus.add(id, rect, preferred)) {
    ui.canvas.outline(rect.inset(-4), kInk, radius + 4, 2);
    pointing.clicked = pointing.clicked || ui.pressed(Key::Enter) || ui.pressed(Key::Space);
  }
  return pointing;
}

Pointing clickable(Ui& ui, std::string_view id, const Rect& rect) {
  ui.focus.add(id, rect, false);
  return ui.canvas.pointing(id, rect);
}

bool button(Ui& ui, const Rect& rect, std::string_view id, Emphasis emphasis) {
  return button(ui, rect, id, ui.text(id), emphasis);
}

bool button(Ui& ui, const Rect& rect, std::string_view id, std::string_view words, Emphasis emphasis) {
  const bool primary = emphasis == Emphasis::Primary;
  const Pointing pointing = focusable(ui, id, rect, kButtonRadius, primary);
  if (primary)
    ui.canvas.fill(rect, pointing.over ? kDeepTeal : kTeal, kButtonRadius);
  else if (pointing.over || emphasis == Emphasis::Secondary)
    ui.canvas.fill(rect, pointing.over ? kHairline : kPaleTeal, kButtonRadius);
  ui.canvas.label(rect.inset(10, 0), words, {Type::Strong, primary ? kPaper : kDeepTeal}, Align::Centre);
  return pointing.clicked;
}

Rect dialog(Ui& ui, Vec2 size) {
  constexpr float radius = 20;
  const Rect sheet = Rect::around(ui.canvas.bounds().centre(), size);
  // A shadow of rings: without a GPU, every pixel under the sheet would be paid for again.
  for (int ring = 1; ring <= 8; ++ring) {
    const float reach = 2.f * ring;
    Rect edge = sheet.inset(-reach);
    edge.y += reach / 3;
    ui.canvas.outline(edge, kInk.faded(0.018f), radius + reach, reach * 1.5f);
  }
  ui.canvas.cover(sheet, kPaper, radius);
  return sheet.inset(36, 30);
}

void keycap(Canvas& canvas, const Rect& rect, std::string_view name) {
  canvas.fill(rect, kPaper, 5);
  canvas.outline(rect, Colour{0x9fb3b7}, 5);
  const auto* arrow = std::ranges::find(kArrowKeys, name, &std::pair<std::string_view, Vec2>::first);
  if (arrow == kArrowKeys.end())
    canvas.label(rect, name, {Type::Tiny}, Align::Centre);
  else
    draw_arrow(canvas, rect.centre() - arrow->second * 6.f, rect.centre() + arrow->second * 6.5f, kInk, 2);
}

float keycaps_width(const Canvas& canvas, std::string_view names) {
  float width = 0;
  for (const std::string_view name : key_names(names)) width += keycap_width(canvas, name) + kKeycapGap;
  return width;
}

void keycaps(Canvas& canvas, Rect& row, std::string_view names) {
  for (const std::string_view name : key_names(names)) {
    const float width = keycap_width(canvas, name);
    keycap(canvas, Rect::around(row.cut_left(width, kKeycapGap).centre(), {width, kKeycapHeight}), name);
  }
}

}  // namespace wardsim
