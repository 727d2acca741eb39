#include "view/render/scenery.h"

#include <utility>

namespace wardsim {

std::unique_ptr<const Scenery> make_scenery(std::shared_ptr<const Stage> stage, const Progress& progress,
                                            interior::Finish finish, const ArtCache& cache) {
  auto scenery = std::make_unique<Scenery>();
  const interior::Daytime daytime = stage->is_night ? interior::Daytime::Night : interior::Daytime::Day;
  // First, as it takes twice its size to read, and the scene that this one replaces is still in memory.
  scenery->people = people::make_people_art(stage->cast, progress, cache);
  scenery->items = items::make_item_art(cache);
  scenery->ward = interior::make_ward_art(stage->ward, daytime, progress, cache, finish);
  scenery->props = items::make_prop_art(stage->ward);
  scenery->stage = std::move(stage);
  return scenery;
}

}  // namespace wardsim
