#include <algorithm>

#include "base/random.h"
#include "model/layout/generator.h"
#include "model/ward/ward.h"
#include "sim/crowd/network.h"
#include "support/catch.h"

namespace wardsim {

TEST_CASE("on a vast ward, a tree of limited reach agrees with the whole tree as far as it goes") {
  using walking::Network;
  const Ward ward = require(read_ward_text(require(generate_ward(104)), "generated"));
  const Walls walls(ward.floor);
  Network partial(ward.graph);
  Network whole(ward.graph);
  REQUIRE(partial.is_vast());
  Random random(1);
  // More goals than there are trees, so that they are reused.
  for (int trial = 0; trial < 150; ++trial) {
    const Vec2 goal = ward.spots[SpotId(random.below(ward.spots.size()))].placement.position;
    const Network::Tree& near = partial.tree_to(goal, random.between(3, 40), walls);
    const Network::Tree& all = whole.tree_to(goal, walking::kNoRouteM, walls);
    std::vector<std::uint32_t> within = all.reached;
    std::erase_if(within, [&](std::uint32_t node) { return all.hops[node].cost > near.reach_m; });
    REQUIRE(within.size() < all.reached.size());
    REQUIRE(near.reached.size() == within.size());
    REQUIRE(std::ranges::all_of(
        within, [&](std::uint32_t node) { return near.hops[node].cost == all.hops[node].cost; }));
  }
}

}  // namespace wardsim
