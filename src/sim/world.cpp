#include "sim/world.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "sim/hygiene/rules.h"
#include "sim/portrayal.h"

namespace wardsim {
namespace {

/// The world runs this long before its period, and is planned this far past it.
constexpr double kRunUpS = 600;
constexpr double kRunOnS = 120;

}  // namespace

struct World::Parts {
  Parts(std::shared_ptr<const Stage> shared_stage, std::uint64_t seed, const Period& period)
      : stage(std::move(shared_stage)),
        schedule(make_schedule(*stage, seed, {period.start_s, period.end_s + kRunOnS})),
        roster(make_roster(*stage, schedule, seed)),
        crowd(stage->ward.floor, stage->ward.graph),
        site(stage->ward, crowd),
        bookings(stage->ward),
        itineraries(*stage, site, bookings),
        plans(plan_visits(*stage, site, schedule, seed, bookings)),
        now(to_ticks(period.start_s - kRunUpS)) {
    for (const WorkerId worker : schedule.people.ids())
      staff.add({worker, Random(seed, "staff", worker.index())});
    // Only the log's own visits are needed long before: they decide who is at the station.
    std::erase_if(plans, [&](const VisitPlan& plan) {
      return plan.appointment.exit_s < period.start_s - (plan.appointment.logged ? kRunUpS : kRunUpS / 5);
    });
    for (const VisitPlan& plan : plans) {
      staff[plan.appointment.worker].assign(journal.visits.size());
      PlayedVisit& played = journal.visits.emplace_back(PlayedVisit{plan.appointment});
      for (const Task& task : plan.tasks) played.care.push_back(task.activity);
      now = std::min(now, to_ticks(plan.appointment.enter_s - kRunUpS / 3));
    }
  }

  Shift shift() { return {*stage, site, schedule.people, plans, itineraries, crowd, journal, observer, now}; }

  const StaffMember& member(AgentId agent) const {
    return staff[WorkerId(agent.index() - stage->ward.zones.size())];
  }

  std::shared_ptr<const Stage> stage;
  Schedule schedule;
  Roster roster;
  Crowd crowd;
  CareSite site;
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
    if (!visit || parts_->plans[*visit].appointment.looks_on) continue;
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

const Journal& World::journal() const { return parts_->journal; }

std::vector<Opportunity> World::opportunities(std::span<const Touch> touches) const {
  std::map<std::string_view, Role> roles;
  for (const Person& person : parts_->schedule.people) roles.emplace(person.name, person.role);
  std::vector<Opportunity> found = find_opportunities(touches, parts_->stage->scenario.rules);
  for (Opportunity& opportunity : found) opportunity.role = roles.at(opportunity.agent);
  return found;
}

}  // namespace wardsim
