// How an observer did.
#pragma once

#include <string>
#include <vector>

#include "sim/hygiene/opportunity.h"
#include "training/scoring/observation.h"
#include "training/scoring/score.h"

namespace wardsim {

struct Results {
  std::vector<Opportunity> truth;
  /// For each of `truth`, the title of the visit's care, such as "taking a pulse"; empty for a look-in.
  std::vector<std::string> care;
  std::vector<Observation> observations;
  Score score;  ///< Its grades index `truth` and `observations`.
  PassMark mark;
  PassResult pass = PassResult::BelowMark;
};

}  // namespace wardsim
