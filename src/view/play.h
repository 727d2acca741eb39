// A session as it is played: steering in, a smooth view out.
#pragma once

#include "training/session.h"
#include "view/render/viewpoint.h"
#include "view/tick_clock.h"
#include "view/window/picture.h"

namespace wardsim {

class Play {
 public:
  explicit Play(const SessionSetup& setup);

  /// Turns the view at once, without waiting for a tick. The angles are to the left, and up.
  void look(Vec2 angles_rad);
  /// Part of the way, so that frame after frame of it is a smooth turn.
  void look_towards(Vec3 point, float dt_s);
  /// Notes how the trainee wants to walk, as Controls has it, and the time that has passed.
  void advance(Vec2 walk, bool hurry, float dt_s);
  /// Runs the ticks that are due. It touches only the session, so any thread may call it.
  void simulate();

  Session& session() { return session_; }
  Snapshot snapshot() const;
  Viewpoint viewpoint(PixelSize pixels) const;

 private:
  Session session_;
  TickClock clock_;
  float owed_s_ = 0;
  Controls controls_;  ///< Gathers the turn and the tilt until the next tick.
  Snapshot before_;
  Gaze gaze_before_;
};

}  // namespace wardsim
