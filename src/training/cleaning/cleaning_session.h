// One trainee's cleaning of a room: the tracker, the strokes that it was fed, and their record.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "sim/cleaning/tracker.h"
#include "training/scribe.h"
#include "training/setup.h"

namespace wardsim {

/// The exercise's ward with nobody in it, for the scene to show.
Result<SessionSetup> stage_cleaning(const cleaning::Exercise& exercise);

/// It is listed in the records from its start. One that goes without finish() stays there as broken off, with
/// its strokes. A record that cannot be stored never stops it: see trouble().
class CleaningSession {
 public:
  /// An exercise that fixes its mode overrules `is_exam`.
  CleaningSession(std::shared_ptr<const cleaning::Exercise> exercise, const Learner& learner, bool is_exam,
                  std::filesystem::path store = records_path());
  CleaningSession(const CleaningSession&) = delete;
  CleaningSession& operator=(const CleaningSession&) = delete;
  ~CleaningSession();

  /// Every frame or tick, with the seconds since the start. The tracker gets just what is recorded, so that a
  /// replay scores the same.
  void feed(const cleaning::ToolPose& pose);

  const cleaning::Tracker& tracker() const { return tracker_; }
  bool is_exam() const { return is_exam_; }
  /// It takes no more poses.
  bool is_out_of_time() const { return tracker_.time_s() >= limit_s(); }

  /// Ends the session. The record is whole even if it could not be stored, and a second call tries again.
  Record finish();
  /// Why the last attempt to store failed, if it did.
  const std::optional<Diagnostic>& trouble() const { return trouble_; }

 private:
  double limit_s() const;
  void record(const cleaning::ToolPose& pose);
  Result<std::string> recording() const;
  void save_strokes();

  bool is_exam_;
  cleaning::Tracker tracker_;
  std::vector<cleaning::ToolPose> strokes_;
  double saved_s_ = 0;
  std::size_t saved_strokes_ = 0;
  LiveRecord live_;
  std::optional<Diagnostic> trouble_;
};

/// These need a record that was loaded with its recording, which holds the exercise as it was played.
Result<std::string> recorded_strokes_csv(const Record& record);
Result<cleaning::Tracker> replay_cleaning(const Record& record);

}  // namespace wardsim
