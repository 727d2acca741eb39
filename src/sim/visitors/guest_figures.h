// Visitors and walking patients, as the view is told of them.
#pragma once

#include "sim/care/depiction.h"
#include "sim/visitors/guest.h"
#include "sim/visitors/stroller.h"

namespace wardsim::visiting {

/// Adds to a snapshot that begins with the patients. Add every figure first, by ascending id, then the talk.
class GuestPortrait {
 public:
  GuestPortrait(const Stage& stage, const Crowd& crowd, Tick now, Snapshot& snapshot)
      : stage_(&stage), crowd_(&crowd), now_(now), snapshot_(&snapshot), depiction_(stage, now, snapshot) {}

  void add_visitor(const Guest& guest, LookId look);
  /// Takes the patient's figure out of bed, and lowers the rail on that side.
  void add_stroller(const Stroller& stroller);
  void add_talk(const Guest& guest);

 private:
  MotionInput motion_of(const Guest& guest) const;

  const Stage* stage_;
  const Crowd* crowd_;
  Tick now_;
  Snapshot* snapshot_;
  Depiction depiction_;
};

}  // namespace wardsim::visiting
