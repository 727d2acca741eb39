// A scenario's <life>: the staff and the visits that it adds to the log.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/scenario/terms.h"
#include "model/ward/item.h"

namespace wardsim {

/// People whom the log does not know: a round that goes from room to room, or a post at the station.
struct Presence {
  std::string name;
  Role role = Role::Other;
  int people = 1;  ///< On a round the first gives the care, and the others look on.
  std::vector<Hours> hours;
  std::vector<Reference> care;  ///< One of these in each room; none for a post.
  std::optional<ItemKind> pushes;
  double pause_s = 0;  ///< Between rooms, beyond what the walk takes.
};

struct Life {
  /// At 1, visits are added until one begins every 20 s; at 2, every 10 s.
  double busyness = 0;
  /// Visits are also added as the world runs, so that one always begins within 20 s and 20 m of the trainee.
  bool nearby = false;
  std::vector<Presence> presences;
};

/// Over what the scenario inherits.
void read_life(const XmlElement& element, Life& life);

}  // namespace wardsim
