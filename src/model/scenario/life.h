// A scenario's <life>: the staff and the visits that it adds to the log.
#pragma once

#include <string>
#include <vector>

#include "model/scenario/terms.h"

namespace wardsim {

/// People whom the log does not know: a round that goes from room to room, or a post at the station.
struct Presence {
  std::string name;
  Role role = Role::Other;
  int people = 1;  ///< On a round the first gives the care, and the others look on.
  std::vector<Hours> hours;
  std::vector<Reference> care;  ///< One of these in each room; none for a post.
};

struct Life {
  /// At 1, visits are added until one begins every 20 s; at 2, every 10 s.
  double busyness = 0;
  std::vector<Presence> presences;
};

/// Over what the scenario inherits.
void read_life(const XmlElement& element, Life& life);

}  // namespace wardsim
