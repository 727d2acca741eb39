// One student's sessions, newest first, under a chart of their progress.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "training/records/record.h"
#include "view/ui/scroller.h"

namespace wardsim {

struct HistoryChoice {
  enum class Kind { Back, Open, HandIn } kind = Kind::Back;
  RecordId record;  ///< To open.
};

class HistoryScreen {
 public:
  /// `heads` are everyone's, oldest first. It opens on `trainee` if they have any, or else on the latest.
  HistoryScreen(std::vector<RecordHead> heads, const std::string& trainee);

  /// Those of the student who is shown, oldest first.
  const std::vector<RecordHead>& sessions() const { return sessions_; }
  /// Shown until another student is chosen.
  void announce(std::string notice) { notice_ = std::move(notice); }

  /// Covers the whole window.
  std::optional<HistoryChoice> draw(Ui& ui);

 private:
  void choose_student(std::size_t index);
  void draw_header(Ui& ui, Rect header);

  std::vector<RecordHead> heads_;
  std::vector<std::string> students_;  ///< Each name once; one may be empty.
  std::size_t student_ = 0;
  std::vector<RecordHead> sessions_;
  std::string notice_;
  Scroller scroller_;
};

}  // namespace wardsim
