// One run of a drill, played as a film: paused, at speed, or from any time.
#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <thread>
#include <vector>

#include "model/drill/feed.h"
#include "training/drill_report/runs.h"

namespace wardsim {

class Screening {
 public:
  /// It opens just before the danger does. `feed` may be null, and otherwise must outlive it.
  Screening(DrillTrial trial, double tracks_hz, LiveFeed* feed);

  const DrillTrial& trial() const { return trial_; }
  const Drill& drill() const { return trial_.stage->drill; }
  /// Readings come as they are measured, so there is no other time or speed to play at.
  bool is_live() const { return feed_ != nullptr; }

  /// These say where the film should be, and simulate() takes it there.
  void advance(float dt_s);
  void seek(double time_s);
  void rewind();
  /// It stops after a few hundredths of a second, and may be on any thread.
  void simulate();

  bool is_seeking() const { return seeking_; }
  bool has_ended() const { return !seeking_ && world_.finished(); }
  double wanted_s() const { return wanted_s_; }
  /// Absent until the run has been played through once, unseen.
  std::optional<double> length_s() const;

  /// At the last tick.
  const DrillSnapshot& snapshot() const { return after_; }
  std::span<const float> hazard_levels() const { return world_.hazard_levels(); }
  /// Between the last two ticks, with the beds made up.
  Snapshot scene() const;
  /// As far as it has been played.
  DrillRuns runs() const;
  /// What was wrong with the feed since the last call.
  std::vector<Diagnostic> take_notices();

 private:
  void restart();
  void step();
  void hear_feed();

  DrillTrial trial_;
  double tracks_hz_;
  LiveFeed* feed_;
  DrillWorld world_;
  DrillTracks tracks_;
  Snapshot before_;
  DrillSnapshot after_;
  double wanted_s_ = 0;
  bool seeking_ = false;
  std::vector<Diagnostic> notices_;
  std::atomic<double> length_s_ = -1;
  std::jthread rehearsal_;  ///< Last, so that it stops first.
};

}  // namespace wardsim
