// Makes the recording of a session while it is played.
#pragma once

#include <string>
#include <string_view>

#include "sim/world.h"
#include "training/gaze.h"
#include "training/replay/recording.h"

namespace wardsim {

/// The stage must outlive it.
class Recorder {
 public:
  explicit Recorder(const Stage& stage);

  /// Once for each tick, the first included. `snapshot` is the world's.
  void add(const World& world, const Snapshot& snapshot, const Gaze& gaze);

  const Recording& recording() const { return recording_; }
  /// For a record to store. It may be asked at any time after the first tick.
  std::string bytes() const { return recording_bytes(recording_); }

 private:
  void add_people(const Roster& agents);
  void add_touches(const World& world, const Snapshot& snapshot);
  void add_lines(const Snapshot& snapshot);
  void add_frame(const Snapshot& snapshot, const Gaze& gaze);
  void add_figure(const Figure& figure, replay::Frame frame);
  void add_action(const Action& action, replay::Track& track, replay::Frame frame);
  float name_number(std::string_view name);

  const Stage* stage_;
  Recording recording_;
};

}  // namespace wardsim
