#include "sim/visitors/visitors.h"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "sim/visitors/family.h"
#include "sim/visitors/guest_figures.h"
#include "sim/visitors/stroller.h"

namespace wardsim {
namespace {

/// Time enough to be at the farthest bedside when the period begins.
constexpr double kVisitorsRunUpS = 300;
/// They leave this long after its end, unseen.
constexpr double kVisitorsRunOnS = 300;

std::vector<visiting::Stroller> choose_strollers(const Stage& stage, const Schedule& schedule,
                                                 std::uint64_t seed, const Period& span) {
  const Ward& ward = stage.ward;
  std::vector<visiting::Stroller> strollers;
  for (const ZoneId zone : ward.zones.ids()) {
    const RoomId room = ward.zones[zone].room;
    Random random(seed, "strolls", zone.index());
    if (!random.chance(stage.scenario.visiting.walker_share) ||
        std::ranges::count(schedule.isolation_rooms, room) > 0)
      continue;
    for (const SpotId spot : ward.rooms[room].spots)
      if (ward.spots[spot].fixture == ward.zones[zone].bed && ward.spots[spot].stance == "bedside")
        strollers.emplace_back(ward, zone, spot, random, span);
  }
  return strollers;
}

}  // namespace

struct Visitors::Parts {
  Parts(const Stage& played, Crowd& walkers, const Schedule& schedule, std::uint64_t seed, const Period& span)
      : stage(played),
        crowd(walkers),
        manners(visiting::find_manners(stage.activities)),
        grounds(stage.ward, crowd),
        claims(stage.ward, crowd),
        beds(stage.ward.zones.size()),
        plans(visiting::plan_families(stage, schedule, seed, span)),
        strollers(choose_strollers(stage, schedule, seed, span)) {
    for (const Appointment& visit : schedule.appointments)
      claims.expect(visit.room, {visit.enter_s, visit.exit_s});
  }

  template <class Visit>
  void each_visitor(const Visit& visit) const {
    for (const visiting::Family& family : families)
      for (const visiting::Guest& member : family.members())
        if (member.walker()) visit(member);
  }

  const Stage& stage;
  Crowd& crowd;
  visiting::Manners manners;
  visiting::Grounds grounds;
  visiting::Claims claims;
  Table<ZoneId, visiting::BedState> beds;
  std::vector<Viewing> viewings;

  std::vector<visiting::FamilyPlan> plans;
  std::size_t next_plan = 0;
  std::vector<visiting::Family> families;  ///< Those on the ward, by ascending id.
  std::vector<visiting::Stroller> strollers;

  AgentId first_visitor;
  AgentId next_visitor;
  std::vector<LookId> looks;  ///< From the first visitor on.
  Tick now = std::numeric_limits<Tick>::min();
};

Visitors::Visitors(const Stage& stage, Crowd& crowd, const Schedule& schedule, std::uint64_t seed,
                   const Period& period, Roster& roster)
    : parts_(
          std::make_unique<Parts>(stage, crowd, schedule, seed,
                                  Period{period.start_s - kVisitorsRunUpS, period.end_s + kVisitorsRunOnS})) {
  std::vector<LookId>& looks = parts_->looks;
  parts_->first_visitor = parts_->next_visitor = AgentId(roster.size());
  const std::size_t first_look = Random(seed, "visitors").below(1000);
  for (const visiting::FamilyPlan& plan : parts_->plans)
    for (int i = 0; i < plan.size; ++i) {
      looks.push_back(stage.cast.pick(Role::Visitor, first_look + looks.size()));
      roster.add({fmt::format("visitor-{}", looks.size()), Role::Visitor, looks.back(), true});
    }
}

Visitors::Visitors(Visitors&& other) noexcept = default;
Visitors& Visitors::operator=(Visitors&& other) noexcept = default;
Visitors::~Visitors() = default;

void Visitors::expect(RoomId room, const Period& stay) { parts_->claims.expect(room, stay); }

bool Visitors::is_up(ZoneId zone) const { return parts_->beds[zone].is_empty; }

void Visitors::decide(Tick now, std::span<const Pedestrian> staff) {
  Parts& parts = *parts_;
  parts.now = now;
  if (now % visiting::kThinkingTicks != 0) return;
  parts.claims.watch(staff);
  const visiting::Outing outing{parts.stage,  parts.manners, parts.grounds,  parts.crowd,
                                parts.claims, parts.beds,    parts.viewings, now};
  while (parts.next_plan < parts.plans.size() && to_ticks(parts.plans[parts.next_plan].arrive_s) <= now) {
    const visiting::FamilyPlan& plan = parts.plans[parts.next_plan++];
    parts.families.emplace_back(outing, plan, parts.next_visitor);
    parts.next_visitor = AgentId(parts.next_visitor.index() + plan.size);
  }
  for (visiting::Family& family : parts.families) family.think(outing);
  std::erase_if(parts.families, [](const visiting::Family& family) { return family.has_gone(); });
  for (visiting::Stroller& stroller : parts.strollers) stroller.think(outing);
}

Tick Visitors::wakes() const {
  const Parts& parts = *parts_;
  if (!parts.families.empty()) return parts.now;
  Tick next = parts.next_plan < parts.plans.size() ? to_ticks(parts.plans[parts.next_plan].arrive_s)
                                                   : std::numeric_limits<Tick>::max();
  for (const visiting::Stroller& stroller : parts.strollers) next = std::min(next, stroller.wakes());
  return next;
}

void Visitors::portray(Snapshot& snapshot) const {
  const Parts& parts = *parts_;
  visiting::GuestPortrait portrait(parts.stage, parts.crowd, parts.now, snapshot);
  for (const visiting::Stroller& stroller : parts.strollers)
    if (stroller.is_up()) portrait.add_stroller(stroller);
  parts.each_visitor([&](const visiting::Guest& guest) {
    portrait.add_visitor(guest, parts.looks[guest.agent().index() - parts.first_visitor.index()]);
  });
  parts.each_visitor([&](const visiting::Guest& guest) { portrait.add_talk(guest); });
}

std::vector<Pedestrian> Visitors::pedestrians() const {
  std::vector<Pedestrian> all;
  const auto add = [&](const visiting::Guest& guest) {
    all.push_back({guest.agent(), *guest.walker(), guest.destination()});
  };
  for (const visiting::Stroller& stroller : parts_->strollers)
    if (stroller.is_up()) add(stroller.body());
  parts_->each_visitor(add);
  return all;
}

const std::vector<Viewing>& Visitors::viewings() const { return parts_->viewings; }

}  // namespace wardsim
