// Visitors and walking patients among the staff.
#include <algorithm>
#include <map>
#include <set>

#include "sim/visitors/visitors.h"
#include "sim/world.h"
#include "support/catch.h"
#include "support/stages.h"

namespace wardsim {
namespace {

constexpr Period kForenoon{3 * 3600, 3.5 * 3600};

/// A day's log with nothing added but these visitors.
std::shared_ptr<const Stage> logged_day_with(std::string_view visitors) {
  const Scratch scratch;
  const auto file = scratch.write("s.xml", fmt::format("<scenario version='1'>{}</scenario>", visitors));
  return require(load_stage(require(read_scenario(file)), shipped_path("sensorlogs/day-01.csv")));
}

template <class Look>
void each_second(World& world, double until_s, const Look& look) {
  for (; world.now() < to_ticks(until_s); world.run_until(world.now() + kTicksPerSecond))
    look(world.snapshot());
}

bool has_visitor(const Snapshot& snapshot) {
  return std::ranges::count(snapshot.figures, Role::Visitor, &Figure::role) > 0;
}

}  // namespace

TEST_CASE("the default scenario has visitors, and the classic one has none") {
  CHECK(has_visitor(World(shipped_stage("default", "day-01"), 1, kForenoon).snapshot()));
  const World classic(shipped_stage("classic", "day-01"), 1, kForenoon);
  CHECK(std::ranges::count(classic.agents(), Role::Visitor, &Agent::role) == 0);
}

TEST_CASE("visitors come in visiting hours only") {
  // Second 0 is 07:00.
  World world(logged_day_with("<visitors per-bed='0.5' hours='7.5 8'/>"), 1, {1500, 4500});
  std::vector<double> seen_s;
  each_second(world, 4500, [&](const Snapshot& snapshot) {
    if (has_visitor(snapshot)) seen_s.push_back(snapshot.time_s);
  });
  REQUIRE_FALSE(seen_s.empty());
  CHECK(seen_s.front() >= 1800);
  CHECK(seen_s.back() < 3600 + 240);
}

TEST_CASE("visitors favour their own patient, sit, talk and rub, and give no opportunity") {
  const auto stage = logged_day_with("<visitors per-bed='0.6' family='1 3' rub-share='0.5'/>");
  World world(stage, 2, kForenoon);
  std::set<AgentId> sat;
  std::set<AgentId> rubbed;
  std::set<Role> spoke;
  each_second(world, kForenoon.end_s, [&](const Snapshot& snapshot) {
    for (const Figure& figure : snapshot.figures) {
      if (figure.role != Role::Visitor) continue;
      if (figure.motion.posture == Posture::Sitting) sat.insert(figure.id);
      if (figure.motion.action && stage->clips[figure.motion.action->clip].name == "rub")
        rubbed.insert(figure.id);
    }
    for (const Speech& speech : snapshot.speech) spoke.insert(speech.role);
  });
  CHECK(sat.size() >= 3);
  CHECK(rubbed.size() >= 3);
  CHECK(spoke.contains(Role::Visitor));
  for (const Touch& touch : world.journal().touches) REQUIRE_FALSE(touch.agent.starts_with("visitor"));

  std::map<AgentId, std::set<PointId>> bedsides;
  std::map<bool, double> total_s;
  for (const Viewing& stay : world.viewings()) {
    const bool at_bedside = stage->ward.points[stay.point].appeal.pastime == Pastime::Bedside;
    if (at_bedside) bedsides[stay.agent].insert(stay.point);
    total_s[at_bedside] += stay.leave_s.value_or(kForenoon.end_s) - stay.arrive_s;
  }
  for (const auto& [agent, points] : bedsides) CHECK(points.size() == 1);
  CHECK(total_s[false] > 0);
  CHECK(total_s[true] > 4 * total_s[false]);
}

TEST_CASE("visitors and walking patients change no care, make nobody late, and hold no spot in use") {
  const auto stage =
      logged_day_with("<visitors per-bed='1.5' family='1 3'><patients walk-share='0.5'/></visitors>");
  World busy(stage, 3, kForenoon);
  int blocked = 0;
  for (; busy.now() < to_ticks(kForenoon.end_s); busy.run_until(busy.now() + kTicksPerSecond))
    for (const std::vector<Walking> all = busy.walking(); const Walking& worker : all) {
      if (!is_staff(busy.agents()[worker.agent].role) || !worker.heading_for) continue;
      const Vec2 spot = worker.heading_for->position;
      blocked += std::ranges::count_if(all, [&](const Walking& other) {
        return !is_staff(busy.agents()[other.agent].role) && other.state == WalkState::Standing &&
               glm::distance(other.placement.position, spot) < 2 * kBodyRadiusM &&
               glm::distance(worker.placement.position, spot) < 2;
      });
    }
  CHECK(blocked == 0);

  World quiet(logged_day_with(""), 3, kForenoon);
  quiet.run_until(busy.now());
  REQUIRE(busy.journal().visits.size() == quiet.journal().visits.size());
  double most_delay_s = 0;
  for (std::size_t i = 0; i < busy.journal().visits.size(); ++i) {
    const PlayedVisit& with = busy.journal().visits[i];
    const PlayedVisit& without = quiet.journal().visits[i];
    CHECK(with.care == without.care);
    if (with.left_s && without.left_s)
      most_delay_s =
          std::max({most_delay_s, *with.entered_s - *without.entered_s, *with.left_s - *without.left_s});
  }
  CHECK(most_delay_s < 2);
}

TEST_CASE("a patient walks with a drip stand, in walking hours, and is in bed for all care") {
  const auto stage = logged_day_with("<visitors><patients walk-share='1' hours='10 10.25'/></visitors>");
  World world(stage, 1, kForenoon);
  std::set<AgentId> walked;
  each_second(world, kForenoon.end_s, [&](const Snapshot& snapshot) {
    for (const ZoneId zone : stage->ward.zones.ids()) {
      const MotionInput& patient = snapshot.figures[zone.index()].motion;
      if (patient.posture == Posture::Lying) continue;
      REQUIRE(snapshot.time_s < kForenoon.start_s + 900 + 400);
      for (const VisitUnderWay& visit : world.visits())
        REQUIRE((visit.room != stage->ward.zones[zone].room || visit.phase != VisitUnderWay::Phase::Inside));
      if (patient.speed_mps < 0.3f) continue;
      walked.insert(agent_of(zone));
      REQUIRE(std::ranges::any_of(snapshot.items, [&](const WardItem& item) {
        return item.kind == ItemKind::DripStand &&
               glm::distance(item.placement.position, patient.placement.position) < 0.7f;
      }));
    }
  });
  CHECK(walked.size() >= 5);
}

TEST_CASE("a patient whose way back is barred is still in bed when care begins") {
  const auto stage = stage_of(visit_rows("n1", "RCP.4041", 0, 30) + visit_rows("n1", "RCP.4041", 1500, 1560),
                              "<visitors><patients walk-share='1'/></visitors>");
  const Room& room = stage->ward.rooms[*stage->find_room("RCP.4041")];
  const AgentId patient = agent_of(room.zones.front());
  World world(stage, 1, {60, 1600});
  const auto motion = [&] { return world.snapshot().find(patient)->motion; };
  const auto run_while = [&](const auto& holds) {
    while (world.now() < to_ticks(1400) && holds()) world.run_until(world.now() + kTicksPerSecond);
  };
  run_while([&] { return motion().posture == Posture::Lying; });
  const Placement bedside = motion().placement;
  run_while([&] { return glm::distance(motion().placement.position, bedside.position) < 3; });
  world.place_observer(bedside);
  world.run_until(to_ticks(1480));
  CHECK(motion().posture == Posture::Standing);
  world.run_until(to_ticks(1500));
  CHECK(motion().posture == Posture::Lying);
}

}  // namespace wardsim
