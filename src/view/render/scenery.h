// A stage and all the art that shows it.
#pragma once

#include <memory>

#include "art/interior/ward_art.h"
#include "art/items/prop_art.h"
#include "art/people/people_art.h"
#include "base/parallel.h"
#include "model/scenario/stage.h"

namespace wardsim {

struct Scenery {
  std::shared_ptr<const Stage> stage;
  interior::WardArt ward;
  items::ItemArt items;
  std::vector<items::PropArt> props;
  people::PeopleArt people;
};

/// Makes the art, or reads it from the cache. It may run on any thread, and may throw a Refusal.
std::unique_ptr<const Scenery> make_scenery(std::shared_ptr<const Stage> stage, const Progress& progress,
                                            interior::Finish finish = interior::Finish::Full,
                                            const ArtCache& cache = ArtCache());

}  // namespace wardsim
