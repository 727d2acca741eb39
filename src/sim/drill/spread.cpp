#include "sim/drill/spread.h"

#include <algorithm>
#include <limits>

namespace wardsim::evacuation {
namespace {

constexpr float kNeverS = std::numeric_limits<float>::infinity();
constexpr float kBuildUpS = 20;
constexpr float kTremorRiseS = 1;
constexpr float kTremorS = 20;
/// For each cell of a closed door, which is two or three thick.
constexpr float kSeepingS = 60;

/// What a hazard at full strength adds to a kind of sensor, and the share of its reach over which it does.
struct Symptom {
  DangerKind danger;
  SensorKind sensor;
  float rise;
  float reach_share;
};
constexpr std::array<Symptom, 5> kSymptoms{{{DangerKind::Fire, SensorKind::Smoke, 30, 1},
                                            {DangerKind::Fire, SensorKind::Temperature, 200, 0.35f},
                                            {DangerKind::Fumes, SensorKind::Smoke, 15, 1},
                                            {DangerKind::Flood, SensorKind::Humidity, 55, 4},
                                            {DangerKind::Quake, SensorKind::Acceleration, 2, 1}}};

float rise_s(const Danger& danger) { return danger.kind == DangerKind::Quake ? kTremorRiseS : kBuildUpS; }

}  // namespace

float Spread::Plume::level(CellIndex cell, double now_s, float reach_share) const {
  if (reached.empty() || !reached[cell]) return 0;
  const auto since_s = static_cast<float>(now_s - arrivals[cell].time_s);
  if (danger->kind == DangerKind::Quake && since_s > kTremorS) return 0;
  return std::clamp(since_s / rise_s(*danger), 0.f, 1.f) *
         std::max(1 - arrivals[cell].distance_m / (danger->reach_m * reach_share), 0.f);
}

void Spread::Plume::offer(const Arrival& arrival) {
  if (arrival.distance_m > danger->reach_m || arrival.time_s >= arrivals[arrival.cell].time_s) return;
  arrivals[arrival.cell] = arrival;
  front.push(arrival);
}

Spread::Spread(const DrillStage& stage) : stage_(&stage), levels_(stage.grid.count()) {
  for (const Danger& danger : stage.drill.dangers) plumes_.push_back({&danger});
}

void Spread::start(Plume& plume, Barriers& barriers) {
  const Danger& danger = *plume.danger;
  plume.arrivals.assign(levels_.size(), {kNeverS});
  plume.reached.assign(levels_.size(), false);
  if (const std::optional<CellIndex> cell = stage_->grid.nearest(danger.position, CellTag::Air))
    plume.offer({static_cast<float>(danger.start_s), 0, *cell});
  if (danger.seat_m > 0) barriers.add_seat({danger.position, danger.seat_m});
  sources_.push_back(danger.position);
}

/// Dijkstra's algorithm, as far as the present. A door that closes later still holds up what has not passed.
void Spread::move_front(Plume& plume, double now_s, const Barriers& barriers) const {
  const bool heeds_doors = plume.danger->kind != DangerKind::Quake;
  std::erase_if(plume.held, [&](const Arrival& held) {
    const bool passes = !barriers.is_door(held.cell) || now_s >= held.time_s + kSeepingS;
    if (passes) plume.offer({static_cast<float>(now_s), held.distance_m, held.cell});
    return passes;
  });
  while (!plume.front.empty() && plume.front.top().time_s <= now_s) {
    const Arrival here = plume.front.top();
    plume.front.pop();
    if (plume.reached[here.cell]) continue;
    plume.reached[here.cell] = true;
    plume.rising.push_back(here.cell);
    for (const CellGrid::Step& step : stage_->grid.steps()) {
      const Arrival next{here.time_s + step.length_m / plume.danger->speed_mps,
                         here.distance_m + step.length_m, here.cell + step.offset};
      if (!stage_->grid.has(next.cell, CellTag::Air) || plume.reached[next.cell]) continue;
      if (heeds_doors && barriers.is_door(next.cell))
        plume.held.push_back(next);
      else
        plume.offer(next);
    }
  }
}

void Spread::advance(double now_s, Barriers& barriers) {
  for (Plume& plume : plumes_) {
    if (now_s < plume.danger->start_s) continue;
    if (plume.arrivals.empty()) start(plume, barriers);
    move_front(plume, now_s, barriers);
    // A tremor is felt by sensors alone: it leaves nothing in the air to keep out of.
    if (plume.danger->kind == DangerKind::Quake) plume.rising.clear();
    std::erase_if(plume.rising, [&](CellIndex cell) {
      levels_[cell] = std::max(levels_[cell], plume.level(cell, now_s));
      return now_s >= plume.arrivals[cell].time_s + kBuildUpS;
    });
  }
}

float Spread::measure(SensorKind kind, CellIndex cell, double now_s) const {
  float rise = 0;
  for (const Plume& plume : plumes_)
    for (const Symptom& symptom : kSymptoms)
      if (symptom.danger == plume.danger->kind && symptom.sensor == kind)
        rise = std::max(rise, symptom.rise * plume.level(cell, now_s, symptom.reach_share));
  return kQuietValues[static_cast<std::size_t>(kind)] + rise;
}

}  // namespace wardsim::evacuation
