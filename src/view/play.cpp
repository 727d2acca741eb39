#include "view/play.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/render/framing.h"
#include "view/render/interpolation.h"

namespace wardsim {
namespace {

constexpr float kSteepestTiltRad = 1;

}  // namespace

Play::Play(const SessionSetup& setup)
    : session_(setup), before_(session_.snapshot()), gaze_before_(session_.gaze()) {}

void Play::look(Vec2 angles_rad) {
  controls_.turn_rad += angles_rad.x;
  const float tilt_rad = angles_rad.y;
  if (tilt_rad == 0) return;
  const float pitch_rad = session_.gaze().pitch_rad;
  controls_.tilt_rad =
      std::clamp(pitch_rad + controls_.tilt_rad + tilt_rad, -kSteepestTiltRad, kSteepestTiltRad) - pitch_rad;
}

void Play::look_towards(Vec3 point, float dt_s) {
  constexpr float kEasePerS = 4;
  const Gaze gaze = session_.gaze();
  const Vec3 offset = point - gaze.eye;
  const Vec2 gap_rad{
      wrap_angle(heading_of(to_plan(offset)) - gaze.heading_rad - controls_.turn_rad),
      std::atan2(offset.y, glm::length(to_plan(offset))) - gaze.pitch_rad - controls_.tilt_rad};
  look(gap_rad * (1 - std::exp(-kEasePerS * dt_s)));
}

void Play::advance(Vec2 walk, bool hurry, float dt_s) {
  controls_.walk = walk;
  controls_.hurry = hurry;
  owed_s_ += dt_s;
}

void Play::simulate() {
  for (int ticks = clock_.advance(std::exchange(owed_s_, 0)); ticks > 0; --ticks) {
    before_ = session_.snapshot();
    // The view has already made this turn, so only the rest of the tick's change is blended.
    gaze_before_ = session_.gaze();
    gaze_before_.heading_rad += controls_.turn_rad;
    gaze_before_.pitch_rad += controls_.tilt_rad;
    session_.step(controls_);
    controls_.turn_rad = 0;
    controls_.tilt_rad = 0;
  }
}

Snapshot Play::snapshot() const { return interpolate(before_, session_.snapshot(), clock_.share()); }

Viewpoint Play::viewpoint(PixelSize pixels) const {
  Gaze shown = mix_gazes(gaze_before_, session_.gaze(), clock_.share());
  shown.heading_rad += controls_.turn_rad;
  shown.pitch_rad += controls_.tilt_rad;
  return eye_view(shown.eye, shown.direction(), pixels);
}

}  // namespace wardsim
