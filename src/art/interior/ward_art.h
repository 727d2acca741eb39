// Everything needed to draw a ward, as plain data.
#pragma once

#include "art/cache/cache.h"
#include "art/interior/probes.h"
#include "base/parallel.h"
#include "model/ward/ward.h"

namespace wardsim::interior {

enum class Daytime { Day, Night };

struct WardArt {
  Probes probes;
};

/// Models and lights the ward, or reads it from the cache. It may run on any thread. Throws a Refusal if the
/// palette or the font cannot be read.
WardArt make_ward_art(const Ward& ward, Daytime daytime, const Progress& progress,
                      const ArtCache& cache = ArtCache());

}  // namespace wardsim::interior
