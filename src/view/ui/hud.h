// The small things drawn over the scene while a session runs.
#pragma once

#include <string>
#include <vector>

#include "training/session.h"
#include "view/ui/coach.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// It opens into a ring on a worker.
void draw_crosshair(Canvas& canvas, bool on_worker);

/// The time left, at the top of `area`.
void draw_timer(Ui& ui, Rect& area, double remaining_s, double duration_s);

/// At the top of `area`, in the middle. News stands out from advice.
void draw_advice(Ui& ui, const Rect& area, const Prompt& advice, bool is_news);
float advice_height(const Ui& ui, const Rect& area, const Prompt& advice);

/// What can be heard from where the trainee stands, from the bottom of `area` up.
void draw_subtitles(Ui& ui, Rect area, const Session& session);

/// What the trainee should know of the log: a line for its repairs, and any on its rooms.
std::vector<std::string> notices_of(const ScreenText& text, const Stage& stage);
void draw_notice(Ui& ui, Rect& area, std::string_view notice);

/// A few words on a dark chip, cut from the top of `area`.
void draw_status_chip(Ui& ui, Rect& area, std::string_view words);

/// Of the inside of a card in this column.
float card_width(const Rect& column);
/// Cuts a white card from the top of `column`, and returns its inside, which is `height` high.
Rect cut_card(Canvas& canvas, Rect& column, float height);

/// An action, and the line that says what it does just now.
struct Shortcut {
  InputAction action = InputAction::Follow;
  std::string_view id;
};

/// Cut from the bottom of `area`. Returns the action whose key was pressed, or whose chip was clicked.
std::optional<InputAction> draw_shortcuts(Ui& ui, Rect& area, std::span<const Shortcut> shortcuts);

}  // namespace wardsim
