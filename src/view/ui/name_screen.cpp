#include "view/ui/name_screen.h"

#include "view/ui/fields.h"

namespace wardsim {

void draw_name_fields(Ui& ui, const Rect& name_row, const Rect& id_row, bool preferred) {
  const auto field = [&](Rect row, std::string_view id, std::string& value, bool first) {
    text_field(ui, field_row(ui, row, id, 120), id, value,
               {.hint = ui.text.of(id, "hint"), .preferred = first});
  };
  field(name_row, "name.name", ui.settings.trainee, preferred);
  field(id_row, "name.id", ui.settings.student_id, false);
}

bool draw_name_screen(Ui& ui) {
  Rect area = dialog(ui, {640, 372});
  ui.canvas.label(area.cut_top(44, 4), ui.text("name.title"), {Type::Title});
  Rect lead = area.cut_top(80, 8);
  ui.canvas.paragraph(lead, ui.text("name.lead"), {Type::Body, kMuted});
  const Rect name_row = area.cut_top(kFieldHeight, 10);
  draw_name_fields(ui, name_row, area.cut_top(kFieldHeight), true);
  return button(ui, area.cut_bottom(52).cut_right(180), "name.done", Emphasis::Primary) ||
         ui.pressed(Key::Enter) || ui.pressed(Key::Escape);
}

}  // namespace wardsim
