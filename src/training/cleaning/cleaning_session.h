// One trainee's cleaning of a room: the tracker, and the strokes that it was fed.
#pragma once

#include <memory>
#include <vector>

#include "sim/cleaning/tracker.h"
#include "training/scribe.h"
#include "training/setup.h"

namespace wardsim {

/// The exercise's ward with nobody in it, for the scene to show.
Result<SessionSetup> stage_cleaning(const cleaning::Exercise& exercise);

class CleaningSession {
 public:
  CleaningSession(std::shared_ptr<const cleaning::Exercise> exercise, bool is_exam);

  /// Every frame or tick, with the seconds since the start. The pose is rounded as a strokes file would
  /// round it, so that a replay scores the same.
  void feed(const cleaning::ToolPose& pose);

  const cleaning::Tracker& tracker() const { return tracker_; }
  const std::vector<cleaning::ToolPose>& strokes() const { return strokes_; }
  bool is_exam() const { return is_exam_; }
  /// It takes no more poses.
  bool is_out_of_time() const;

  /// Puts the result and the strokes in the records, and gives the record as it was stored.
  Result<Record> keep(const Learner& learner) const;

 private:
  cleaning::Tracker tracker_;
  std::vector<cleaning::ToolPose> strokes_;
  bool is_exam_;
};

}  // namespace wardsim
