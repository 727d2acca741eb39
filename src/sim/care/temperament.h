// Decides who cleans their hands.
#pragma once

#include <vector>

#include "base/random.h"
#include "sim/care/strain.h"
#include "sim/hygiene/opportunity.h"
#include "sim/schedule/schedule.h"

namespace wardsim {

/// False for an exam, which must be the same for everyone who sits it.
bool heeds_observer(const Scenario& scenario);

/// One action answers several moments at once, so independent draws could not give each moment its own share.
/// Each draw is therefore leant on by how far its moments have fallen behind. The scenario must outlive it.
class Temperament {
 public:
  explicit Temperament(const Scenario& scenario) : scenario_(&scenario) {}

  /// Whether the hands are cleaned in each slot of moments_due(). At the door they may be from habit alone.
  std::vector<bool> decide(Role role, const Strain& strain, const std::vector<Moments>& due,
                           const Appointment& visit, Random& random);
  /// The Hawthorne effect. Returns whether it changed anything.
  bool improve_when_watched(std::vector<bool>& cleans, Random& random) const;

 private:
  bool draw(std::size_t role, double proneness, Moments due, Random& random);

  const Scenario* scenario_;
  Compliance arrears_ = even_compliance(0);  ///< Actions asked for, less actions made.
};

}  // namespace wardsim
