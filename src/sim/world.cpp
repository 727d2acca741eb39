#include "sim/world.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "sim/care/nearby.h"
#include "sim/director/director.h"
#include "sim/happenings.h"
#include "sim/hygiene/rules.h"
#include "sim/portrayal.h"
#include "sim/visitors/visitors.h"

namespace wardsim {
namespace {

/// The world runs this long before its period, and is planned this far past it.
constexpr double kRunUpS = 600;
constexpr double kRunOnS = 120;

}  // namespace

struct World::Parts {
  Parts(std::shared_ptr<const Stage> shared_stage, std::uint64_t seed, const Period& played)
      : stage(std::move(shared_stage)),
        period(played),
        schedule(make_schedule(*stage, seed, {period.start_s, period.end_s + kRunOnS})),
        roster(make_roster(*stage, schedule, seed)),
        crowd(stage->ward.floor, stage->ward.graph),
        site(stage->ward, crowd),
        bookings(stage->ward),
        itineraries(*stage, site, bookings),
        rota(*stage, site, schedule, seed, period.start_s, bookings, journal),
        visitors(*stage, crowd, schedule, seed, period, roster),
        is_up([this](ZoneId zone) { return visitors.is_up(zone); }),
        meetings(stage->ward.zones.size()),
        nearby_random(seed, "nearby"),
        announced(rota.size()),
        now(to_ticks(period.start_s - kRunUpS)) {
    now = std::min(now, visitors.wakes() - 1);
    if (const Scenario& scenario = stage->scenario;
        !scenario.direction.objectives.empty() && heeds_observer(scenario))
      director.emplace(scenario.direction, seed, period);
    for (const WorkerId worker : schedule.people.ids())
      staff.add({worker, schedule.people[worker], Random(seed, "staff", worker.index())});
    for (std::size_t visit = 0; visit < rota.size(); ++visit) {
      staff[rota[visit].appointment.worker].assign(visit);
      now = std::min(now, to_ticks(rota[visit].appointment.enter_s - kRunUpS / 3));
    }
  }

  Shift shift() {
    return {*stage, site,    schedule.people, staff, rota,     itineraries,
            crowd,  journal, meetings,        is_up, observer, now};
  }

  void add_visits(const Shift& shift) {
    if (director) director->direct(shift, observer_goal);
    if (stage->scenario.life.nearby && heeds_observer(stage->scenario) && observer &&
        now % kTicksPerSecond == 0 && shift.now_s() < period.end_s) {
      bring_visit_near(shift, crowd.position(*observer), nearby_random);
      if (observer_goal) bring_visit_near(shift, *observer_goal, nearby_random);
    }
    for (; announced < rota.size(); ++announced) {
      const Appointment& visit = rota[announced].appointment;
      visitors.expect(visit.room, {visit.enter_s, visit.exit_s});
    }
  }

  std::vector<Pedestrian> staff_on_foot() const {
    std::vector<Pedestrian> all;
    for (std::size_t i = 0; i < staff.size(); ++i)
      if (const StaffMember& member = staff[WorkerId(i)]; member.walker())
        all.push_back({agent_of(*stage, WorkerId(i)), *member.walker(), member.destination()});
    return all;
  }

  /// By ascending id.
  std::vector<Pedestrian> on_foot() const {
    std::vector<Pedestrian> all = staff_on_foot();
    std::ranges::copy(visitors.pedestrians(), std::back_inserter(all));
    std::ranges::sort(all, {}, &Pedestrian::agent);
    return all;
  }

  Placement placement_of(const Pedestrian& person) const {
    if (!is_staff(roster[person.agent].role)) return crowd.placement(person.walker);
    return staff[WorkerId(person.agent.index() - stage->ward.zones.size())].placement(crowd);
  }

  std::shared_ptr<const Stage> stage;
  Period period;
  Schedule schedule;
  Roster roster;
  Crowd crowd;
  CareSite site;
  Bookings bookings;
  Itineraries itineraries;
  Journal journal;
  Rota rota;
  Visitors visitors;
  std::function<bool(ZoneId)> is_up;
  Table<WorkerId, StaffMember> staff;
  Table<ZoneId, Meeting> meetings;
  std::optional<Director> director;
  Random nearby_random;
  std::size_t announced;  ///< The visits that visitors know of.
  Tick now = 0;
  std::optional<WalkerId> observer;
  std::optional<Vec2> observer_goal;  ///< While the crowd walks them.
};

World::World(std::shared_ptr<const Stage> stage, std::uint64_t seed, const Period& period)
    : parts_(std::make_unique<Parts>(std::move(stage), seed, period)) {
  run_until(to_ticks(period.start_s));
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::step() {
  ++parts_->now;
  const Shift shift = parts_->shift();
  parts_->add_visits(shift);
  for (StaffMember& member : parts_->staff) member.decide(shift);
  if (parts_->now >= parts_->visitors.wakes()) parts_->visitors.decide(parts_->now, parts_->staff_on_foot());
  parts_->crowd.step();
  for (StaffMember& member : parts_->staff) member.act(shift);
}

void World::run_until(Tick time) {
  while (parts_->now < time) {
    parts_->now = std::min(next_activity(), time) - 1;
    step();
  }
}

Tick World::now() const { return parts_->now; }

Tick World::next_activity() const {
  Tick next = parts_->visitors.wakes();
  if (parts_->director) next = std::min(next, parts_->director->wakes(parts_->now).value_or(kNever));
  for (const StaffMember& member : parts_->staff) next = std::min(next, member.wakes());
  return std::max(next, parts_->now + 1);
}

bool World::finished() const { return next_activity() == kNever; }

void World::place_observer(const Placement& placement) {
  if (parts_->observer_goal) dismiss_observer();
  if (!parts_->observer) parts_->observer = parts_->crowd.add_driven(placement);
  parts_->crowd.drive(*parts_->observer, placement);
}

bool World::lead_observer(const Goal& goal) {
  if (!parts_->observer_goal) {
    const Placement placement = parts_->crowd.placement(*parts_->observer);
    dismiss_observer();
    parts_->observer = parts_->crowd.add(placement);
  }
  parts_->observer_goal = goal.position;
  return parts_->crowd.walk_to(*parts_->observer, goal);
}

void World::dismiss_observer() {
  if (parts_->observer) parts_->crowd.remove(*std::exchange(parts_->observer, std::nullopt));
  parts_->observer_goal.reset();
}

Vec2 World::observer_position() const { return parts_->crowd.placement(*parts_->observer).position; }

Snapshot World::snapshot() const {
  Snapshot snapshot = portray(parts_->shift(), parts_->roster);
  if (parts_->director) add_happenings(parts_->shift(), *parts_->director, snapshot);
  parts_->visitors.portray(snapshot);
  return snapshot;
}

const Roster& World::agents() const { return parts_->roster; }

std::optional<AgentId> World::find_agent(std::string_view name) const {
  const std::string wanted = folded(name);
  for (const AgentId id : parts_->roster.ids())
    if (folded(parts_->roster[id].name) == wanted) return id;
  return std::nullopt;
}

std::vector<Walking> World::walking() const {
  const Crowd& crowd = parts_->crowd;
  std::vector<Walking> all;
  for (const Pedestrian& person : parts_->on_foot())
    all.push_back({person.agent, parts_->placement_of(person), glm::length(crowd.velocity(person.walker)),
                   crowd.state(person.walker), person.destination});
  return all;
}

WalkerSketch World::sketch(AgentId agent) const {
  const std::vector<Pedestrian> people = parts_->on_foot();
  return parts_->crowd.sketch(std::ranges::find(people, agent, &Pedestrian::agent)->walker);
}

std::vector<VisitUnderWay> World::visits() const {
  using enum VisitUnderWay::Phase;
  std::vector<VisitUnderWay> all;
  for (const WorkerId worker : parts_->staff.ids()) {
    const std::optional<std::size_t> visit = parts_->staff[worker].visit();
    if (!visit || parts_->rota[*visit].appointment.looks_on) continue;
    const PlayedVisit& played = parts_->journal.visits[*visit];
    all.push_back({agent_of(*parts_->stage, worker), played.appointment.room, played.appointment.enter_s,
                   played.appointment.exit_s, played.care.size(),
                   played.left_s      ? Leaving
                   : played.entered_s ? Inside
                                      : Arriving});
  }
  return all;
}

std::optional<float> World::route_length_m(Vec2 from, Vec2 to) const {
  return parts_->crowd.route_length_m(from, to);
}

const std::vector<Viewing>& World::viewings() const { return parts_->visitors.viewings(); }

Director* World::director() { return parts_->director ? &*parts_->director : nullptr; }

std::span<const Adjustment> World::adjustments() const {
  return parts_->director ? parts_->director->adjustments() : std::span<const Adjustment>();
}

const Journal& World::journal() const { return parts_->journal; }

std::vector<Opportunity> World::opportunities(std::span<const Touch> touches) const {
  std::map<std::string_view, Role> roles;
  for (const Person& person : parts_->schedule.people) roles.emplace(person.name, person.role);
  std::vector<Opportunity> found = find_opportunities(touches, parts_->stage->scenario.rules);
  for (Opportunity& opportunity : found) opportunity.role = roles.at(opportunity.agent);
  return found;
}

}  // namespace wardsim
