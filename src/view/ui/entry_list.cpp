#include "view/ui/entry_list.h"

#include <algorithm>

#include <fmt/core.h>

namespace wardsim {
namespace {

constexpr float kEntryRowHeight = 50;

void draw_entry_row(Ui& ui, Rect row, const Observation& entry, double start_s, bool selected) {
  ui.canvas.fill(row, selected ? kPaleTeal : kMist, 8);
  if (selected) ui.canvas.outline(row, kInk, 8, 2);
  row = row.inset(10, 3);
  Rect top = row.cut_top(row.height / 2);
  ui.canvas.label(top.cut_right(52), minutes_and_seconds(entry.time_s - start_s), {Type::Small, kMuted},
                  Align::Right);
  ui.canvas.label(top, entry.agent, {Type::SmallStrong});
  ui.canvas.label(
      row,
      ui.text(entry.gloves == true ? "entries.row.gloves" : "entries.row",
              {{"moments", entry.moments.text()}, {"action", ui.text.of("action", name_of(entry.action))}}),
      {Type::Small});
}

/// A button with the key that presses it.
bool draw_entry_button(Ui& ui, Rect& screen, std::string_view id, std::string_view keys) {
  Rect rect = screen.cut_bottom(34, 4);
  const Pointing pointing = clickable(ui, id, rect);
  ui.canvas.fill(rect, pointing.over ? kHairline : kPaleTeal, 8);
  Rect cap = rect.cut_right(keycaps_width(ui.canvas, keys) + 2);
  keycaps(ui.canvas, cap, keys);
  ui.canvas.label(rect.inset(12, 0), ui.text(id), {Type::SmallStrong, kDeepTeal});
  return pointing.clicked;
}

}  // namespace

void EntryList::draw_rows(Ui& ui, const Rect& view, const Session& session) {
  const std::vector<Observation>& entries = session.observations();
  const bool up = ui.input.pressed == Key::Up && selected_ > 0;
  const bool down = ui.input.pressed == Key::Down;
  selected_ = std::min(selected_ + (down ? 1 : 0) - (up ? 1 : 0), entries.size() - 1);
  scroller_.draw(ui, "entries.list", view, [&](Rect& rows) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const Rect row = rows.cut_top(kEntryRowHeight, 4);
      if (i == selected_ && (up || down))
        scroller_.scroll_by(std::min(row.y - view.y, 0.f) + std::max(row.bottom() - view.bottom(), 0.f));
      if (row.bottom() < view.y || row.y > view.bottom()) continue;
      if (clickable(ui, fmt::format("entries.{}", i), row).clicked) selected_ = i;
      draw_entry_row(ui, row, entries[entries.size() - 1 - i], session.setup().period.start_s,
                     i == selected_);
    }
  });
}

std::optional<EntryChoice> EntryList::draw(Ui& ui, Rect screen, const Session& session) {
  using enum EntryChoice::Kind;
  const bool close = draw_entry_button(ui, screen, "entries.close", ui.text("keys.entries")) ||
                     (ui.pressed(Key::Escape) && !ui.pressed(InputAction::Undo));
  if (session.observations().empty()) {
    screen = screen.inset(8, 12);
    ui.canvas.paragraph(screen, ui.text("entries.none"), {Type::Small, kMuted});
    return close ? std::optional(EntryChoice{Close}) : std::nullopt;
  }
  const bool erase = draw_entry_button(ui, screen, "entries.delete", ui.text("keys.undo")) ||
                     ui.pressed(InputAction::Undo) || ui.pressed(Key::Delete);
  const bool change = draw_entry_button(ui, screen, "entries.change", ui.text("keys.submit")) ||
                      ui.pressed(InputAction::Submit);
  draw_rows(ui, screen.inset(0, 4), session);
  if (!close && !erase && !change) return std::nullopt;
  return EntryChoice{close ? Close : erase ? Delete : Change, session.observations().size() - 1 - selected_};
}

}  // namespace wardsim
