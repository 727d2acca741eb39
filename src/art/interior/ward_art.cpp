#include "art/interior/ward_art.h"

namespace wardsim::interior {

WardArt make_ward_art(const Ward& /*ward*/, Daytime /*daytime*/, const Progress& /*progress*/,
                      const ArtCache& /*cache*/) {
  const AmbientCube even{{Vec3(0.45f), Vec3(0.45f), Vec3(0.7f), Vec3(0.3f), Vec3(0.45f), Vec3(0.45f)}};
  return {{.columns = 1, .rows = 1, .cubes = {even, even, even}}};
}

}  // namespace wardsim::interior
