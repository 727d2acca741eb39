#include "view/cleaning/gesture.h"

#include <utility>

namespace wardsim {
namespace {

/// A finger that clicks a touchpad also moves on it a little.
constexpr float kClickSlack = 10;

}  // namespace

std::optional<cleaning::ComponentId> Gesture::update(bool pressed, Vec2 pointer,
                                                     const std::optional<Target>& target) {
  if (!pressed)
    return std::exchange(state_, State::Up) == State::Undecided ? pressed_on_.step_to : std::nullopt;
  if (state_ == State::Up) {
    state_ = !target ? State::Spent : target->is_at_hand ? State::Stroking : State::Undecided;
    pressed_at_ = pointer;
    pressed_on_ = target.value_or(Target());
  }
  if (state_ == State::Undecided && glm::distance(pointer, pressed_at_) > kClickSlack)
    state_ = pressed_on_.takes_stroke ? State::Stroking : State::Looking;
  return std::nullopt;
}

}  // namespace wardsim
