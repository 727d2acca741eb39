#include "training/session.h"

#include <algorithm>

#include "support/catch.h"
#include "support/stages.h"
#include "training/sightings.h"

namespace wardsim {
namespace {

/// Follows the nearest visit to its end, then the next, and calls `each_tick` all the while.
template <class EachTick>
Results shadow_staff(const SessionSetup& setup, const EachTick& each_tick) {
  Session session(setup);
  while (!session.time_is_up()) {
    const std::vector<VisitUnderWay> visits = session.world().visits();
    if (std::ranges::none_of(visits,
                             [&](const VisitUnderWay& visit) { return visit.agent == session.followed(); }))
      if (const std::optional<AgentId> worker = session.nearest_visit()) session.follow(*worker);
    session.step({});
    each_tick(session);
  }
  return session.finish();
}

SessionSetup busy_session(std::uint64_t seed) {
  return require(prepare_session({.scenario = shipped_path("scenarios/classic.xml"), .seed = seed}));
}

}  // namespace

TEST_CASE("an observer who records each opportunity as it happens scores 1") {
  const SessionSetup setup = busy_session(GENERATE(1, 2, 3));
  const std::vector<Opportunity> truth = shadow_staff(setup, [](Session&) {}).truth;
  const Results results = shadow_staff(setup, [&](Session& session) {
    for (const Opportunity& o : truth)
      if (o.seen && to_ticks(o.time_s + 2) == session.world().now())
        session.submit({*session.world().find_agent(o.agent), o.moments, o.action, o.role});
  });
  CHECK(results.score.score == 1);
  CHECK(results.score.opportunities >= 4);
  CHECK(results.pass == PassResult::Passed);
}

TEST_CASE("a trainee who follows the map sees 6 opportunities, and always has a visit within 20 s and 20 m") {
  const std::uint64_t seed = GENERATE(range(1, 9));
  CAPTURE(seed);
  const SessionSetup setup = require(prepare_session({.seed = seed}));
  const Ward& ward = setup.stage->ward;
  std::vector<std::pair<double, Vec2>> trail;
  std::vector<PlayedVisit> visits;
  const Results results = shadow_staff(setup, [&](Session& session) {
    if (session.world().now() % kTicksPerSecond != 0) return;
    trail.emplace_back(session.snapshot().time_s, to_plan(session.gaze().eye));
    visits = session.world().journal().visits;
  });
  CHECK(results.score.opportunities >= 6);

  int lulls_s = 0;
  for (const std::pair<double, Vec2>& sample : trail) {
    const auto is_at_hand = [&](const PlayedVisit& visit) {
      const Room& room = ward.rooms[visit.appointment.room];
      return room.use == RoomUse::Patient && visit.entered_s >= sample.first &&
             visit.entered_s <= sample.first + 20 &&
             glm::distance(ward.doorways[*room.door].span.middle(), sample.second) <= 20;
    };
    lulls_s += sample.first + 21 < setup.period.end_s && std::ranges::none_of(visits, is_at_hand) ? 1 : 0;
  }
  CHECK(lulls_s == 0);
}

TEST_CASE("an observer who submits every few seconds scores under 0.2") {
  const Results results = shadow_staff(busy_session(1), [](Session& session) {
    if (session.world().now() % (4 * kTicksPerSecond) == 0 && session.watched())
      session.submit({*session.watched(), {Moment::AfterPatient}, HygieneAction::Rub});
  });
  CHECK(results.score.false_entries > 50);
  CHECK(results.score.score < 0.2);
}

TEST_CASE("following a worker shows every opportunity of every activity, and does not hold them up") {
  const std::string activity = GENERATE("pulse", "handshake", "injection", "typing");
  const auto [room, compliance] = GENERATE(table<std::string, int>({{"RCP.4031", 1}, {"RCP.4104", 0}}));
  const auto stage =
      stage_of(visit_rows("n1", room, 100, 190),
               fmt::format("<hygiene entry='{0}' exit='{0}'/><care><activity id='{1}'/></care>", compliance,
                           activity));
  CAPTURE(activity, room);
  std::optional<double> left_s;
  const Results results =
      shadow_staff({stage, 1, {70, 240}}, [&](Session& s) { left_s = s.world().journal().visits[0].left_s; });
  CHECK(results.score.missed == (activity == "typing" ? 1 : 2));
  CHECK(results.score.unseen == 0);
  CHECK(left_s.value_or(0) == Approx(190).margin(3));
}

TEST_CASE("a trainee who looks away is not blamed, and cannot pass") {
  Session session({stage_of(visit_rows("n1", "RCP.4045", 100, 140)), 1, {70, 200}});
  while (!session.time_is_up()) session.step({.tilt_rad = 1});
  session.submit({*session.world().find_agent("n1"), {Moment::BeforePatient}});
  session.undo();
  const Results results = session.finish();
  CHECK(results.score.unseen > 0);
  CHECK_FALSE(results.score.score);
  CHECK(results.pass == PassResult::TooFewOpportunities);
}

TEST_CASE("a trainee who stands where a worker must go is eased aside") {
  const auto stage = stage_of(visit_rows("n1", "RCP.4045", 100, 140));
  Session session({stage, 1, {60, 200}});
  const Vec2 chart =
      stage->ward.spots[stage->ward.rooms[*stage->find_room("RCP.4045")].spots.front()].placement.position;
  while (glm::distance(to_plan(session.gaze().eye), chart) > 0.1f && !session.time_is_up())
    session.step({{0.5, 0}, heading_of(chart - to_plan(session.gaze().eye)) - session.gaze().heading_rad});
  REQUIRE(session.snapshot().time_s < 70);
  while (!session.time_is_up()) session.step({});
  CHECK(session.world().journal().visits[0].left_s.value_or(0) == Approx(140).margin(5));
}

TEST_CASE("hands are seen within 6 m and 45 degrees, at the touch and for half of the 10 s before") {
  const Obstacles open_floor(Ward{});
  const auto sees = [&](float distance_m, float degrees) {
    const Vec3 hand = to_world(direction_of(glm::radians(degrees)) * distance_m, 1);
    return can_see_hands(open_floor, {{0, 1, 0}}, {hand, hand});
  };
  CHECK(sees(5.9f, 44));
  CHECK_FALSE(sees(6.1f, 0));
  CHECK_FALSE(sees(2, -46));

  Sightings sightings(1);
  for (Tick tick = 1000; tick <= 1150; ++tick) sightings.add(AgentId(0), tick);
  CHECK(sightings.witnessed(AgentId(0), 1150));
  CHECK_FALSE(sightings.witnessed(AgentId(0), 1149));
  CHECK_FALSE(sightings.witnessed(AgentId(0), 1151));
}

TEST_CASE("with no start given, a session opens on the busy stretch; again plays the next day") {
  const Scratch scratch;
  std::string log = visit_rows("n1", "RCP.4045", 100, 140) + visit_rows("n1", "RCP.4045", 9000, 9040);
  for (int i = 0; i < 4; ++i)
    log += visit_rows(fmt::format("d{}", i), "RCP.4082", 5000 + 60 * i, 5030 + 60 * i);
  const Period period = require(prepare_session({.log = scratch.write("log.csv", log)})).period;
  CHECK(period.start_s == Approx(5000).margin(60));
  CHECK(period.end_s == period.start_s + 300);

  const SessionOptions options{.log = shipped_path("sensorlogs/day-14.csv")};
  CHECK(next_session(options, require(prepare_session(options))).log->filename() == "day-01.csv");
}

}  // namespace wardsim
