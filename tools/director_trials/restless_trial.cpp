#include "director_trials/restless_trial.h"

#include <algorithm>

#include "base/random.h"

namespace wardsim {
namespace {

class RestlessTrainee {
 public:
  explicit RestlessTrainee(std::uint64_t seed) : random_(seed, "restless") {}

  void step(World& world) {
    if (world.now() % (kTicksPerSecond / 3) != 0) return;
    const std::vector<Walking> people = world.walking();
    const auto find = [&] { return std::ranges::find(people, followed_, &Walking::agent); };
    if (find() == people.end() || world.now() >= bored_) choose(world);
    if (find() == people.end()) return;
    const Vec2 worker = find()->placement.position;
    const float pace_mps =
        std::clamp(0.6f * glm::distance(world.observer_position(), worker) + 0.5f, 0.8f, 2.6f);
    world.lead_observer({worker, pace_mps, std::nullopt, 2.2f});
  }

 private:
  void choose(const World& world) {
    std::vector<VisitUnderWay> visits = world.visits();
    std::erase_if(visits, [&](const VisitUnderWay& visit) { return visit.agent == followed_; });
    if (visits.empty()) return;
    followed_ = visits[random_.below(visits.size())].agent;
    bored_ = world.now() + to_ticks(random_.between(20, 60));
  }

  Random random_;
  AgentId followed_;
  Tick bored_ = 0;
};

void count(const Journal& journal, const Opportunity& opportunity, Witnessed& seen) {
  const bool is_missed = opportunity.action == HygieneAction::Missed;
  const Moments& moments = opportunity.moments;
  const auto add = [&](Objective objective, bool occurs) {
    seen.objectives[static_cast<std::size_t>(objective)] += occurs ? 1 : 0;
  };
  ++(is_missed ? seen.missed : seen.met);
  for (const Moment moment : moments.list()) add(static_cast<Objective>(moment), is_missed);
  add(Objective::GlovesForHygiene, opportunity.gloves);
  add(Objective::BedToBed, moments.has(Moment::BeforePatient) && moments.has(Moment::AfterPatient));
  add(Objective::Isolation,
      moments.has(Moment::BeforePatient) && journal.visits[*journal.scenes[opportunity.touch].visit].gowned);
}

}  // namespace

std::shared_ptr<const Stage> directed(const Stage& stage, std::vector<Objective> objectives) {
  auto copy = std::make_shared<Stage>(stage);
  copy->scenario.direction.objectives = std::move(objectives);
  return copy;
}

Witnessed follow_restlessly(const Stage& stage, World& world, double until_s, std::uint64_t seed) {
  constexpr float kNearM = 15;
  const Journal& journal = world.journal();
  std::vector<bool> was_near(journal.touches.size());
  RestlessTrainee trainee(seed);
  world.place_observer(stage.ward.entrance);
  while (world.now() < to_ticks(until_s)) {
    trainee.step(world);
    world.step();
    while (was_near.size() < journal.touches.size()) {
      const std::vector<Walking> people = world.walking();
      const auto worker =
          std::ranges::find(people, journal.touches[was_near.size()].agent,
                            [&](const Walking& person) { return world.agents()[person.agent].name; });
      was_near.push_back(glm::distance(worker->placement.position, world.observer_position()) <= kNearM);
    }
  }
  Witnessed seen;
  for (const Opportunity& opportunity : world.opportunities())
    if (was_near[opportunity.touch]) count(journal, opportunity, seen);
  return seen;
}

}  // namespace wardsim
