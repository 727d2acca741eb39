// Plays a floor and its people to the end, under audit.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "crowd_scenes/audit.h"
#include "sim/crowd/crowd_run.h"

namespace wardsim {

struct Trial {
  Floor floor;
  std::vector<CrowdMember> people;
};

struct TrialResult {
  Audit audit;
  std::vector<double> arrivals_s;  ///< By person; infinite for those who never arrived.

  /// Infinite unless everyone arrived.
  double last_s() const;
  /// Persons a second, between the first and the last tenth of the arrivals.
  double flow() const;
};

/// `each_tick` sees the run after every step.
TrialResult play(const Trial& trial, double limit_s,
                 const std::function<void(const CrowdRun&)>& each_tick = {});

/// In the text's own coordinates.
Floor floor_of(std::string_view wkt);

/// Adds `count` people like `model` at random free places in the box.
void scatter(Trial& trial, const Bounds& box, int count, const CrowdMember& model, Random& random);

}  // namespace wardsim
