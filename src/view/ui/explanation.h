// A grade in plain words.
#pragma once

#include <span>
#include <string>

#include "training/scoring/score.h"
#include "view/ui/screen_text.h"

namespace wardsim {

struct Explanation {
  Verdict verdict = Verdict::Correct;
  std::string heading;  ///< When, who and where.
  std::string happened;
  std::string recorded;
  std::string why;
};

/// `truth` and `entries` are those that were scored. Times are shown from `start_s`.
Explanation explain(const ScreenText& text, const Grade& grade, std::span<const Opportunity> truth,
                    std::span<const Observation> entries, double start_s);

/// Such as "1 Before patient + 4 After patient · Rub".
std::string summary_of(const ScreenText& text, Moments moments, HygieneAction action);

}  // namespace wardsim
