// How a performance shows in a snapshot, whether it is a worker's or a visitor's.
#pragma once

#include <optional>
#include <string>

#include "model/scenario/stage.h"
#include "sim/care/performance.h"
#include "sim/snapshot.h"

namespace wardsim {

/// The stage and the snapshot must outlive it.
class Depiction {
 public:
  Depiction(const Stage& stage, Tick now, Snapshot& snapshot)
      : stage_(&stage), now_(now), snapshot_(&snapshot) {}

  /// Null for someone who is not on the ward. Adding a figure ends it.
  Figure* figure_of(AgentId agent) const;
  const Physique& physique_of(const Figure& figure) const { return stage_->cast.looks[figure.look].physique; }
  Vec3 head_of(const Figure& figure) const { return head_position(figure.motion, physique_of(figure)); }

  /// The clip that is playing, for someone at `placement` who uses `fixture`.
  std::optional<Action> action_of(const Performance& performance, const Placement& placement,
                                  std::optional<FixtureId> fixture) const;
  /// A patient in bed plays the twin of the performer's clip, if it has one. The performer must have an
  /// action.
  void add_twin(const Figure& performer, Figure& patient) const;

  void add_sounds(const Figure& performer, const Performance& performance) const;
  /// Nobody says two things at once: the first wins.
  void add_speech(Figure& speaker, std::string text, double start_s, float duration_s) const;
  void add_speech(Figure& speaker, const Utterance& utterance) const;

 private:
  const Stage* stage_;
  Tick now_;
  Snapshot* snapshot_;
};

}  // namespace wardsim
