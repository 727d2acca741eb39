// A recording as snapshots again, played by today's clips and cast.
#pragma once

#include <optional>
#include <vector>

#include "model/scenario/stage.h"
#include "training/gaze.h"
#include "training/replay/recording.h"

namespace wardsim {

/// Where a name has gone, it shows what it can: someone whose clip or posture has gone stands idle, and an
/// item whose kind has gone is left out. The recording must outlive it.
class Playback {
 public:
  Playback(const Recording& recording, const Stage& stage);

  /// Without sounds.
  Snapshot snapshot(replay::Frame frame) const;
  /// The trainee's.
  Gaze gaze(replay::Frame frame) const;

 private:
  /// What one of Recording::names stands for today.
  struct Meaning {
    std::optional<ClipId> clip;
    bool clip_is_lying = false;
    std::optional<FixtureKindId> fixture_kind;
    std::optional<Posture> posture;
    std::optional<ItemKind> item_kind;
  };

  const Meaning& meaning(const replay::Track& track, replay::Field field, replay::Frame frame) const;
  Figure figure(AgentId id, replay::Frame frame) const;
  std::optional<Action> action(const replay::Track& track, replay::Frame frame, Posture posture) const;

  const Recording* recording_;
  std::vector<Meaning> meanings_;
  Table<AgentId, LookId> looks_;
};

}  // namespace wardsim
