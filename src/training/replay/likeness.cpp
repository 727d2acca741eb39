#include "training/replay/likeness.h"

#include <algorithm>
#include <cmath>

#include "base/geometry.h"

namespace wardsim::replay {
namespace {

float colour_distance(Srgb a, Srgb b) {
  const auto rgb = [](Srgb colour) { return Vec3(colour >> 16 & 255, colour >> 8 & 255, colour & 255); };
  return glm::distance(rgb(a), rgb(b)) / 255;
}

/// Sex weighs most, since a change of it is the plainest to see.
float unlikeness(const Likeness& a, const Likeness& b) {
  return 10 * std::abs(a.physique.male - b.physique.male) +
         4 * std::abs(a.physique.height_m - b.physique.height_m) +
         std::abs(a.physique.heavy - b.physique.heavy) + (a.face == b.face ? 0 : 0.5f) +
         2 * colour_distance(a.skin, b.skin) + colour_distance(a.hair, b.hair) +
         2 * colour_distance(a.top, b.top);
}

}  // namespace

Likeness likeness_of(const Cast& cast, LookId look) {
  const Look& found = cast.looks[look];
  return {cast.faces[found.face].name, found.physique, found.colours.skin, found.colours.hair,
          found.colours.top};
}

LookId find_look(const Cast& cast, Role role, const Likeness& likeness) {
  for (const LookId look : cast.looks.ids())
    if (likeness_of(cast, look) == likeness) return look;
  return std::ranges::min(cast.by_role.at(role), {},
                          [&](LookId look) { return unlikeness(likeness_of(cast, look), likeness); });
}

}  // namespace wardsim::replay
