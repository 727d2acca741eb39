// Everything needed to draw a ward, as plain data.
#pragma once

#include <array>
#include <cstdint>

#include "art/cache/cache.h"
#include "art/interior/palette.h"
#include "art/interior/prints/patterns.h"
#include "art/interior/probes.h"
#include "art/interior/room_art.h"
#include "base/parallel.h"
#include "model/ward/ward.h"

namespace wardsim::interior {

/// What sets one placed room apart from the others of its type.
struct Decor {
  std::array<Vec3, kTintCount> tints{};  ///< Factors on display colours.
  std::uint32_t extras = 0;              ///< See Piece::extra.
  int first_picture = 0;
  bool sunlit = false;
};

struct WardArt {
  Daytime daytime = Daytime::Day;
  Table<RoomTypeId, RoomArt> types;
  Table<RoomId, Decor> decor;
  RoomArt wall_tops;  ///< For the view from above, in the ward's space.
  Image prints;
  Patterns patterns;
  Probes probes;  ///< Over the whole ward.
};

/// A draft has a third of the texels each way, and a third of the rays.
enum class Finish { Draft, Full };

/// Models and lights the ward, reading from the cache each room type that has not changed. It may run on any
/// thread. Throws a Refusal if the palette or the font cannot be read.
WardArt make_ward_art(const Ward& ward, Daytime daytime, const Progress& progress,
                      const ArtCache& cache = ArtCache(), Finish finish = Finish::Full);

}  // namespace wardsim::interior
