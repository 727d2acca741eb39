// The fundamental diagram, as SVG.
#pragma once

#include <span>
#include <string>

namespace wardsim {

struct SpeedAtDensity {
  float persons_per_m2 = 0;
  float speed_mps = 0;
};

/// The measured points over Weidmann's curve and a band of 20% round it.
std::string speed_density_svg(std::span<const SpeedAtDensity> measured);

}  // namespace wardsim
