// Drawing fewer pixels of the scene when software rendering cannot hold 30 frames a second.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "view/window/picture.h"

namespace wardsim {

class RenderScale {
 public:
  /// How many pixels to draw for a window of this size.
  PixelSize pixels_for(PixelSize window) const;
  /// It is given up before any pixels are.
  bool smooths_edges() const { return step_ == 0; }

  /// Tells it how long a frame in that window took, not counting any wait. It acts on the median of a second
  /// or so, which a single slow frame does not move, and takes back a drop that did not help.
  void note_frame(PixelSize window, float work_s);

 private:
  void judge(PixelSize window, float median_s);

  std::size_t step_ = 0;
  std::vector<float> frames_s_;
  float gathered_s_ = 0;
  std::optional<float> before_drop_s_;  ///< The median that caused a drop, until the drop has been judged.
  int resting_spells_ = 0;
  int good_spells_ = 0;
  int patience_ = 1;  ///< Good spells before a step up. Each drop doubles it, so that the scale settles.
};

}  // namespace wardsim
