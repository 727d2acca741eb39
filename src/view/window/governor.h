// Drawing the scene more cheaply on a machine that cannot hold 30 frames a second: first at a lower quality,
// and then with fewer pixels.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "view/window/picture.h"
#include "view/window/quality.h"

namespace wardsim {

class QualityGovernor {
 public:
  /// It starts at `best`, with every pixel.
  QualityGovernor(QualityLevel best, QualityLevel worst);

  QualityLevel quality() const { return steps_[step_].quality; }
  /// How many pixels to draw for a window of this size.
  PixelSize pixels_for(PixelSize window) const;

  /// Tells it how long a frame in that window took, not counting any wait. It acts on the median of a second
  /// or so, which a single slow frame does not move, and takes back a drop in pixels that did not help.
  void note_frame(PixelSize window, float work_s);

 private:
  struct Step {
    QualityLevel quality;
    float scale;
  };

  void judge(PixelSize window, float median_s);

  std::vector<Step> steps_;
  std::size_t step_ = 0;
  std::vector<float> frames_s_;
  float gathered_s_ = 0;
  std::optional<float> before_drop_s_;  ///< The median that caused a drop, until the drop has been judged.
  int resting_spells_ = 0;
  int good_spells_ = 0;
  int patience_ = 1;  ///< Good spells before a step up. Each drop doubles it, so that the quality settles.
};

}  // namespace wardsim
