// A cleaning as it is played: the pointer and the keys in, poses for the session out.
#pragma once

#include <optional>

#include "training/cleaning/cleaning_session.h"
#include "view/cleaning/cleaner.h"
#include "view/cleaning/gesture.h"

namespace wardsim {

/// As far as a line of sight need be followed.
constexpr float kAcrossRoomM = 20;

/// The pointer, in one frame.
struct Pointed {
  Vec2 place{0};  ///< On the canvas.
  cleaning::Ray sight;
  bool is_pressed = false;
  bool is_over_room = false;  ///< And not over a panel.
};

/// What is meant by pointing at equipment: the component that is hit, or else the nearest of that piece.
std::optional<cleaning::ComponentId> component_meant(const cleaning::Exercise& exercise,
                                                     const cleaning::Hit& hit);

class Chore {
 public:
  /// `session` must outlive it.
  explicit Chore(CleaningSession& session);

  /// Once a frame, unless the game is paused.
  void advance(const Pointed& pointed, float dt_s);
  /// Lifts the tool, until the button is next pressed.
  void let_go();
  void take(cleaning::Tool tool) { tool_ = tool; }

  const CleaningSession& session() const { return *session_; }
  const cleaning::Tracker& tracker() const { return session_->tracker(); }
  Cleaner& cleaner() { return cleaner_; }
  const Cleaner& cleaner() const { return cleaner_; }
  double time_s() const { return time_s_; }
  cleaning::Tool tool() const { return tool_; }
  const Gesture& gesture() const { return gesture_; }
  /// What the pointer is on, however far off.
  const std::optional<cleaning::Hit>& seen() const { return seen_; }
  /// Absent over a panel.
  const std::optional<Target>& target() const { return target_; }

 private:
  /// In practice, what is due can be clicked even where something hides it.
  std::optional<cleaning::ComponentId> pin_at(const cleaning::Ray& sight) const;
  Target target_at(const cleaning::Ray& ray) const;

  CleaningSession* session_;
  Cleaner cleaner_;
  Gesture gesture_;
  cleaning::Tool tool_ = cleaning::Tool::Wipe;
  double time_s_ = 0;
  cleaning::Ray ray_;
  std::optional<cleaning::Hit> seen_;
  std::optional<Target> target_;
};

}  // namespace wardsim
