#include "view/ui/bindings_table.h"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "view/ui/key_names.h"

namespace wardsim {
namespace {

constexpr std::size_t kPadColumn = 2;
constexpr std::array<std::string_view, 3> kBindingColumns{"key", "other-key", "pad"};
constexpr float kBindingCellWidth = 150;

std::string action_words(const Ui& ui, InputAction action) { return ui.text.of("binding", name_of(action)); }

std::string cell_words(const Ui& ui, const Binding& binding, std::size_t column) {
  if (column == kPadColumn) return binding.pad ? keycap_name(ui.text, *binding.pad) : "";
  return binding.keys[column] ? keycap_name(ui.text, *binding.keys[column]) : "";
}

}  // namespace

std::string BindingsTable::Cell::id() const {
  return fmt::format("bind.{}.{}", name_of(action), kBindingColumns[column]);
}

void BindingsTable::draw_row(Ui& ui, Rect row, InputAction action) {
  ui.canvas.fill(Rect(row).cut_top(1), kHairline);
  Rect cells = row.cut_right(kBindingColumns.size() * kBindingCellWidth);
  ui.canvas.label(row, action_words(ui, action), {Type::Body});
  for (std::size_t column = 0; column < kBindingColumns.size(); ++column) {
    const Cell cell{action, column};
    const Rect place = cells.cut_left(kBindingCellWidth).inset(6, 5);
    const Pointing pointing = focusable(ui, cell.id(), place, 7, false);
    if (pointing.clicked) asked_ = cell;
    ui.canvas.fill(place, pointing.over ? kHairline : kMist, 7);
    const std::string words = cell_words(ui, ui.settings.bindings[action], column);
    Rect caps = Rect::around(place.centre(), {keycaps_width(ui.canvas, words) - 4, place.height});
    keycaps(ui.canvas, caps, words);
  }
}

void BindingsTable::draw(Ui& ui, Rect area) {
  if (answered_) ui.focus.move_to(std::exchange(answered_, std::nullopt)->id());
  Rect heading = area.cut_top(24, 4);
  heading.cut_right(18);
  Rect titles = heading.cut_right(kBindingColumns.size() * kBindingCellWidth);
  ui.canvas.label(heading, ui.text("bindings.how"), {Type::Small, kMuted});
  for (const std::string_view column : kBindingColumns)
    ui.canvas.label(titles.cut_left(kBindingCellWidth), ui.text.of("bindings", column), {Type::SmallStrong},
                    Align::Centre);
  if (!news_.empty()) ui.canvas.label(area.cut_bottom(24, 6), news_, {Type::SmallStrong, kAmber});
  scroller_.draw(ui, "bindings.list", area, [&](Rect& rows) {
    for (std::size_t i = 0; i < kInputActionCount; ++i)
      draw_row(ui, rows.cut_top(42), static_cast<InputAction>(i));
  });
  if (asked_) news_.clear();
}

bool BindingsTable::take_press(Ui& ui) {
  const Input& input = ui.input;
  Bindings& bindings = ui.settings.bindings;
  std::optional<InputAction> displaced;
  if (asked_->column == kPadColumn) {
    if (!input.pad.pressed) return false;
    displaced = bindings.bind(asked_->action, input.pad.pressed);
  } else {
    if (input.device != InputDevice::Keyboard || !input.pressed || input.repeated ||
        !can_bind(*input.pressed))
      return false;
    displaced = bindings.bind(asked_->action, asked_->column, input.pressed);
  }
  if (displaced) news_ = ui.text("bindings.swapped", {{"action", action_words(ui, *displaced)}});
  return true;
}

void BindingsTable::listen(Ui& ui) {
  const Cell cell = *asked_;
  Rect area = dialog(ui, {600, 270});
  ui.canvas.label(area.cut_top(42, 10), action_words(ui, cell.action), {Type::Title});
  Rect footer = area.cut_bottom(48);
  ui.canvas.paragraph(area,
                      ui.text(cell.column == kPadColumn ? "bindings.press-button" : "bindings.press-key"),
                      {Type::Body});
  bool over = take_press(ui);
  // Not the primary button, which would take the focus and so Enter and Space.
  over = button(ui, footer.cut_right(160, 10), "picker.cancel") || over || ui.pressed(Key::Escape);
  if (button(ui, footer.cut_right(200), "bindings.clear")) {
    over = true;
    if (cell.column == kPadColumn)
      ui.settings.bindings.bind(cell.action, std::nullopt);
    else
      ui.settings.bindings.bind(cell.action, cell.column, std::nullopt);
  }
  if (over) answered_ = std::exchange(asked_, std::nullopt);
}

}  // namespace wardsim
