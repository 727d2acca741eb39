// What draws visitors to a point of interest, and from where they can enjoy it (Jun, Sung and Choi).
#pragma once

#include <array>
#include <string_view>

#include "base/geometry.h"

namespace wardsim {

class XmlElement;

/// What visitors do at a point.
enum class Pastime {
  Look,
  Bedside,  ///< Talk with the patient, from a chair if the room has one.
  Ask,      ///< At a desk.
  Buy,      ///< From a machine.
  Sit,      ///< On the fixture's own seats.
};

constexpr std::array<std::string_view, 5> kPastimeNames{"look", "bedside", "ask", "buy", "sit"};

struct Appeal {
  Placement placement;  ///< Its heading is the front, half way between the angle limits.
  float height_m = 1.5f;
  Pastime pastime = Pastime::Look;
  float popularity = 10;
  float angle_rad = kPi / 3;  ///< From one limit to the other.
  float near_m = 1;           ///< The best distance to see it from, and the least.
  float far_m = 2;
};

/// All of a <point> but its position, which a kind and a ward write differently.
Appeal read_appeal(const XmlElement& element, Vec2 position);
/// The element's `popularity`, if it has one.
float read_popularity(const XmlElement& element, float fallback);

}  // namespace wardsim
