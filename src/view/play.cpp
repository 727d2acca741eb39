#include "view/play.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/render/framing.h"
#include "view/render/interpolation.h"

namespace wardsim {
namespace {

constexpr float kKeyTurnRadPerS = 1.5f;
constexpr float kKeyTiltRadPerS = 0.8f;
constexpr float kSteepestTiltRad = 1;

/// A key that went down and up within one frame still counts for that frame.
float is_down(const Input& input, Key key) { return input.holds(key) || input.pressed == key ? 1 : 0; }

float axis(const Input& input, Key positive, Key negative) {
  return is_down(input, positive) - is_down(input, negative);
}

}  // namespace

Play::Play(const SessionSetup& setup)
    : session_(setup), before_(session_.snapshot()), gaze_before_(session_.gaze()) {}

void Play::look(float turn_rad, float tilt_rad) {
  controls_.turn_rad += turn_rad;
  if (tilt_rad == 0) return;
  const float pitch_rad = session_.gaze().pitch_rad;
  controls_.tilt_rad =
      std::clamp(pitch_rad + controls_.tilt_rad + tilt_rad, -kSteepestTiltRad, kSteepestTiltRad) - pitch_rad;
}

void Play::advance(const Input& input, float dt_s) {
  look(axis(input, Key::Left, Key::Right) * kKeyTurnRadPerS * dt_s,
       axis(input, Key::PageUp, Key::PageDown) * kKeyTiltRadPerS * dt_s);
  controls_.walk = {std::clamp(axis(input, Key::W, Key::S) + axis(input, Key::Up, Key::Down), -1.f, 1.f),
                    axis(input, Key::A, Key::D)};
  controls_.hurry = input.holds(Key::Shift);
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
  const Gaze after = session_.gaze();
  const float share = clock_.share();
  const Gaze shown{glm::mix(gaze_before_.eye, after.eye, share),
                   mix_angles(gaze_before_.heading_rad, after.heading_rad, share) + controls_.turn_rad,
                   std::lerp(gaze_before_.pitch_rad, after.pitch_rad, share) + controls_.tilt_rad};
  return eye_view(shown.eye, shown.direction(), pixels);
}

}  // namespace wardsim
