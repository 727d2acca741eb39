// The interactive phase: all that is drawn over the trainee's view, and the keys that belong to it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "view/ui/duty.h"
#include "view/ui/ward_map.h"

namespace wardsim {

class PlayScreen {
 public:
  PlayScreen(const ScreenText& text, Session& session);

  /// `shown` is the snapshot as it is drawn. Returns true if the trainee asks to pause.
  bool draw(Ui& ui, Session& session, const Snapshot& shown, const Viewpoint& viewpoint);
  /// Shown until it is withdrawn with an empty one.
  void warn(std::string warning) { warning_ = std::move(warning); }

  const Duty& duty() const { return *duty_; }
  /// Otherwise the pointer is hidden, and the mouse turns the view.
  bool shows_pointer() const { return pointer_wanted_ || map_open_; }
  /// Whether the scene itself is being dragged with the pointer.
  bool dragging() const { return dragging_; }
  const std::vector<FloorMark>& floor_marks() const { return marks_; }

 private:
  void draw_corner(Ui& ui, Rect& column, const Session& session, bool timed) const;
  void draw_map(Ui& ui, const Rect& area, Session& session);
  void draw_guidance(Ui& ui, const Rect& area, const Session& session);
  std::optional<InputAction> use_shortcuts(Ui& ui, Rect& area, const Session& session, bool has_keys);
  void use_scene(const Ui& ui, Session& session, bool aims_at_people);
  void tell(std::string news);

  std::unique_ptr<Duty> duty_;
  WardMap map_;
  std::vector<std::string> notices_;
  std::string warning_;
  std::vector<FloorMark> marks_;
  Prompt advice_;
  std::string news_;
  float shown_s_ = 0;
  float advice_until_s_ = 0;
  float news_until_s_ = 0;
  float dragged_px_ = 0;
  bool pointer_wanted_ = false;
  bool map_open_ = false;
  bool overlay_ = false;
  bool dragging_ = false;
  bool button_was_down_ = false;
};

}  // namespace wardsim
