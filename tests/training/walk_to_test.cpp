#include "support/catch.h"
#include "support/stages.h"
#include "training/session.h"

namespace wardsim {
namespace {

Session quiet_session() { return Session({stage_of(visit_rows("N1", "RCP.4104", 900, 930)), 1, {0, 600}}); }

void finish_walk(Session& session) {
  for (int tick = 0; tick < 60 * kTicksPerSecond && session.destination(); ++tick) session.step({});
}

}  // namespace

TEST_CASE("a click on any bed walks the trainee to its side, in its room, facing it") {
  Session session = quiet_session();
  const Ward& ward = session.setup().stage->ward;
  for (std::size_t i = 0; i < ward.zones.size(); i += 5) {
    const Zone& zone = ward.zones[ZoneId(i)];
    const Vec2 bed = ward.fixtures[zone.bed].placement.apply(Vec2(1.1f, 0));
    CAPTURE(zone.name);
    REQUIRE(session.walk_to(bed));
    finish_walk(session);
    const Gaze gaze = session.gaze();
    CHECK_FALSE(session.destination());
    CHECK(ward.room_at(to_plan(gaze.eye)) == zone.room);
    CHECK(glm::distance(to_plan(gaze.eye), bed) < 2);
    CHECK(std::abs(wrap_angle(heading_of(bed - to_plan(gaze.eye)) - gaze.heading_rad)) < 0.3f);
  }
}

TEST_CASE("a click off the ward is refused, and walking by hand ends a walk to a place") {
  Session session = quiet_session();
  CHECK_FALSE(session.walk_to({-500, -500}));
  const Ward& ward = session.setup().stage->ward;
  REQUIRE(session.walk_to(ward.doorways[DoorwayId(3)].span.middle()));
  session.step({});
  CHECK(session.destination());
  session.step({.walk = {1, 0}});
  CHECK_FALSE(session.destination());
}

}  // namespace wardsim
