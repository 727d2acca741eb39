// The frame rate, and what each frame costs.
#pragma once

#include "view/ui/widgets.h"
#include "view/window/window.h"

namespace wardsim {

class FrameReadout {
 public:
  /// Call it every frame. It shows in the top right corner, from one press of F3 to the next.
  void draw(Ui& ui, float frame_s, const DrawCounts& counts, PixelSize scene_pixels);
  /// What it shows, or would show.
  float frames_per_s() const { return 1 / mean_frame_s_; }

 private:
  bool shown_ = false;
  int frames_ = 0;
  float elapsed_s_ = 0;
  float mean_frame_s_ = 1;
};

}  // namespace wardsim
