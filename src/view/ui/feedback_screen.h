// The score, then each opportunity: what happened, what was recorded, and why.
#pragma once

#include <optional>
#include <vector>

#include "view/ui/explanation.h"
#include "view/ui/scroller.h"

namespace wardsim {

enum class FeedbackChoice { Again, Menu };

class FeedbackScreen {
 public:
  /// `trainee` may be empty.
  FeedbackScreen(const ScreenText& text, const Results& results, double start_s, std::string trainee);

  /// Covers the whole window.
  std::optional<FeedbackChoice> draw(Ui& ui);

 private:
  void draw_score(Ui& ui, Rect& area) const;
  void draw_tallies(Ui& ui, Rect& area) const;
  void draw_rows(Ui& ui, const Rect& area);

  Score score_;
  PassMark mark_;
  PassResult pass_;
  std::string trainee_;
  std::vector<Explanation> rows_;  ///< Those that count come first.
  Scroller list_;
  float shown_s_ = 0;
};

}  // namespace wardsim
