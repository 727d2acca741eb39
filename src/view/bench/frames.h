// The benchmark's frames, one call each.
#pragma once

#include "view/bench/bench.h"
#include "view/bench/workload.h"
#include "view/render/stage_scene.h"
#include "view/tick_clock.h"

namespace wardsim {

/// With nothing to draw, a frame is one tick, and the next follows at once.
FrameCost simulate_frame(Workload& workload);

/// Draws a workload in real time, while another thread runs the ticks for the next frame.
class BenchFrames {
 public:
  /// Its arguments must outlive it.
  BenchFrames(Window& window, StageScene& scene, Workload& workload, BenchView view, BenchMode mode);

  /// Returns once the frame is on the screen. Throws a Refusal if the user has closed the window.
  FrameCost draw();
  /// The last frame again.
  Picture photograph();

 private:
  struct Moment {
    Snapshot snapshot;
    Gaze gaze;
  };

  Viewpoint viewpoint() const;
  void run_ticks(int ticks);

  Window& window_;
  StageScene& scene_;
  Workload& workload_;
  BenchView view_;
  BenchMode mode_;
  TickClock clock_;
  Moment before_;
  Moment after_;
  float dt_s_ = 0;        ///< Of the world's time, that the next ticks will cover.
  float shown_dt_s_ = 0;  ///< That the last ticks covered.
  Ogre::Camera* camera_ = nullptr;
};

}  // namespace wardsim
