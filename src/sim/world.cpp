#include "sim/world.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "sim/hygiene/rules.h"
#include "sim/portrayal.h"

namespace wardsim {
namespace {

/// Visits this near the period are played too: they decide who is at the station, and who is on their way.
constexpr double kRunUpS = 600;

std::vector<std::size_t> visits_around(const SensorLog& log, const Period& period) {
  std::vector<std::size_t> visits;
  for (std::size_t i = 0; i < log.visits.size(); ++i)
    if (log.visits[i].exit_s >= period.start_s - kRunUpS && log.visits[i].enter_s <= period.end_s + kRunUpS)
      visits.push_back(i);
  return visits;
}

}  // namespace

struct World::Parts {
  Parts(std::shared_ptr<const Stage> shared_stage, std::uint64_t seed, const Period& period)
      : stage(std::move(shared_stage)),
        roster(make_roster(*stage, seed)),
        crowd(stage->ward.floor, stage->ward.graph),
        site(stage->ward, crowd),
        bookings(stage->ward),
        itineraries(*stage, site, bookings),
        plans(plan_visits(*stage, site, visits_around(stage->log, period), seed, bookings)) {
    for (const WorkerId worker : stage->log.workers.ids())
      staff.add({worker, Random(seed, "staff", worker.index())});
    now = to_ticks(period.start_s);
    for (std::size_t i = 0; i < plans.size(); ++i) {
      staff[stage->log.visits[plans[i].visit].worker].assign(i);
      journal.visits.push_back({.visit = plans[i].visit, .care = plans[i].care});
      now = std::min(now, to_ticks(plans[i].call_s - kRunUpS));
    }
  }

  Shift shift() { return {*stage, site, plans, itineraries, crowd, journal, now}; }

  const StaffMember& member(AgentId agent) const {
    return staff[WorkerId(agent.index() - stage->ward.zones.size())];
  }

  std::shared_ptr<const Stage> stage;
  Roster roster;
  Crowd crowd;
  Site site;
  Bookings bookings;
  Itineraries itineraries;
  std::vector<VisitPlan> plans;
  Table<WorkerId, StaffMember> staff;
  Journal journal;
  Tick now = 0;
  std::optional<WalkerId> observer;
  bool observer_is_led = false;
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
  for (StaffMember& member : parts_->staff) member.decide(shift);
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
  Tick next = kNever;
  for (const StaffMember& member : parts_->staff) next = std::min(next, member.wakes());
  return std::max(next, parts_->now + 1);
}

bool World::finished() const { return next_activity() == kNever; }

void World::place_observer(const Placement& placement) {
  if (parts_->observer_is_led) dismiss_observer();
  if (!parts_->observer) parts_->observer = parts_->crowd.add_driven(placement);
  parts_->crowd.drive(*parts_->observer, placement);
}

bool World::lead_observer(const Goal& goal) {
  if (!parts_->observer_is_led) {
    const Placement placement = parts_->crowd.placement(*parts_->observer);
    dismiss_observer();
    parts_->observer = parts_->crowd.add(placement);
    parts_->observer_is_led = true;
  }
  return parts_->crowd.walk_to(*parts_->observer, goal);
}

void World::dismiss_observer() {
  if (parts_->observer) parts_->crowd.remove(*std::exchange(parts_->observer, std::nullopt));
  parts_->observer_is_led = false;
}

Vec2 World::observer_position() const { return parts_->crowd.placement(*parts_->observer).position; }

Snapshot World::snapshot() const { return portray(parts_->shift(), parts_->roster, parts_->staff); }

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
  for (const WorkerId worker : parts_->staff.ids()) {
    const StaffMember& member = parts_->staff[worker];
    if (const std::optional<WalkerId> walker = member.walker())
      all.push_back({agent_of(*parts_->stage, worker), crowd.placement(*walker),
                     glm::length(crowd.velocity(*walker)), crowd.state(*walker), member.destination()});
  }
  return all;
}

WalkerSketch World::sketch(AgentId agent) const {
  return parts_->crowd.sketch(*parts_->member(agent).walker());
}

std::vector<VisitUnderWay> World::visits() const {
  using enum VisitUnderWay::Phase;
  std::vector<VisitUnderWay> all;
  for (const WorkerId worker : parts_->staff.ids()) {
    const std::optional<std::size_t> visit = parts_->staff[worker].visit();
    if (!visit) continue;
    const PlayedVisit& played = parts_->journal.visits[*visit];
    all.push_back({agent_of(*parts_->stage, worker), parts_->plans[*visit].room,
                   played.left_s      ? Leaving
                   : played.entered_s ? Inside
                                      : Arriving});
  }
  return all;
}

std::optional<float> World::route_length_m(Vec2 from, Vec2 to) const {
  return parts_->crowd.route_length_m(from, to);
}

const Journal& World::journal() const { return parts_->journal; }

std::vector<Opportunity> World::opportunities() const {
  return judge(*parts_->stage, parts_->journal.touches);
}

std::vector<Opportunity> judge(const Stage& stage, std::span<const Touch> touches) {
  std::map<std::string_view, Role> roles;
  for (const Worker& worker : stage.log.workers) roles.emplace(worker.name, worker.role);
  std::vector<Opportunity> found =
      find_opportunities(touches, stage.scenario.rules == RuleSet::Who ? Rules::Who : Rules::InOut);
  for (Opportunity& opportunity : found) opportunity.role = roles.at(opportunity.agent);
  return found;
}

}  // namespace wardsim
