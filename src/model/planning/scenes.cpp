#include "model/planning/scenes.h"

#include <algorithm>
#include <cmath>

namespace wardsim::planning {

void read_states(const Scene& scene, const State& state, std::vector<double>& values) {
  values.clear();
  for (const Reading& reading : scene.readings) {
    const double value = reading.value(state);
    values.push_back(std::isnan(value) ? 0 : value);
  }
}

std::span<const std::size_t> SceneProcessor::activated(const Scene& scene, const State& state) {
  ++calls_;
  read_states(scene, state, inputs_);
  const auto [memory, is_new] = memories_[scene.script].try_emplace(inputs_);
  std::vector<std::size_t>& actions = memory->second;
  if (is_new) {
    ++maps_run_;
    const CognitiveMap& map = task_->repertoire->scripts[scene.script].map;
    inputs_.resize(map.concepts.size());
    const std::vector<double> values = map.settle(inputs_);
    for (std::size_t i = 0; i < scene.actions.size(); ++i)
      if (values[scene.readings.size() + i] == 1) actions.push_back(i);
  }
  return {actions.begin(), std::ranges::find_if(actions, [&](std::size_t i) { return !scene.actions[i]; })};
}

}  // namespace wardsim::planning
