// A grade in plain words.
#pragma once

#include <string>

#include "training/records/results.h"
#include "view/ui/screen_text.h"

namespace wardsim {

struct Explanation {
  Verdict verdict = Verdict::Correct;
  std::string heading;  ///< When, who and where.
  std::string happened;
  std::string recorded;
  std::string why;
};

/// `grade` is one of those in `results`. Times are shown from `start_s`.
Explanation explain(const ScreenText& text, const Results& results, const Grade& grade, double start_s);

/// Such as "1 Before patient + 4 After patient · Rub".
std::string summary_of(const ScreenText& text, Moments moments, HygieneAction action);
/// The same without the action.
std::string summary_of(const ScreenText& text, Moments moments);

/// "3 of 4".
std::string so_many_of(const ScreenText& text, const Tally& tally);

}  // namespace wardsim
