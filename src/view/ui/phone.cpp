#include "view/ui/phone.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "view/ui/explanation.h"
#include "view/ui/icons.h"
#include "view/ui/moments_diagram.h"
#include "view/ui/staff.h"

namespace wardsim {
namespace {

constexpr float kMomentRowHeight = 35;
constexpr float kPhoneHeightLessMoments = 462;
constexpr float kLoweredHeight = 62;
constexpr float kRaiseSeconds = 0.22f;
constexpr float kBezel = 7;
constexpr std::array<std::string_view, 5> kDraftStepLines{"worker", "role", "moment", "action", "submit"};

struct ActionKey {
  HygieneAction action;
  InputAction key;
};

constexpr std::array<ActionKey, 3> kActionKeys{{{HygieneAction::Rub, InputAction::Rub},
                                                {HygieneAction::Wash, InputAction::Wash},
                                                {HygieneAction::Missed, InputAction::Missed}}};

InputAction key_of_moment(int index) {
  return static_cast<InputAction>(static_cast<int>(InputAction::Moment1) + index);
}

std::string entry_news(const ScreenText& text, std::string_view id, const Observation& entry) {
  return text(id, {{"worker", entry.agent}, {"entry", summary_of(text, entry.moments, entry.action)}});
}

/// Those who are off the ward too: one who has just left may still need an entry.
std::vector<AgentId> all_staff(const World& world) {
  std::vector<AgentId> staff = world.agents().ids();
  std::erase_if(staff, [&](AgentId id) { return !is_staff(world.agents()[id].role); });
  return staff;
}

struct Handset {
  Rect screen;  ///< Under the header.
  bool list_clicked = false;
};

Handset draw_handset(Ui& ui, const Rect& body, const Session& session) {
  Canvas& canvas = ui.canvas;
  Rect screen = body.inset(kBezel - 1);
  canvas.cover(screen, kPaper, 26);
  Rect header = screen.cut_top(56, 4);
  canvas.clipped(header, [&] { canvas.fill({header.x, header.y, header.width, 90}, kTeal, 26); });
  canvas.outline(body, Colour{0x10191d}, 32, kBezel);
  canvas.fill(Rect::around({body.centre().x, body.y + 15}, {56, 9}), Colour{0x10191d}, 4.5f);

  header = header.inset(16, 4);
  header.cut_top(14);
  canvas.label(header.cut_left(72), ui.text("phone.name"), {Type::Heading, kPaper});
  const Pointing list = clickable(ui, "phone.entries", header);
  Rect cap = header.cut_right(keycaps_width(canvas, ui.text("keys.entries")) - 4, 6);
  keycaps(canvas, cap, ui.text("keys.entries"));
  canvas.label(header, ui.text.counted("phone.entries", session.observations().size()), {Type::Small, kPaper},
               Align::Right);
  canvas.fill(Rect::around(screen.cut_bottom(16).centre(), {84, 4}), kHairline, 2);
  return {screen.inset(10, 0), list.clicked};
}

void draw_caption(Ui& ui, Rect& screen, std::string_view id, std::string_view keys = {}) {
  Rect row = screen.cut_top(26, 2);
  Rect caps = row.cut_right(keycaps_width(ui.canvas, keys) - 4);
  keycaps(ui.canvas, caps, keys);
  ui.canvas.label(row.inset(2, 0), ui.text(id), {Type::Tiny, kMuted});
}

/// A choice is shown by its tick as well as its colour. Returns whether it was clicked.
bool draw_choice(Ui& ui, Rect rect, std::string_view id, std::string_view key, bool chosen) {
  const Pointing pointing = clickable(ui, id, rect);
  ui.canvas.fill(rect, chosen ? kTeal : pointing.over ? kHairline : kMist, 8);
  rect.cut_left(key.empty() ? 10 : 4);
  keycaps(ui.canvas, rect, key);
  if (!key.empty()) rect.cut_left(4);
  if (chosen) draw_icon(ui.canvas, Icon::Check, rect.cut_right(26).centre(), 6, kPaper);
  ui.canvas.label(rect, ui.text(id), chosen ? TextStyle{Type::SmallStrong, kPaper} : TextStyle{Type::Small});
  return pointing.clicked;
}

bool draw_stepper(Ui& ui, const Rect& rect, std::string_view id, Icon icon) {
  const Pointing pointing = clickable(ui, id, rect);
  ui.canvas.fill(rect, pointing.over ? kHairline : kMist, 8);
  draw_icon(ui.canvas, icon, rect.centre(), 7, kInk);
  return pointing.clicked;
}

}  // namespace

void Phone::take_keys(const Ui& ui, const Session& session) {
  if (ui.input.action == InputAction::PreviousWorker) draft_.change_worker(all_staff(session.world()), -1);
  if (ui.input.action == InputAction::NextWorker) draft_.change_worker(all_staff(session.world()), 1);
  if (ui.pressed(InputAction::Role)) draft_.next_role();
  if (ui.pressed(InputAction::Gloves)) draft_.toggle_gloves();
  int index = 0;
  for (const Moment moment : moments_under(session.setup().stage->scenario.rules))
    if (ui.pressed(key_of_moment(index++))) draft_.toggle(moment);
  for (const ActionKey& action : kActionKeys)
    if (ui.pressed(action.key)) draft_.choose(action.action);
}

void Phone::draw_worker(Ui& ui, Rect& screen, const Session& session) {
  draw_caption(ui, screen, "phone.worker", ui.text("keys.worker"));
  Rect row = screen.cut_top(40, 4);
  if (draw_stepper(ui, row.cut_left(32, 4), "phone.previous", Icon::Left))
    draft_.change_worker(all_staff(session.world()), -1);
  if (draw_stepper(ui, row.cut_right(32, 4), "phone.next", Icon::Right))
    draft_.change_worker(all_staff(session.world()), 1);
  if (const std::optional<AgentId> worker = draft_.worker()) {
    ui.canvas.label(row.cut_top(22), session.world().agents()[*worker].name, {Type::Strong}, Align::Centre);
    ui.canvas.label(row, job_title(ui.text, session, *worker), {Type::Small, kMuted}, Align::Centre);
  } else {
    ui.canvas.label(row, ui.text("phone.nobody"), {Type::Small, kMuted}, Align::Centre);
  }
}

void Phone::draw_roles(Ui& ui, Rect& screen) {
  draw_caption(ui, screen, "phone.role", ui.text("keys.role"));
  Rect row;
  for (int i = 0; i < std::ssize(kJobRoles); ++i) {
    if (i % 2 == 0) row = screen.cut_top(29, 3);
    const Role role = kJobRoles[i];
    if (draw_choice(ui, row.column(i % 2, 2, 3), fmt::format("role.{}", name_of(role)), "",
                    draft_.role() == role))
      draft_.choose(role);
  }
}

void Phone::draw_moment_rows(Ui& ui, Rect& screen, Rules rules) {
  draw_caption(ui, screen, rules == Rules::Who ? "phone.moments" : "phone.door");
  int index = 0;
  for (const Moment moment : moments_under(rules))
    if (draw_choice(ui, screen.cut_top(kMomentRowHeight - 3, 3),
                    fmt::format("moment.name.{}", name_of(moment)),
                    ui.text.of("key", name_of(key_of_moment(index++))), draft_.moments().has(moment)))
      draft_.toggle(moment);
}

void Phone::draw_actions(Ui& ui, Rect& screen) {
  draw_caption(ui, screen, "phone.action");
  const Rect row = screen.cut_top(34, 3);
  int column = 0;
  for (const ActionKey& action : kActionKeys) {
    Rect rect = row.column(column++, kActionKeys.size(), 3);
    const std::string id = fmt::format("action.{}", name_of(action.action));
    const Pointing pointing = clickable(ui, id, rect);
    if (pointing.clicked) draft_.choose(action.action);
    const bool chosen = draft_.action() == action.action;
    ui.canvas.fill(rect, chosen ? kTeal : pointing.over ? kHairline : kMist, 8);
    rect.cut_left(4);
    if (chosen)
      draw_icon(ui.canvas, Icon::Check, rect.cut_left(kKeycapHeight, 4).centre(), 6, kPaper);
    else
      keycaps(ui.canvas, rect, ui.text.of("key", name_of(action.key)));
    ui.canvas.label(rect, ui.text(id),
                    chosen ? TextStyle{Type::SmallStrong, kPaper} : TextStyle{Type::Small});
  }
  if (draw_choice(ui, screen.cut_top(32, 7), "phone.gloves", ui.text("keys.gloves"), draft_.gloves()))
    draft_.toggle_gloves();
}

std::optional<std::string> Phone::draw_submit(Ui& ui, Rect& screen, Session& session) {
  Rect rect = screen.cut_top(42, 4);
  const Pointing pointing = clickable(ui, "phone.submit", rect);
  const std::string_view step = kDraftStepLines[static_cast<std::size_t>(draft_.next_step())];
  const std::optional<std::size_t> amends = draft_.amends();
  if (draft_.next_step() == DraftStep::Submit) {
    ui.canvas.fill(rect, pointing.over ? kDeepTeal : kInk, 10);
    Rect cap = rect.cut_right(keycaps_width(ui.canvas, ui.text("keys.submit")) + 6);
    keycaps(ui.canvas, cap, ui.text("keys.submit"));
    ui.canvas.label(rect.inset(14, 0), amends ? ui.text("phone.save") : ui.text.of("phone.step", step),
                    {Type::Strong, kPaper});
  } else {
    ui.canvas.outline(rect, kHairline, 10, 2);
    ui.canvas.label(rect, ui.text.of("phone.step", step), {Type::SmallStrong, kMuted}, Align::Centre);
  }
  if (!pointing.clicked && !ui.pressed(InputAction::Submit)) return std::nullopt;
  const std::optional<Entry> entry = draft_.take();
  if (!entry) return ui.text.of("phone.lacks", step);
  // A guide may have taken the reopened entry back meanwhile.
  if (amends && *amends < session.observations().size()) {
    session.amend(*amends, *entry);
    return entry_news(ui.text, "phone.amended", session.observations()[*amends]);
  }
  session.submit(*entry);
  return entry_news(ui.text, "phone.recorded", session.observations().back());
}

std::optional<std::string> Phone::draw_undo(Ui& ui, Rect& screen, Session& session) {
  if (!draft_.begun() && session.observations().empty()) return std::nullopt;
  Rect rect = screen.cut_top(32);
  const Pointing pointing = clickable(ui, "phone.undo", rect);
  if (pointing.over) ui.canvas.fill(rect, kMist, 8);
  Rect cap = rect.cut_right(keycaps_width(ui.canvas, ui.text("keys.undo")) + 6);
  keycaps(ui.canvas, cap, ui.text("keys.undo"));
  ui.canvas.label(rect.inset(12, 0),
                  ui.text(draft_.amends()  ? "phone.keep"
                          : draft_.begun() ? "phone.clear"
                                           : "phone.undo"),
                  {Type::SmallStrong, kDeepTeal});
  if (!pointing.clicked && !ui.pressed(InputAction::Undo)) return std::nullopt;
  if (draft_.begun()) {
    draft_.clear();
    return std::nullopt;
  }
  std::string news = entry_news(ui.text, "phone.undone", session.observations().back());
  session.undo();
  return news;
}

std::optional<std::string> Phone::draw_form(Ui& ui, Rect screen, Session& session) {
  take_keys(ui, session);
  draw_worker(ui, screen, session);
  draw_roles(ui, screen);
  draw_moment_rows(ui, screen, session.setup().stage->scenario.rules);
  draw_actions(ui, screen);
  std::optional<std::string> news = draw_submit(ui, screen, session);
  if (std::optional<std::string> undone = draw_undo(ui, screen, session)) news = std::move(undone);
  return news;
}

std::optional<std::string> Phone::draw_list(Ui& ui, const Rect& screen, Session& session) {
  const std::optional<EntryChoice> choice = list_->draw(ui, screen, session);
  if (!choice) return std::nullopt;
  if (choice->kind != EntryChoice::Kind::Delete) list_.reset();
  if (choice->kind == EntryChoice::Kind::Close) return std::nullopt;
  const Observation entry = session.observations()[choice->index];
  if (choice->kind == EntryChoice::Kind::Change) {
    draft_.reopen(choice->index, {*session.world().find_agent(entry.agent), entry.moments, entry.action,
                                  entry.role, entry.gloves});
    return std::nullopt;
  }
  if (draft_.amends()) draft_.clear();
  session.remove(choice->index);
  return entry_news(ui.text, "phone.undone", entry);
}

std::optional<std::string> Phone::draw(Ui& ui, Session& session, bool wanted) {
  draft_.watch(session.watched());
  raised_ =
      std::clamp(raised_ + (wanted || list_ || draft_.begun() ? 1 : -1) * ui.dt_s / kRaiseSeconds, 0.f, 1.f);

  const Rules rules = session.setup().stage->scenario.rules;
  const float height = kPhoneHeightLessMoments + moments_under(rules).size() * kMomentRowHeight;
  const Rect bounds = ui.canvas.bounds();
  const float showing = std::lerp(kLoweredHeight, height + 14, raised_ * raised_ * (3 - 2 * raised_));
  const Rect body{bounds.right() - kPhoneWidth - 16, bounds.bottom() - showing, kPhoneWidth, height};

  const Handset handset = draw_handset(ui, body, session);
  std::optional<std::string> news =
      list_ ? draw_list(ui, handset.screen, session) : draw_form(ui, handset.screen, session);
  if (handset.list_clicked || ui.pressed(InputAction::Entries))
    list_ = list_ ? std::nullopt : std::optional(EntryList());
  // A click between the controls must not reach the scene.
  ui.canvas.pointing("phone", body);
  return news;
}

}  // namespace wardsim
