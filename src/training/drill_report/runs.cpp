#include "training/drill_report/runs.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "training/drill_report/words.h"

namespace wardsim {

void DrillRuns::take(std::size_t index, const DrillWorld& world) {
  runs.resize(std::max(runs.size(), index + 1));
  DrillRun& run = runs[index] = {world.result()};
  const std::vector<float> held_s = std::exchange(run.result.held_s, {});
  held_ms.resize(held_s.size());
  for (std::size_t cell = 0; cell < held_s.size(); ++cell)
    if (held_s[cell] > 0) held_ms[cell] += std::llround(1000 * held_s[cell]);
  const DrillSnapshot last = world.snapshot();
  for (const AgentId person : last.people.ids())
    if (!run.result.people[person].out_s)
      run.stragglers.push_back({person, last.people[person].placement.position});
}

DrillRuns run_drill(const DrillTrial& trial, const RunOptions& options, const Progress& progress) {
  const auto count = static_cast<std::size_t>(options.runs);
  const std::string doing = fmt::format("Running the drill ({})", costs_text(trial.costs));
  DrillRuns all{.trial = trial, .tracks = DrillTracks(options.tracks_hz)};
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  int done = 0;
  progress(doing, 0);
  parallel_for(std::min<std::size_t>(count, options.threads.value_or(count)), [&](std::size_t /*worker*/) {
    for (std::size_t index = next++; index < count; index = next++) {
      DrillWorld world(trial.stage, trial.seed + index, trial.costs);
      for (;; world.step()) {
        if (index == 0) all.tracks.note(all.drill(), world);
        if (world.finished()) break;
      }
      const std::scoped_lock lock(mutex);
      all.take(index, world);
      progress(doing, static_cast<float>(++done) / options.runs);
    }
  });
  return all;
}

std::vector<DrillRuns> run_alternatives(const DrillTrial& trial, const RunOptions& options,
                                        const Progress& progress) {
  std::vector<DrillRuns> alternatives;
  for (const bool crowding : {true, false})
    for (const bool hazards : {true, false})
      if (crowding != trial.costs.crowding || hazards != trial.costs.hazards)
        alternatives.push_back(run_drill({trial.stage, trial.seed, {crowding, hazards}}, options, progress));
  return alternatives;
}

}  // namespace wardsim
