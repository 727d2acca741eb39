// A scenario's <visitors>. docs/visitors.md gives the format.
#pragma once

#include <vector>

#include "model/scenario/terms.h"

namespace wardsim {

struct Visiting {
  /// Families that come to see a patient, for each bed and visiting hour.
  float families_per_bed = 0;
  std::vector<Hours> hours{Hours{}};
  /// Or an audience: this many people, who come from second 0 on, see every point and leave.
  int count = 0;
  /// There is no log and no staff, and the ward needs no patient room.
  bool alone = false;

  int smallest_family = 1;
  int largest_family = 1;
  float rub_share = 0.5f;  ///< Of those who come in: they use the dispenser at the entrance.

  float walker_share = 0;  ///< Of patients: those who get up for walks.
  std::vector<Hours> walking_hours{Hours{}};
};

/// Over what the scenario inherits.
void read_visiting(const XmlElement& element, Visiting& visiting);

}  // namespace wardsim
