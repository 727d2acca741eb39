// How often each objective occurs twice near a restless trainee in five minutes, with and without the
// director.
//   director_rates [SEEDS [SCENARIO [OBJECTIVE...]]]

#include <cstdio>
#include <exception>

#include <fmt/core.h>

#include "base/parallel.h"
#include "base/paths.h"
#include "base/text.h"
#include "director_trials/restless_trial.h"
#include "training/setup.h"

namespace wardsim {
namespace {

constexpr double kSessionS = 300;
constexpr std::array<std::string_view, 5> kLogs{"day-01", "day-05", "day-09", "day-13", "night-01"};

std::vector<Witnessed> run_seeds(std::span<const std::shared_ptr<const Stage>> logs, std::size_t seeds,
                                 const std::vector<Objective>& objectives) {
  std::vector<std::shared_ptr<const Stage>> stages;
  for (const auto& stage : logs) stages.push_back(directed(*stage, objectives));
  std::vector<Witnessed> runs(seeds);
  parallel_for(seeds, [&](std::size_t run) {
    const std::shared_ptr<const Stage>& stage = stages[run % stages.size()];
    const std::uint64_t seed = run + 1;
    const double start_s = busy_start_s(stage->log, kSessionS, seed);
    World world(stage, seed, {start_s, start_s + kSessionS});
    runs[run] = follow_restlessly(*stage, world, start_s + kSessionS, seed);
  });
  return runs;
}

std::string figures(std::span<const Witnessed> runs, Objective objective) {
  double twice = 0;
  double times = 0;
  double met = 0;
  double all = 0;
  for (const Witnessed& run : runs) {
    const int count = run.objectives[static_cast<std::size_t>(objective)];
    twice += count >= 2 ? 1 : 0;
    times += count;
    met += run.met;
    all += run.met + run.missed;
  }
  return fmt::format("{:.0f}% | {:.1f} | {:.0f}%", 100 * twice / runs.size(), times / runs.size(),
                     100 * met / all);
}

void print_rates(std::span<const std::string> arguments) {
  const auto seeds = static_cast<std::size_t>(
      std::max(arguments.empty() ? 100 : parse_number(arguments[0]).value_or(1), 1.0));
  const std::filesystem::path scenario =
      arguments.size() > 1 ? std::filesystem::path(arguments[1]) : shipped_path("scenarios/default.xml");
  Direction wanted;
  for (std::size_t i = 0; i < kStagedObjectives; ++i) wanted.objectives.push_back(static_cast<Objective>(i));
  require(set_objectives(wanted, arguments.subspan(std::min<std::size_t>(arguments.size(), 2))));
  std::erase(wanted.objectives, Objective::Weakest);

  std::vector<std::shared_ptr<const Stage>> logs;
  logs.reserve(kLogs.size());
  for (const std::string_view log : kLogs)
    logs.push_back(require(
        load_stage({.scenario = scenario, .log = shipped_path(fmt::format("sensorlogs/{}.csv", log))})));
  const std::vector<Witnessed> undirected = run_seeds(logs, seeds, {});
  fmt::print(
      "| Objective | Twice | Mean | Met | Without: twice | Mean | Met |\n|---|---|---|---|---|---|---|\n");
  for (const Objective objective : wanted.objectives) {
    fmt::print("| `{}` | {} | {} |\n", name_of(objective),
               figures(run_seeds(logs, seeds, {objective}), objective), figures(undirected, objective));
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace wardsim

int main(int argc, char** argv) {
  try {
    wardsim::print_rates(std::vector<std::string>(argv + 1, argv + argc));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
