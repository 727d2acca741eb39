#include "training/drill_report/tracks.h"

#include <iterator>

#include <fmt/core.h>

#include "base/csv.h"

namespace wardsim {
namespace {

constexpr float kTrailStepM = 0.4f;

bool is_on_foot(const EvacueeState& state) {
  return state.intent != Intent::Out && state.bearing != Bearing::Sitting && state.bearing != Bearing::Lying;
}

void extend_trail(std::vector<Vec2>& trail, Vec2 place) {
  if (trail.empty() || glm::distance(trail.back(), place) >= kTrailStepM) trail.push_back(place);
}

}  // namespace

DrillTracks::DrillTracks(double rate_hz)
    : rate_hz_(rate_hz), csv_("time_s,agent,role,x_m,y_m,heading_deg,speed_mps,state,emergency\n") {}

void DrillTracks::note(const Drill& drill, const DrillWorld& world) {
  if (world.now() < to_ticks(samples_ / rate_hz_)) return;
  if (samples_++ == 0) trails_ = Table<AgentId, std::vector<Vec2>>(drill.people.size());
  const DrillSnapshot snapshot = world.snapshot();
  const std::string time = csv_number(to_seconds(world.now()), 4);
  for (const AgentId id : snapshot.people.ids()) {
    const EvacueeState& state = snapshot.people[id];
    const auto& [position, heading_rad] = state.placement;
    if (state.aware_s) extend_trail(trails_[id], position);
    if (!is_on_foot(state)) continue;
    const Participant& person = drill.people[id.index()];
    fmt::format_to(std::back_inserter(csv_), "{},{},{},{:.4f},{:.4f},{:.2f},{:.3f},{},{:.2f}\n", time,
                   csv_text(person.name), name_of(person.role), position.x, position.y,
                   glm::degrees(wrap_angle(heading_rad)), state.speed_mps,
                   kIntentNames[static_cast<std::size_t>(state.intent)], state.emergency);
  }
}

}  // namespace wardsim
