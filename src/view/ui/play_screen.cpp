#include "view/ui/play_screen.h"

#include <array>
#include <utility>

#include "view/ui/hud.h"
#include "view/ui/name_tags.h"
#include "view/ui/walking_overlay.h"

namespace wardsim {
namespace {

constexpr float kNoticeSeconds = 14;
constexpr float kNewsSeconds = 3.5f;
/// Long enough to read, and to keep a passer-by from making the advice flicker.
constexpr float kAdviceSeconds = 1.2f;
/// A visit's last opportunity is recorded after the worker has gone.
constexpr float kPhoneLingerSeconds = 12;

}  // namespace

PlayScreen::PlayScreen(const ScreenText& text, const Stage& stage)
    : map_(stage.ward), notices_(notices_of(text, stage)) {}

void PlayScreen::draw_corner(Ui& ui, Rect area, const Session& session) const {
  const Period& period = session.setup().period;
  draw_timer(ui, area, session.remaining_s(), period.end_s - period.start_s);
  if (map_open_) return;
  area.cut_top(24);
  if (overlay_) draw_walking_legend(ui, area);
  if (shown_s_ < kNoticeSeconds)
    for (const std::string& notice : notices_) draw_notice(ui, area, notice);
}

void PlayScreen::draw_map(Ui& ui, const Rect& area, Session& session) {
  if (!map_open_) {
    map_open_ = map_.draw_small(ui, area, session);
  } else if (const std::optional<AgentId> worker = map_.draw_large(ui, area.inset(0, 54), session, marks_)) {
    session.follow(*worker);
    map_open_ = false;
  }
}

void PlayScreen::draw_guidance(Ui& ui, const Rect& area, const Session& session) {
  Advice advice = map_open_ ? Advice{"", ui.text("coach.map")} : advise(ui.text, session, phone_.draft());
  const bool acted = ui.input.pressed || ui.input.button_down != button_was_down_;
  if (advice.sentence != advice_.sentence && (acted || shown_s_ >= advice_until_s_)) {
    advice_ = std::move(advice);
    advice_until_s_ = shown_s_ + kAdviceSeconds;
  }
  const bool is_news = shown_s_ < news_until_s_;
  draw_advice(ui, area, is_news ? Advice{"", news_} : advice_, is_news);
}

bool PlayScreen::use_shortcuts(Ui& ui, const Rect& row, Session& session) {
  const std::optional<AgentId> next = worker_to_follow(session);
  const std::array<Shortcut, 4> shortcuts{{
      {Key::F, "keys.follow", session.followed() && !next ? "hud.stop" : "hud.follow"},
      {Key::Tab, "keys.pointer", pointer_wanted_ ? "hud.look" : "hud.pointer"},
      {Key::M, "keys.map", map_open_ ? "hud.close_map" : "hud.map"},
      {Key::Escape, "keys.pause", "hud.pause"},
  }};
  const std::optional<Key> key = draw_shortcuts(ui, row, shortcuts);
  if (key == Key::F && next) session.follow(*next);
  if (key == Key::F && !next) session.stop_following();
  if (key == Key::Tab) pointer_wanted_ = !pointer_wanted_;
  const bool closing_map = map_open_ && ui.pressed(Key::Escape);
  if (key == Key::M || closing_map) map_open_ = !map_open_;
  if (ui.pressed(Key::F4)) overlay_ = !overlay_;
  return (key == Key::Escape && !closing_map) || ui.pressed(Key::P);
}

/// Someone who has lost the pointer clicks, so a click on nobody gives it back.
void PlayScreen::use_bare_click(const Ui& ui, Session& session) {
  if (!button_was_down_ || ui.input.button_down) return;
  if (const std::optional<AgentId> worker = session.aimed_at(); worker && worker != session.followed())
    session.follow(*worker);
  else
    pointer_wanted_ = true;
}

bool PlayScreen::draw(Ui& ui, Session& session, const Snapshot& shown, const Viewpoint& viewpoint) {
  shown_s_ += ui.dt_s;
  if (!shows_pointer()) use_bare_click(ui, session);
  marks_.clear();
  if (overlay_)
    marks_ = walking_marks(session.setup().stage->ward.graph, session.world(), to_plan(viewpoint.eye));
  if (!map_open_) {
    if (const std::optional<AgentId> worker = draw_name_tags(ui, session, shown, viewpoint, overlay_))
      session.follow(*worker);
    // While following, it would lie on the very hands that are being watched.
    if (!session.followed()) draw_crosshair(ui.canvas, session.aimed_at().has_value());
  }

  Rect left = ui.canvas.bounds().inset(16);
  left.cut_right(kPhoneWidth, 16);
  Rect middle = ui.canvas.bounds().inset(kPhoneWidth + 32, 16);
  const bool pause = use_shortcuts(ui, middle.cut_bottom(36, 12), session);
  draw_corner(ui, Rect(left).cut_left(kPhoneWidth), session);
  draw_subtitles(ui, middle, session);
  draw_map(ui, left, session);

  if (is_observing(session)) phone_until_s_ = shown_s_ + kPhoneLingerSeconds;
  if (std::optional<std::string> news =
          phone_.draw(ui, session, pointer_wanted_ || shown_s_ < phone_until_s_)) {
    news_ = std::move(*news);
    news_until_s_ = shown_s_ + kNewsSeconds;
  } else if (ui.input.pressed && phone_.draft().begun()) {
    news_until_s_ = 0;
  }
  draw_guidance(ui, ui.canvas.bounds().inset(190, 16), session);
  dragging_ = ui.canvas.pointing("scene", ui.canvas.bounds()).held;
  button_was_down_ = ui.input.button_down;
  return pause;
}

}  // namespace wardsim
