// Everything needed to draw a cast, as plain data: shared parts, and which of them each look is made of.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "art/cache/cache.h"
#include "art/people/part.h"
#include "base/parallel.h"
#include "model/cast/cast.h"
#include "model/motion/pose.h"

namespace wardsim::people {

using PartId = Id<struct PartTag>;

/// The parts of one look at one detail, in or out of an isolation gown.
struct Costume {
  PartId body;  ///< At the farthest detail, the whole person.
  std::optional<PartId> head;
  std::array<std::optional<PartId>, 2> bare_hands;  ///< By Side, with as much of the arm as shows.
  std::array<std::optional<PartId>, 2> gloved_hands;
};

/// By Detail.
struct Wardrobe {
  std::array<Costume, kDetailCount> usual;
  std::array<Costume, kDetailCount> gowned;  ///< The same as `usual` for patients.
};

struct PeopleArt {
  std::vector<Part> parts;          ///< By PartId.
  std::vector<Wardrobe> wardrobes;  ///< By LookId.
  std::vector<PartId> props;        ///< By PropKind.
  PartId shadow;                    ///< See shadow_disc().

  const Part& part(PartId id) const { return parts[id.index()]; }
  PartId prop(PropKind kind) const { return props[static_cast<std::size_t>(kind)]; }
  const Costume& costume(LookId look, Detail detail, bool gowned) const {
    const Wardrobe& wardrobe = wardrobes[look.index()];
    return (gowned ? wardrobe.gowned : wardrobe.usual)[index_of(detail)];
  }

  static auto fields(auto& self) { return std::tie(self.parts, self.wardrobes, self.props, self.shadow); }
};

/// Sculpts the cast, or reads it from the cache. It may run on any thread.
PeopleArt make_people_art(const Cast& cast, const Progress& progress, const ArtCache& cache = ArtCache());

}  // namespace wardsim::people
