#include "sim/bustle/bustle.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace wardsim {
namespace {

constexpr float kShareOfSpotsInUse = 0.6f;
constexpr double kSettlingInS = 12;
/// A walk is given up when it has taken this long, and this long again for each metre.
constexpr float kPatienceS = 4;
constexpr float kPatienceSPerM = 1.5f;
/// Not every tick: asking ten thousand walkers whether they have arrived would cost as much as moving them.
constexpr std::size_t kTicksPerGlance = 5;
constexpr float kHeldUpMps = 0.15f;

/// Roughly in the shares of a day shift.
constexpr std::array kBustleRoles{Role::Nurse, Role::Auxiliary, Role::Nurse, Role::Doctor,
                                  Role::Nurse, Role::Other,     Role::Nurse};

}  // namespace

std::size_t bustle_capacity(const Ward& ward) {
  return static_cast<std::size_t>(kShareOfSpotsInUse * roomy_spots(ward).size());
}

Bustle::Bustle(const Stage& stage, std::size_t agents, std::uint64_t seed)
    : stage_(&stage), stations_(stage), crowd_(stage.ward.floor, stage.ward.graph) {
  assert(agents <= bustle_capacity(stage.ward));
  for (std::size_t index = 0; index < agents; ++index) {
    Random random(seed, "bustle", index);
    const SpotId spot = stations_.take_any(random);
    Busybody& person =
        people_.emplace_back(Busybody{crowd_.add(stage.ward.spots[spot].placement), spot, random});
    begin_action(person);
    person.until = to_ticks(person.random.uniform() * person.action->duration_s);
  }
  while (now_ < to_ticks(kSettlingInS)) step();
}

void Bustle::begin_action(Busybody& person) {
  person.action = stations_.action_at(person.spot, person.random);
  person.since = now_;
  person.until = now_ + to_ticks(person.action->duration_s);
}

void Bustle::set_off(Busybody& person) {
  const std::optional<SpotId> next = stations_.take_near(person.spot, person.random);
  if (next) stations_.give_back(std::exchange(person.spot, *next));
  const Placement& goal = stage_->ward.spots[person.spot].placement;
  crowd_.walk_to(person.walker, {goal.position, person.random.between(1, 1.5f), goal.heading_rad});
  person.action.reset();
  person.since = now_;
  person.until = now_ + to_ticks(kPatienceS + kPatienceSPerM * crowd_.remaining_m(person.walker));
}

void Bustle::step() {
  ++now_;
  for (std::size_t index = now_ % kTicksPerGlance; index < people_.size(); index += kTicksPerGlance) {
    Busybody& person = people_[index];
    if (now_ >= person.until)
      set_off(person);
    else if (!person.action && crowd_.arrived(person.walker))
      begin_action(person);
  }
  crowd_.step();
}

void Bustle::place_observer(const Placement& placement) {
  if (!observer_) observer_ = crowd_.add_driven(placement);
  crowd_.drive(*observer_, placement);
}

Figure Bustle::figure_of(std::size_t index) const {
  const Busybody& person = people_[index];
  const Role role = kBustleRoles[index % kBustleRoles.size()];
  MotionInput motion{.placement = crowd_.placement(person.walker),
                     .speed_mps = glm::length(crowd_.velocity(person.walker)),
                     .action = person.action};
  // Someone who is held up talks to whoever is in the way.
  if (!motion.action && motion.speed_mps < kHeldUpMps)
    motion.action = Action{.clip = clip_of(stage_->activities[stage_->routines.talk]),
                           .duration_s = static_cast<float>(to_seconds(person.until - person.since)),
                           .fixture = motion.placement};
  if (motion.action)
    motion.action->time_s =
        std::min(static_cast<float>(to_seconds(now_ - person.since)), motion.action->duration_s);
  return {.id = AgentId(index), .role = role, .look = stage_->cast.pick(role, index), .motion = motion};
}

Snapshot Bustle::snapshot() const {
  Snapshot snapshot{.time_s = to_seconds(now_)};
  snapshot.figures.reserve(people_.size());
  for (std::size_t index = 0; index < people_.size(); ++index) snapshot.figures.push_back(figure_of(index));
  return snapshot;
}

}  // namespace wardsim
