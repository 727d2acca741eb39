// Clipper, which counts in whole numbers, at work on regions in metres.
#pragma once

#include <polyclipping/clipper.hpp>

#include "model/floor/region.h"

namespace wardsim {

/// Every corner that goes in or comes out is rounded to it.
class ClipGrid {
 public:
  constexpr explicit ClipGrid(float steps_per_m) : steps_per_m_(steps_per_m) {}

  ClipperLib::Paths to_paths(const Rings& region) const;
  Polygon to_ring(const ClipperLib::Path& path) const;
  Rings to_rings(const ClipperLib::Paths& paths) const;

  Rings combined(ClipperLib::ClipType how, const Rings& first, const Rings& second) const;
  /// A corner stays sharp unless it would then reach further than `mitre_limit` times the distance.
  ClipperLib::Paths offset(const Rings& region, float by_m, double mitre_limit) const;

 private:
  float steps_per_m_;
};

}  // namespace wardsim
