#include "view/debrief/hand_in_dialog.h"

#include "base/text.h"
#include "training/records/store.h"
#include "view/ui/fields.h"

namespace wardsim {

HandInDialog::HandInDialog(std::span<const RecordHead> sessions, const Settings& settings) {
  for (const RecordHead& head : sessions) {
    choice_.sessions.ids.push_back(head.id.text);
    if (head.state != RecordState::Running) ++ended_;
    if (!head.facts.student_id.empty()) choice_.student_id = head.facts.student_id;
    choice_.name = head.facts.trainee;
  }
  has_name_ = !choice_.name.empty();
  has_id_ = !choice_.student_id.empty();
  if (!has_name_) choice_.name = settings.trainee;
  if (!has_id_ && choice_.name == settings.trainee) choice_.student_id = settings.student_id;
}

std::string HandInDialog::write(const ScreenText& text) const {
  const HandInSummary summary = require(export_hand_in(require(RecordStore::open()), choice_, *path()));
  std::string notice = text.counted("hand_in.saved", summary.sessions) + '\n' + path()->string();
  for (const Diagnostic& warning : summary.warnings) notice += '\n' + warning.text();
  return notice;
}

bool HandInDialog::draw(Ui& ui) {
  ui.canvas.fill(ui.canvas.bounds(), kMist);
  if (picker_) return picker_->draw(ui);

  Rect area = dialog(ui, {680, 410});
  ui.canvas.label(area.cut_top(40, 8), ui.text("hand_in.title"), {Type::Title});
  Rect buttons = area.cut_bottom(48, 12);
  Rect fields = area.cut_bottom(2 * (kFieldHeight + 10));
  ui.canvas.paragraph(area, ui.text.counted("hand_in.detail", ended_), {Type::Body});
  const bool needs_name = trimmed(choice_.name).empty();
  const auto field = [&](std::string_view id, std::string& value, bool known, bool preferred) {
    const Rect place = field_row(ui, fields, id, 140);
    if (known)
      ui.canvas.label(place, value, {Type::Strong});
    else
      text_field(ui, place, id, value, {.hint = ui.text.of(id, "hint"), .preferred = preferred});
  };
  field("hand_in.name", choice_.name, has_name_, needs_name);
  field("hand_in.id", choice_.student_id, has_id_, false);

  const bool cancelled = button(ui, buttons.cut_left(140), "hand_in.cancel") || ui.pressed(Key::Escape);
  if (button(ui, buttons.cut_right(280), "hand_in.go",
             needs_name ? Emphasis::Secondary : Emphasis::Primary)) {
    ui.focus.move_to(needs_name ? "hand_in.name" : "");
    if (!needs_name)
      picker_.emplace(PickRequest{.title = ui.text("hand_in.title"),
                                  .purpose = PickFor::Saving,
                                  .extensions = {std::string(kHandInExtension)},
                                  .name = hand_in_file_name(choice_.name)});
  }
  return cancelled;
}

}  // namespace wardsim
