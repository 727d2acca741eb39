// What the hands did during a reel, in words.
#pragma once

#include <string>
#include <vector>

#include "view/debrief/reel.h"

namespace wardsim {

struct ReplayStep {
  enum class Kind { Touch, Cleaning, Other, Due, Entry };

  double time_s = 0;
  Kind kind = Kind::Touch;
  std::string words;
};

/// In order of time, with the instant at which the moments fell due, and the trainee's entry.
std::vector<ReplayStep> steps_of(const ScreenText& text, const Recording& recording, const Reel& reel,
                                 const ReplayCue& cue);

/// The sign of a step, within about 9 units of `centre`.
void draw_step_sign(Canvas& canvas, ReplayStep::Kind kind, Vec2 centre);

}  // namespace wardsim
