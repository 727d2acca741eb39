#include "sim/drill/drill_world.h"

#include <algorithm>
#include <utility>

#include "sim/drill/drill_portrait.h"
#include "sim/drill/footing.h"
#include "sim/drill/intentions.h"
#include "sim/drill/staying.h"
#include "sim/drill/wheeling.h"

namespace wardsim {

using evacuation::Evacuee;

struct DrillWorld::Parts {
  Parts(std::shared_ptr<const DrillStage> drill_stage, std::uint64_t run_seed, const RouteCosts& costs)
      : stage(std::move(drill_stage)), seed(run_seed), premises(*stage, costs) {}

  /// The paper's event handler.
  void play_script() {
    const std::vector<Incident>& script = stage->drill.script;
    for (; played < script.size() && to_ticks(script[played].time_s) <= premises.now; ++played) {
      const Incident& incident = script[played];
      if (incident.kind == Incident::Kind::Close) premises.barriers.close(incident.doorway);
      if (incident.kind == Incident::Kind::Open) premises.barriers.open(incident.doorway, premises.crowd);
      if (incident.kind == Incident::Kind::Reading || incident.kind == Incident::Kind::Failure)
        premises.alarms.play(incident, premises.now);
    }
  }

  void update_surroundings() {
    play_script();
    if (premises.now % kTicksPerSecond == 0) premises.spread.advance(premises.now_s(), premises.barriers);
    premises.barriers.settle(premises.crowd);
    premises.alarms.update(premises.now, premises.spread);
  }

  void guide_people() {
    for (Evacuee& person : premises.people) {
      const Tick turn = premises.now + person.id.index();
      if (turn % evacuation::kTicksPerThought == 0) think(premises, person);
      if (turn % evacuation::kTicksPerGlance == 0 && person.walker) follow_way(premises, person);
    }
  }

  void move_people() {
    for (Evacuee& person : premises.people)
      if (person.haul && person.haul->has_left && person.intent != Intent::Out) {
        wheel(premises, person);
        for (Evacuee* moved : {&person, &premises.people[*person.fetcher]})
          moved->escape.walked_m += person.haul->speed_mps * kTickSeconds;
      }
    premises.crowd.step();
    for (Evacuee& person : premises.people) {
      if (!person.walker) continue;
      const Vec2 before = std::exchange(person.placement.position, premises.crowd.position(*person.walker));
      if (person.aware) person.escape.walked_m += glm::distance(before, person.position());
    }
  }

  bool is_over() const {
    if (premises.now >= to_ticks(stage->drill.limit_s)) return true;
    if (!std::ranges::all_of(premises.people,
                             [&](const Evacuee& person) { return is_settled(premises, person); }))
      return false;
    const auto is_out = [](const Evacuee& person) { return person.intent == Intent::Out; };
    const auto opens = [&](const Incident& incident) {
      return incident.kind == Incident::Kind::Open && incident.time_s < stage->drill.limit_s;
    };
    return std::ranges::all_of(premises.people, is_out) ||
           std::ranges::none_of(std::span(stage->drill.script).subspan(played), opens);
  }

  std::shared_ptr<const DrillStage> stage;
  std::uint64_t seed;
  evacuation::Premises premises;
  std::size_t played = 0;  ///< Incidents of the script.
  bool finished = false;
};

DrillWorld::DrillWorld(std::shared_ptr<const DrillStage> stage, std::uint64_t seed, const RouteCosts& costs)
    : parts_(std::make_unique<Parts>(std::move(stage), seed, costs)) {
  gather_people(parts_->premises, seed);
  parts_->update_surroundings();
}
DrillWorld::DrillWorld(DrillWorld&& other) noexcept = default;
DrillWorld& DrillWorld::operator=(DrillWorld&& other) noexcept = default;
DrillWorld::~DrillWorld() = default;

void DrillWorld::step() {
  ++parts_->premises.now;
  parts_->update_surroundings();
  parts_->guide_people();
  parts_->move_people();
  parts_->finished = parts_->is_over();
}

Tick DrillWorld::now() const { return parts_->premises.now; }
bool DrillWorld::finished() const { return parts_->finished; }
void DrillWorld::report(const Reading& reading) { parts_->premises.alarms.report(reading); }
DrillSnapshot DrillWorld::snapshot() const { return portray(parts_->premises); }
std::span<const float> DrillWorld::hazard_levels() const { return parts_->premises.spread.levels(); }

DrillResult DrillWorld::result() const {
  const evacuation::Premises& premises = parts_->premises;
  DrillResult result{.seed = parts_->seed,
                     .end_s = premises.now_s(),
                     .sensor_events = premises.alarms.events(),
                     .held_s = premises.held_s};
  const auto first = std::ranges::find(result.sensor_events, SensorEvent::Kind::Alarm, &SensorEvent::kind);
  if (first != result.sensor_events.end()) result.alarm_s = first->time_s;
  for (const Evacuee& person : premises.people)
    result.people[result.people.add(person.escape)].trapped = is_trapped(premises, person);
  return result;
}

}  // namespace wardsim
