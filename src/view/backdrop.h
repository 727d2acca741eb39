// The ward behind the menu: its day goes on, while the camera drifts along a corridor.
#pragma once

#include <future>
#include <optional>

#include "sim/world.h"
#include "training/setup.h"
#include "view/render/viewpoint.h"
#include "view/tick_clock.h"
#include "view/window/picture.h"

namespace wardsim {

class Backdrop {
 public:
  /// The day is planned on another thread, and the ward is empty until that is done.
  explicit Backdrop(const SessionSetup& setup);

  void advance(float dt_s);
  Snapshot snapshot() const;
  Viewpoint viewpoint(PixelSize pixels) const;

 private:
  Placement camera() const;

  std::future<World> coming_;
  std::optional<World> world_;
  Segment path_;
  TickClock clock_;
  Snapshot before_;
  Snapshot after_;
  float age_s_ = 0;
};

}  // namespace wardsim
