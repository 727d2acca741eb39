// What is painted on the equipment's skin: disinfectant as it dries, and fluorescent gel afterwards.
#pragma once

#include <cstdint>
#include <map>

#include "art/equipment/equipment_art.h"
#include "sim/cleaning/tracker.h"

namespace wardsim {

/// It dries by the tracker's rule, but lies on every part of the equipment and not only on components.
class Wetness {
 public:
  /// `art` must outlive it.
  Wetness(const equipment::EquipmentArt& art, const cleaning::Disinfectant& disinfectant)
      : art_(&art), disinfectant_(disinfectant) {}

  /// The tool's patch has moved evenly from one hit to the other in the `dwell_s` up to `time_s`.
  void sweep(const cleaning::Hit& from, const cleaning::Hit& to, float radius_m, double time_s,
             float dwell_s);
  /// Returns whether there was anything to paint.
  bool paint(double time_s, interior::Image& skin);

 private:
  struct Damp {
    cleaning::Dab dab;
    float depth = 0;  ///< Less than 1 at the edge of a stroke.
  };

  const equipment::EquipmentArt* art_;
  cleaning::Disinfectant disinfectant_;
  std::map<std::uint32_t, Damp> damp_;  ///< By pixel.
};

/// Gel that is left is bright, and surface that was never wetted is faint.
void paint_gel(const cleaning::Tracker& tracker, const equipment::EquipmentArt& art, interior::Image& skin);

}  // namespace wardsim
