// The introduction: when hands must be cleaned, the controls, and how scoring works.
#pragma once

#include <optional>

#include "sim/hygiene/rules.h"
#include "training/scoring/score.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class IntroductionChoice { Begin, Back };

class IntroductionScreen {
 public:
  IntroductionScreen(Rules rules, const PassMark& mark) : rules_(rules), mark_(mark) {}

  std::optional<IntroductionChoice> draw(Ui& ui);

 private:
  void draw_steps(Ui& ui, const Rect& row);
  std::optional<IntroductionChoice> draw_footer(Ui& ui, Rect row);

  Rules rules_;
  PassMark mark_;
  int page_ = 0;
};

}  // namespace wardsim
