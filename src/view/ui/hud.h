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
void draw_advice(Ui& ui, const Rect& area, const Advice& advice, bool is_news);

/// What can be heard from where the trainee stands, from the bottom of `area` up.
void draw_subtitles(Ui& ui, Rect area, const Session& session);

/// What the trainee should know of the log: a line for its repairs, and any on its rooms.
std::vector<std::string> notices_of(const ScreenText& text, const Stage& stage);
void draw_notice(Ui& ui, Rect& area, std::string_view notice);

/// A key and what it does.
struct Shortcut {
  Key key = Key::F;
  std::string_view keys_id;
  std::string_view id;
};

/// In the middle of `row`. Returns the key that was pressed, or whose chip was clicked.
std::optional<Key> draw_shortcuts(Ui& ui, const Rect& row, std::span<const Shortcut> shortcuts);

}  // namespace wardsim
