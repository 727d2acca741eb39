// What the one button means. On something within easy reach it uses the tool; on something further off, a
// click steps up to it; and a drag that is not a stroke turns the head.
#pragma once

#include <optional>

#include "model/cleaning/exercise.h"

namespace wardsim {

/// What is under the pointer.
struct Target {
  /// Where a click would go. Absent if there is no need to move, or nothing to move to.
  std::optional<cleaning::ComponentId> step_to;
  bool is_at_hand = false;    ///< A press uses the tool at once.
  bool takes_stroke = false;  ///< A drag uses the tool, and does not turn the head.
};

class Gesture {
 public:
  /// Once a frame, with the pointer in the canvas's units. `target` is absent over a panel. Returns what was
  /// clicked.
  std::optional<cleaning::ComponentId> update(bool pressed, Vec2 pointer,
                                              const std::optional<Target>& target);
  /// Nothing more happens until the button has been let go.
  void cancel() { state_ = State::Spent; }

  bool uses_tool() const { return state_ == State::Stroking; }
  bool turns_head() const { return state_ == State::Looking; }

 private:
  enum class State { Up, Undecided, Stroking, Looking, Spent };

  State state_ = State::Spent;
  Vec2 pressed_at_{0};
  Target pressed_on_;
};

}  // namespace wardsim
