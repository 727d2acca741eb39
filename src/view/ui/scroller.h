// A list that may be taller than its place on screen.
#pragma once

#include <functional>

#include "view/ui/widgets.h"

namespace wardsim {

/// Moved by the wheel, by dragging its bar, by the paging keys, and to show the focus.
class Scroller {
 public:
  /// `draw_rows` is given the place of the whole list, and cuts its rows from the top of it.
  void draw(Ui& ui, std::string_view id, Rect view, const std::function<void(Rect&)>& draw_rows);
  void scroll_by(float units) { offset_ += units; }

 private:
  void draw_bar(Ui& ui, std::string_view id, const Rect& track);

  float offset_ = 0;
  float content_height_ = 0;
  bool typing_ = false;
};

}  // namespace wardsim
