// How much of one stay each part of a visit takes up.
#pragma once

#include <span>
#include <vector>

#include "sim/care/corridor_time.h"
#include "sim/care/visit_plan.h"

namespace wardsim {

/// The pace that a short stay may ask for.
constexpr float kBriskMps = 1.6f;

/// One way to clean the hands, and the time that it takes inside the room, walking included.
struct Way {
  HygienePlan plan;
  float takes_s = 0;
};

float quickest_s(const std::vector<Way>& ways);

struct StayClock {
  StayClock(const Stage& of_stage, const CareSite& at_site, const Appointment& of_visit,
            const CorridorTime& outside)
      : stage(of_stage),
        site(at_site),
        visit(of_visit),
        threshold(at_site.threshold(of_visit.room)),
        corridor(outside) {}

  float stay_s() const { return static_cast<float>(visit.exit_s - visit.enter_s); }
  float least_s(ActivityId activity) const { return stage.activities[activity].least_s; }
  float brisk_s(Vec2 from, Vec2 to) const { return site.walk_s(from, to, kBriskMps); }
  float from_door_s(Vec2 to) const { return brisk_s(threshold.door.span.middle(), to); }

  /// From the door until ready at `place`: the dispenser inside, then the one outside if there is time for
  /// it.
  std::vector<Way> rubs_in(Vec2 place) const;
  /// From `place` to the door, likewise.
  std::vector<Way> rubs_out(Vec2 place) const;
  float preparation_s(const Preparation& preparation) const;
  /// From the start of the first task to the end of the last, with the walks between.
  float tasks_s(std::span<const Task> tasks) const;
  /// What going by the door to put a gown on, and again to take it off, adds.
  float gown_s(Vec2 place) const;

  const Stage& stage;
  const CareSite& site;
  const Appointment& visit;
  const Threshold& threshold;
  CorridorTime corridor;
};

}  // namespace wardsim
