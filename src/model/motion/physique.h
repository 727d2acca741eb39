// The build of a person: all that the skeleton needs to know of how they look.
#pragma once

namespace wardsim {

/// Everyone is modelled at this height, and scaled by their pose.
constexpr float kBindHeightM = 1.75f;

/// Clips are made for, and tested on, heights from 1.52 to 1.93 m.
struct Physique {
  float height_m = kBindHeightM;
  float male = 0;   ///< From 0 to 1.
  float heavy = 0;  ///< From 0 to 1.

  float scale() const { return height_m / kBindHeightM; }
  bool operator==(const Physique&) const = default;
};

}  // namespace wardsim
