// The benchmark's figures, live.
#pragma once

#include <deque>

#include "view/ui/widgets.h"
#include "view/window/window.h"

namespace wardsim {

class FrameReadout {
 public:
  void note(const FrameCost& cost);
  /// It shows in the top right corner, from one press of F3 to the next.
  void draw(Ui& ui, const Window& window);
  /// Of the last half second, but for the percentiles, which need the last five.
  const FrameFigures& figures() const { return figures_; }

 private:
  bool shown_ = false;
  FrameMeter sample_;
  std::deque<FrameMeter> recent_;
  FrameFigures figures_;
};

}  // namespace wardsim
