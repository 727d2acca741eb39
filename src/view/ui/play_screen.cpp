#include "view/ui/play_screen.h"

#include <utility>

#include "view/ui/name_tags.h"
#include "view/ui/phone.h"
#include "view/ui/walking_overlay.h"

namespace wardsim {
namespace {

constexpr float kNoticeSeconds = 14;
constexpr float kNewsSeconds = 3.5f;
/// Long enough to read, and to keep a passer-by from making the advice flicker.
constexpr float kAdviceSeconds = 1.2f;
constexpr float kSmallMapHeight = 180;
constexpr float kLeastDragPx = 6;

}  // namespace

PlayScreen::PlayScreen(const ScreenText& text, Session& session)
    : duty_(make_duty(session)),
      map_(session.setup().stage->ward),
      notices_(notices_of(text, *session.setup().stage)) {}

void PlayScreen::tell(std::string news) {
  news_ = std::move(news);
  news_until_s_ = shown_s_ + kNewsSeconds;
}

void PlayScreen::draw_corner(Ui& ui, Rect& column, const Session& session, bool timed) const {
  const Period& period = session.setup().period;
  if (timed) draw_timer(ui, column, session.remaining_s(), period.end_s - period.start_s);
  if (map_open_) return;
  if (!warning_.empty()) draw_notice(ui, column, warning_);
  if (overlay_) draw_walking_legend(ui, column);
  if (shown_s_ < kNoticeSeconds)
    for (const std::string& notice : notices_) draw_notice(ui, column, notice);
}

void PlayScreen::draw_map(Ui& ui, const Rect& area, Session& session) {
  if (!map_open_) {
    map_open_ = map_.draw_small(ui, area, session);
    return;
  }
  const MapClick click = map_.draw_open(ui, area.inset(0, 54), session, marks_);
  if (click.worker) session.follow(*click.worker);
  if (click.worker || (click.place && session.walk_to(*click.place)))
    map_open_ = false;
  else if (click.place)
    tell(ui.text("map.no-way"));
}

void PlayScreen::draw_guidance(Ui& ui, const Rect& area, const Session& session) {
  Prompt advice = map_open_ ? Prompt{"", ui.text("coach.map")} : duty_->advice(ui.text, session);
  const bool acted = ui.input.action || ui.input.button_down != button_was_down_;
  if (advice.sentence != advice_.sentence && (acted || shown_s_ >= advice_until_s_)) {
    advice_ = std::move(advice);
    advice_until_s_ = shown_s_ + kAdviceSeconds;
  }
  const bool is_news = shown_s_ < news_until_s_;
  draw_advice(ui, area, is_news ? Prompt{"", news_} : advice_, is_news);
}

std::optional<InputAction> PlayScreen::use_shortcuts(Ui& ui, Rect& area, const Session& session,
                                                     bool has_keys) {
  std::vector<Shortcut> shortcuts = duty_->shortcuts(session);
  shortcuts.insert(shortcuts.end(), {{InputAction::Pointer, pointer_wanted_ ? "hud.look" : "hud.pointer"},
                                     {InputAction::Map, map_open_ ? "hud.close_map" : "hud.map"},
                                     {InputAction::Pause, "hud.pause"}});
  const std::optional<InputAction> used = draw_shortcuts(ui, area, shortcuts);
  // Escape first closes whatever is open.
  if (used == InputAction::Pause && ui.pressed(Key::Escape) && (std::exchange(map_open_, false) || has_keys))
    return std::nullopt;
  if (used == InputAction::Pointer) pointer_wanted_ = !pointer_wanted_;
  if (used == InputAction::Map) map_open_ = !map_open_;
  if (ui.pressed(Key::F4)) overlay_ = !overlay_;
  return used;
}

/// Someone who has lost the pointer clicks, so a click on nothing gives it back.
void PlayScreen::use_scene(const Ui& ui, Session& session, bool aims_at_people) {
  const bool was_dragging = std::exchange(dragging_, ui.canvas.pointing("scene", ui.canvas.bounds()).held);
  if (dragging_) dragged_px_ = (was_dragging ? dragged_px_ : 0) + glm::length(ui.input.motion_px);
  if (!button_was_down_ || ui.input.button_down) return;
  if (shows_pointer()) {
    if (was_dragging && dragged_px_ < kLeastDragPx) duty_->click();
  } else if (const std::optional<AgentId> person = aims_at_people ? session.aimed_at() : std::nullopt;
             person && person != session.followed()) {
    session.follow(*person);
  } else if (!duty_->click()) {
    pointer_wanted_ = true;
  }
}

bool PlayScreen::draw(Ui& ui, Session& session, const Snapshot& shown, const Viewpoint& viewpoint) {
  shown_s_ += ui.dt_s;
  const DutyState state = duty_->state(session);
  marks_ = overlay_
               ? walking_marks(session.setup().stage->ward.graph, session.world(), to_plan(viewpoint.eye))
               : duty_->floor_marks(session);
  if (!map_open_ && (state.aims_at_people || overlay_))
    if (const std::optional<AgentId> person = draw_name_tags(ui, session, shown, viewpoint, overlay_))
      session.follow(*person);
  // While following, it would lie on the very hands that are being watched.
  if (!map_open_ && !session.followed())
    draw_crosshair(ui.canvas, state.aims_at_people && session.aimed_at());

  Rect left = ui.canvas.bounds().inset(16);
  left.cut_right(kPhoneWidth, 16);
  const Rect top = ui.canvas.bounds().inset(kPhoneWidth + 32, 16);
  DutyFrame frame{ui, session, viewpoint, Rect(left).cut_left(kPhoneWidth), top};
  frame.shortcut = use_shortcuts(ui, frame.middle, session, state.has_keys);
  frame.column.cut_bottom(kSmallMapHeight);
  draw_corner(ui, frame.column, session, state.timed);
  if (ui.settings.subtitles) draw_subtitles(ui, frame.middle, session);
  draw_map(ui, left, session);

  frame.middle.cut_top(advice_height(ui, top, shown_s_ < news_until_s_ ? Prompt{"", news_} : advice_), 8);
  frame.pointer_shows = pointer_wanted_;
  frame.map_open = map_open_;
  if (std::optional<std::string> news = duty_->draw(frame))
    tell(std::move(*news));
  else if (ui.input.action >= InputAction::Follow)
    news_until_s_ = 0;
  draw_guidance(ui, top, session);
  use_scene(ui, session, state.aims_at_people);
  button_was_down_ = ui.input.button_down;
  return frame.shortcut == InputAction::Pause;
}

}  // namespace wardsim
