// Carts, and visits that are brought near the observer.

#include <algorithm>
#include <set>

#include "sim/world.h"
#include "support/catch.h"
#include "support/stages.h"

namespace wardsim {
namespace {

float clearance_m(const Ward& ward, Vec2 point) {
  float least_m = 100;
  for (const Segment& wall : ward.walls) least_m = std::min(least_m, distance_to(wall, point));
  return least_m;
}

}  // namespace

TEST_CASE(
    "a cart goes from door to door without a jump, clear of walls and people, and waits in the corridor") {
  const auto stage = stage_of(visit_rows("n1", "RCP.4045", 100, 170),
                              "<life><round name='cleaner' role='auxiliary' care='wipe-surfaces' "
                              "pushes='housekeeping-cart'/></life>");
  World world(stage, GENERATE(1, 2), {0, 2400});
  std::optional<Vec2> before;
  float longest_step_m = 0;
  float nearest_wall_m = 100;
  float nearest_person_m = 100;
  bool stays_outside = true;
  while (world.now() < to_ticks(2400)) {
    world.run_until(world.now() + 3);
    const Snapshot snapshot = world.snapshot();
    const auto cart = std::ranges::find(snapshot.items, ItemKind::HousekeepingCart, &WardItem::kind);
    REQUIRE(cart != snapshot.items.end());
    const Vec2 at = cart->placement.position;
    longest_step_m = std::max(longest_step_m, glm::distance(at, before.value_or(at)));
    before = at;
    nearest_wall_m = std::min(nearest_wall_m, clearance_m(stage->ward, at));
    stays_outside = stays_outside && is_open_area(stage->ward.rooms[*stage->ward.room_at(at)].use);
    for (const Walking& person : world.walking())
      nearest_person_m = std::min(nearest_person_m, glm::distance(at, person.placement.position));
  }
  CHECK(longest_step_m < 0.3f);
  CHECK(nearest_wall_m > kCartHalfWidthM);
  CHECK(nearest_person_m > kCartHalfWidthM + kBodyRadiusM);
  CHECK(stays_outside);

  std::set<RoomId> cleaned;
  for (const PlayedVisit& visit : world.journal().visits)
    if (!visit.appointment.logged && visit.left_s) {
      cleaned.insert(visit.appointment.room);
      CHECK(*visit.entered_s == Approx(visit.appointment.enter_s).margin(10));
    }
  CHECK(cleaned.size() >= 12);
  const std::vector<Opportunity> opportunities = world.opportunities();
  CHECK(std::ranges::count_if(opportunities, [](const Opportunity& each) {
          return each.agent == "cleaner" && each.moments.has(Moment::AfterSurroundings);
        }) >= 12);
}

}  // namespace wardsim
