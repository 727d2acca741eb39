// The tutor's marks, as cards that show for long enough to read.
#pragma once

#include <optional>
#include <vector>

#include "training/tutor.h"
#include "view/ui/explanation.h"
#include "view/ui/widgets.h"

namespace wardsim {

class Marking {
 public:
  /// `grade` is one of `standing`'s.
  void add(const ScreenText& text, const Session& session, const Results& standing, const Grade& grade);
  /// At the top of `area`: the newest mark, or else a word on an entry that awaits one.
  void draw(Ui& ui, Rect area, const Tutor& tutor);

  std::optional<Verdict> latest() const { return latest_; }

 private:
  std::vector<Explanation> waiting_;  ///< The first is showing.
  float shown_s_ = 0;
  std::optional<Verdict> latest_;
};

}  // namespace wardsim
