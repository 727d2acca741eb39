#include "view/settings/steering.h"

#include <cmath>

namespace wardsim {
namespace {

constexpr Vec2 kKeyLookRadPerS{1.5f, 0.8f};
constexpr Vec2 kStickLookRadPerS{2.4f, 1.3f};
constexpr float kLookRadPerPixel = 0.002f;

float balance_of(const Input& input, InputAction positive, InputAction negative) {
  return (input.holds(positive) ? 1.f : 0.f) - (input.holds(negative) ? 1.f : 0.f);
}

/// From right and down, as a mouse and a stick have it.
Vec2 as_look(Vec2 push, const Settings& settings) {
  return push * Vec2(-1, settings.invert_look ? 1 : -1) * settings.sensitivity;
}

}  // namespace

Vec2 walk_of(const Input& input) {
  const Vec2 keys{balance_of(input, InputAction::Forward, InputAction::Backward),
                  balance_of(input, InputAction::StepLeft, InputAction::StepRight)};
  return glm::clamp(keys - Vec2(input.pad.left_stick.y, input.pad.left_stick.x), -1.f, 1.f);
}

Vec2 look_of(const Input& input, const Settings& settings, float dt_s, bool pointer_shows) {
  const Vec2 keys{balance_of(input, InputAction::TurnLeft, InputAction::TurnRight),
                  balance_of(input, InputAction::LookUp, InputAction::LookDown)};
  // Squared, so that a small push aims finely.
  const Vec2 stick = pointer_shows ? Vec2(0) : input.pad.right_stick * glm::length(input.pad.right_stick);
  return (keys * kKeyLookRadPerS + as_look(stick, settings) * kStickLookRadPerS) * dt_s;
}

Vec2 mouse_look_rad(Vec2 motion_px, const Settings& settings) {
  return as_look(motion_px, settings) * kLookRadPerPixel;
}

float widened(float fov_y_rad, const Settings& settings) {
  const auto half_span = [](float degrees) { return std::tan(glm::radians(degrees) / 2); };
  return 2 * std::atan(std::tan(fov_y_rad / 2) * half_span(settings.field_of_view_deg) /
                       half_span(kUsualFieldOfViewDeg));
}

}  // namespace wardsim
