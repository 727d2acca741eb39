// Measures everything that docs/validation.md reports of the walking model, bar its speed.
#include <algorithm>
#include <cmath>
#include <functional>
#include <string_view>

#include <fmt/format.h>

#include "base/files.h"
#include "crowd_scenes/random_trials.h"
#include "crowd_scenes/standard_trials.h"
#include "crowd_validation/speed_density_plot.h"

namespace wardsim {
namespace {

constexpr std::uint64_t kSeeds = 10;
constexpr std::uint64_t kRandomFloors = 100;
constexpr double kLimitS = 900;

constexpr std::string_view kUsage =
    R"(Runs the walking model's verification scenes, prints the results, and plots speed against density.
Usage: crowd_validation PLOT.svg

Example:
  build/crowd_validation docs/speed-density.svg
)";

/// The worst of every audit.
class Extremes {
 public:
  TrialResult play_and_note(const Trial& trial) {
    TrialResult result = play(trial, kLimitS);
    const Audit& audit = result.audit;
    overlap_m_ = std::max(overlap_m_, audit.deepest_overlap_m);
    wall_m_ = std::max(wall_m_, audit.deepest_in_wall_m);
    speed_share_ = std::max(speed_share_, audit.most_speed_share);
    turn_degps_ = std::max(turn_degps_, audit.fastest_turn_degps);
    twitches_ += audit.twitches;
    person_seconds_ += audit.person_seconds;
    people_ += trial.people.size();
    left_behind_ += std::ranges::count_if(result.arrivals_s, [](double at_s) { return std::isinf(at_s); });
    return result;
  }

  void print() const {
    fmt::print("\nOver all those runs: {} people, {:.0f} hours of walking, {} never arrived\n", people_,
               person_seconds_ / 3600, left_behind_);
    fmt::print("  deepest overlap {:.2f} mm, deepest in a wall {:.2f} mm\n", overlap_m_ * 1000,
               wall_m_ * 1000);
    fmt::print(
        "  fastest {:.2f} times the speed asked for, fastest turn {:.0f} degrees/s, {:.1f} twitches a "
        "minute\n",
        speed_share_, turn_degps_, twitches_ * 60 / person_seconds_);
  }

 private:
  float overlap_m_ = 0;
  float wall_m_ = 0;
  float speed_share_ = 0;
  float turn_degps_ = 0;
  double twitches_ = 0;
  double person_seconds_ = 0;
  std::size_t people_ = 0;
  std::size_t left_behind_ = 0;
};

void print_spread(std::string_view name, std::uint64_t seeds,
                  const std::function<double(std::uint64_t)>& measure) {
  std::vector<double> values;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) values.push_back(measure(seed));
  std::ranges::sort(values);
  fmt::print("{:<46}{:8.3f} ({:.3f} to {:.3f})\n", name, values[values.size() / 2], values.front(),
             values.back());
  std::fflush(stdout);
}

/// Until the walker is 10 cm from its start.
double longest_delay_s(const Trial& trial) {
  std::vector<double> moved_s(trial.people.size(), kLimitS);
  play(trial, kLimitS, [&](const CrowdRun& run) {
    for (const std::size_t person : run.present())
      if (glm::distance(run.crowd().position(run.walker(person)), trial.people[person].start) > 0.1f)
        moved_s[person] = std::min(moved_s[person], to_seconds(run.tick()) - trial.people[person].start_s);
  });
  return std::ranges::max(moved_s);
}

void report_standard_trials(Extremes& all) {
  fmt::print("Median and range over {} seeds\n", kSeeds);
  print_spread("Corridor (s)", 1, [&](auto) { return all.play_and_note(corridor_trial()).last_s(); });
  print_spread("Pre-movement, longest delay (s)", kSeeds,
               [](auto seed) { return longest_delay_s(premovement_trial(seed)); });
  print_spread("Corner (s)", kSeeds,
               [&](auto seed) { return all.play_and_note(corner_trial(seed)).last_s(); });
  for (const float width_m : {0.8f, 1.f, 1.2f}) {
    print_spread(fmt::format("Door {} m (persons/s)", width_m), kSeeds,
                 [&](auto seed) { return all.play_and_note(door_trial(width_m, seed)).flow(); });
  }
  for (const int against : {0, 10, 50, 100}) {
    print_spread(fmt::format("Counterflow, 100 against {} (s)", against), kSeeds,
                 [&](auto seed) { return all.play_and_note(counterflow_trial(against, seed)).last_s(); });
  }
  for (const bool slow : {false, true}) {
    print_spread(slow ? "Passage, behind a slow, wide person (s)" : "Passage, control (s)", kSeeds,
                 [&](auto seed) { return all.play_and_note(passage_trial(slow, seed)).last_s(); });
  }
}

void report_random_trials(Extremes& all) {
  fmt::print("\nMedian and range over {} random floors\n", kRandomFloors);
  for (const float radius_m : {kBodyRadiusM, 0.f}) {
    print_spread(fmt::format("Lone route over the shortest for radius {}", radius_m), kRandomFloors,
                 [&](auto seed) { return route_ratio(random_building(seed), seed, radius_m); });
  }
  print_spread("60 people in a building (s)", kRandomFloors, [&](auto seed) {
    return all.play_and_note(random_crowd(random_building(seed), 60, seed)).last_s();
  });
  print_spread("12 people in a maze (s)", kRandomFloors, [&](auto seed) {
    return all.play_and_note(random_crowd(random_maze(seed), 12, seed)).last_s();
  });
}

std::vector<SpeedAtDensity> report_ring() {
  fmt::print("\nRing: persons/m2, m/s, Weidmann's m/s\n");
  std::vector<SpeedAtDensity> points;
  for (const float density : {0.1f, 0.25f, 0.5f, 0.75f, 1.f, 1.25f, 1.5f, 1.75f, 2.f, 2.5f, 3.f}) {
    points.push_back({density, walk_ring(density, 1).speed_mps});
    fmt::print("{:6.2f}{:6.2f}{:6.2f}\n", density, points.back().speed_mps, weidmann_mps(density));
  }
  return points;
}

}  // namespace
}  // namespace wardsim

int main(int argc, char** argv) {
  using namespace wardsim;
  try {
    const std::string_view plot = argc == 2 ? argv[1] : "";
    if (plot.empty() || plot.starts_with('-')) {
      fmt::print(plot == "--help" ? stdout : stderr, "{}", kUsage);
      return plot == "--help" ? 0 : 2;
    }
    Extremes all;
    report_standard_trials(all);
    report_random_trials(all);
    all.print();
    require(write_file(plot, speed_density_svg(report_ring())));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
