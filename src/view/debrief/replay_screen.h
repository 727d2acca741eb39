// The panels round a replay: the finding in words on the right, and the controls of a player below.
#pragma once

#include <optional>
#include <span>

#include "view/debrief/replay_steps.h"
#include "view/ui/scroller.h"

namespace wardsim {

/// What the controls set.
struct ReplayControls {
  double time_s = 0;
  bool playing = true;
  bool as_trainee = false;
  bool germs = false;
};

enum class ReplayChoice { Back, Previous, Next };

/// What is being replayed, for one frame.
struct Replayed {
  const Finding& finding;
  std::size_t index = 0;
  std::size_t count = 0;
  const Reel& reel;
  std::span<const ReplayStep> steps;
  double start_s = 0;  ///< Times are shown from it.
};

class ReplayScreen {
 public:
  /// The part of the window that the panels leave for the ward.
  static Rect stage_in(Rect bounds);

  std::optional<ReplayChoice> draw(Ui& ui, const Replayed& replayed, ReplayControls& controls);

 private:
  std::optional<ReplayChoice> draw_panel(Ui& ui, Rect panel, const Replayed& replayed,
                                         ReplayControls& controls);

  Scroller scroller_;
  std::size_t shown_ = 0;
};

}  // namespace wardsim
