// The debrief of a cleaning: the score by criterion, each surface, and the detailed record.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/cleaning/tracker.h"
#include "training/records/record.h"
#include "view/ui/scroller.h"

namespace wardsim {

enum class CleaningReportChoice { Leave, Again, Marker, HandIn };

class CleaningReport {
 public:
  /// `replay` is of the record's strokes; without it, only what was stored shows. Both must outlive it.
  CleaningReport(const Record& record, const Result<cleaning::Tracker>& replay);

  /// Covers the whole window.
  std::optional<CleaningReportChoice> draw(Ui& ui, bool just_finished);
  void announce(std::string notice) { notice_ = std::move(notice); }

 private:
  void draw_summary(Ui& ui, Rect area) const;
  void draw_criteria(Ui& ui, Rect& rows) const;
  void draw_surfaces(Ui& ui, Rect& rows) const;
  void draw_text_record(Ui& ui, Rect& rows, const Rect& view) const;

  const Record* record_;
  const Result<cleaning::Tracker>* replay_;
  std::vector<std::string> lines_;
  std::size_t tab_ = 0;
  Scroller scroller_;
  std::string notice_;
};

}  // namespace wardsim
