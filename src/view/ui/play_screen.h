// The interactive phase: all that is drawn over the trainee's view, and the keys that belong to it.
#pragma once

#include <string>
#include <vector>

#include "view/render/viewpoint.h"
#include "view/ui/coach.h"
#include "view/ui/phone.h"
#include "view/ui/ward_map.h"

namespace wardsim {

class PlayScreen {
 public:
  PlayScreen(const ScreenText& text, const Stage& stage);

  /// `shown` is the snapshot as it is drawn. Returns true if the trainee asks to pause.
  bool draw(Ui& ui, Session& session, const Snapshot& shown, const Viewpoint& viewpoint);

  const Phone& phone() const { return phone_; }
  /// Otherwise the pointer is hidden, and the mouse turns the view.
  bool shows_pointer() const { return pointer_wanted_ || map_open_; }
  /// Whether the scene itself is being dragged with the pointer.
  bool dragging() const { return dragging_; }
  /// The walking overlay; empty while it is off.
  const std::vector<FloorMark>& floor_marks() const { return marks_; }

 private:
  void draw_corner(Ui& ui, Rect area, const Session& session) const;
  void draw_map(Ui& ui, const Rect& area, Session& session);
  void draw_guidance(Ui& ui, const Rect& area, const Session& session);
  /// Returns true for pause.
  bool use_shortcuts(Ui& ui, const Rect& row, Session& session);
  void use_bare_click(const Ui& ui, Session& session);

  Phone phone_;
  WardMap map_;
  std::vector<std::string> notices_;
  std::vector<FloorMark> marks_;
  Advice advice_;
  std::string news_;
  float shown_s_ = 0;
  float advice_until_s_ = 0;
  float news_until_s_ = 0;
  float phone_until_s_ = 0;
  bool pointer_wanted_ = false;
  bool map_open_ = false;
  bool overlay_ = false;
  bool dragging_ = false;
  bool button_was_down_ = false;
};

}  // namespace wardsim
