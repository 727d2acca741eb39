// The score, what to practise, the charts, and then every finding.
#pragma once

#include <optional>

#include "training/scoring/review.h"
#include "view/debrief/findings.h"
#include "view/debrief/timeline.h"
#include "view/ui/scroller.h"

namespace wardsim {

struct DebriefChoice {
  enum class Kind { Leave, Onward, Practise, Survey, Replay, Germs } kind = Kind::Leave;
  std::size_t finding = 0;  ///< To replay.
};

/// The lines of a debrief's buttons. One that is empty is not shown.
struct DebriefButtons {
  std::string leave;
  std::string onward;
  std::string practise;
};

class DebriefScreen {
 public:
  /// The debrief must outlive it.
  explicit DebriefScreen(const Debrief& debrief);

  const Advice& advice() const { return advice_; }
  /// Covers the whole window.
  std::optional<DebriefChoice> draw(Ui& ui, const DebriefButtons& buttons);

 private:
  void draw_side(Ui& ui, Rect side, const DebriefButtons& buttons);
  void draw_advice(Ui& ui, Rect& rows, const std::string& button_line);
  void draw_charts(Ui& ui, Rect& rows) const;
  void draw_timeline(Ui& ui, Rect& rows);
  void draw_findings(Ui& ui, Rect& rows, const Rect& view);
  void draw_finding(Ui& ui, Rect& rows, const Rect& view, std::size_t index);

  const Debrief* debrief_;
  MomentReviews reviews_;
  Advice advice_;
  Timeline timeline_;
  Scroller scroller_;
  bool shows_unseen_ = false;
  std::optional<DebriefChoice> choice_;  ///< Of the frame being drawn.
};

}  // namespace wardsim
