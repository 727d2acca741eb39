// Who someone looked like, in terms that outlast a change to the cast.
#pragma once

#include <string>

#include "model/cast/cast.h"

namespace wardsim::replay {

struct Likeness {
  std::string face;
  Physique physique;
  Srgb skin = 0;
  Srgb hair = 0;
  Srgb top = 0;

  bool operator==(const Likeness&) const = default;
};

Likeness likeness_of(const Cast& cast, LookId look);

/// The very same look if the cast still has it, or else the nearest that it has for the role.
LookId find_look(const Cast& cast, Role role, const Likeness& likeness);

}  // namespace wardsim::replay
