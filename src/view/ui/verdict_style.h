// The sign and the colours of each verdict, the same wherever it shows.
#pragma once

#include <array>

#include "training/safety_result.h"
#include "training/scoring/score.h"
#include "view/ui/icons.h"

namespace wardsim {

/// In the order that screens list them.
constexpr std::array<Verdict, 6> kVerdicts{Verdict::Correct, Verdict::WrongMoments, Verdict::WrongAction,
                                           Verdict::Missed,  Verdict::FalseEntry,   Verdict::Unseen};

struct VerdictStyle {
  Icon icon = Icon::Dash;
  Colour colour = kMuted;
};

constexpr VerdictStyle style_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Correct:
      return {Icon::Check, kGreen};
    case Verdict::WrongMoments:
    case Verdict::WrongAction:
      return {Icon::Alert, kAmber};
    case Verdict::Missed:
      return {Icon::Cross, kRed};
    case Verdict::FalseEntry:
      return {Icon::Plus, kRed};
    case Verdict::Unseen:
      break;
  }
  return {};
}

constexpr VerdictStyle style_of(FindVerdict verdict) {
  return style_of(verdict == FindVerdict::Found    ? Verdict::Correct
                  : verdict == FindVerdict::Missed ? Verdict::Missed
                                                   : Verdict::FalseEntry);
}

}  // namespace wardsim
