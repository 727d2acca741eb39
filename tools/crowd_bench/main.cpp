// Times the crowd's whole step beside DetourCrowd's. docs/validation.md gives the method and the results.
#include <algorithm>
#include <bit>
#include <charconv>
#include <chrono>
#include <ctime>
#include <numeric>
#include <span>
#include <string>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <malloc.h>

#include "base/hash.h"
#include "crowd_bench/contender.h"
#include "crowd_scenes/standard_trials.h"

namespace wardsim {
namespace {

constexpr int kTimedTicks = 10 * kTicksPerSecond;
constexpr int kAuditedTicks = 60 * kTicksPerSecond;
constexpr int kTicksPerSample = 10;
/// Smaller crowds are timed on several seeds, until this many people have walked.
constexpr int kLeastTimedPeople = 1000;
constexpr int kMostBenchPeople = 16'000;  ///< DetourCrowd's grid has 16-bit indices.

constexpr std::string_view kUsage =
    R"(Times wardsim's walking model beside DetourCrowd, in corridors with two-way traffic.
Usage: crowd_bench [--json] [--agents N]...

  --json      Print JSON, and leave out DetourCrowd's faults, which take minutes to count
  --agents N  A crowd size from 1 to 16000, instead of 100, 1000 and 10000

Example:
  crowd_bench --json --agents 1000
)";

struct Faults {
  int overlapping = 0;
  int stuck = 0;
  float mean_speed_mps = 0;
};

struct Measurement {
  int agents = 0;
  double wardsim_us = 0;
  double detour_us = 0;
  std::size_t bytes_per_agent = 0;
  std::uint64_t hash = 0;
  unsigned threads = 0;
  double threaded_us = 0;  ///< By the wall clock.
  std::uint64_t threaded_hash = 0;
  Faults ours;
  std::optional<Faults> theirs;
};

double cpu_seconds_to_walk(Contender& contender) {
  const std::clock_t start = std::clock();
  for (int tick = 0; tick < kTimedTicks; ++tick) contender.step();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::uint64_t state_hash(const Contender& contender, int people) {
  std::uint64_t hash = stable_hash("");
  for (int person = 0; person < people; ++person) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Vec2)>>(contender.position(person));
    hash = stable_hash({bytes.data(), bytes.size()}, hash);
  }
  return hash;
}

/// `progress_m` is how far one person has come towards their goals by each sample.
bool was_stuck(std::span<const float> progress_m) {
  constexpr std::size_t kWindow = 10 * kTicksPerSecond / kTicksPerSample;
  for (std::size_t i = kWindow; i < progress_m.size(); ++i)
    if (progress_m[i] - progress_m[i - kWindow] < 0.5f) return true;
  return false;
}

Faults count_faults(Contender& contender, const Trial& trial) {
  Audit audit(trial.floor, trial.people.size());
  std::vector<Sighting> sightings;
  sightings.reserve(trial.people.size());
  for (const CrowdMember& person : trial.people)
    sightings.push_back({sightings.size(), {person.start}, person.radius_m, person.speed_mps});
  std::vector<float> along_m(sightings.size());
  std::vector<std::vector<float>> progress_m(sightings.size(), {0});
  for (int tick = 1; tick <= kAuditedTicks; ++tick) {
    contender.step();
    for (Sighting& sighting : sightings) {
      const std::size_t person = sighting.person;
      const float from_x = std::exchange(sighting.placement.position, contender.position(person)).x;
      const float step_m =
          (sighting.placement.position.x - from_x) * std::copysign(1.f, trial.people[person].goal.x);
      const bool came_in_again = step_m < -1;
      along_m[person] += came_in_again ? 0 : step_m;
      if (tick % kTicksPerSample == 0) progress_m[person].push_back(along_m[person]);
    }
    audit.watch(sightings);
  }
  return {audit.ever_overlapping(), static_cast<int>(std::ranges::count_if(progress_m, was_stuck)),
          static_cast<float>(std::reduce(along_m.begin(), along_m.end(), 0.) / audit.person_seconds)};
}

std::size_t heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

Measurement measure(int agents, bool audits_detour) {
  Measurement result{.agents = agents, .threads = std::max(2U, std::thread::hardware_concurrency())};
  const int seeds = (kLeastTimedPeople + agents - 1) / agents;
  const double us_per_step = 1e6 / kTimedTicks / agents;
  for (int seed = seeds; seed >= 1; --seed) {
    const Trial trial = benchmark_trial(agents, seed);
    const std::size_t bytes_before = heap_bytes();
    const std::unique_ptr<Contender> ours = make_wardsim_contender(trial, 1);
    result.wardsim_us += cpu_seconds_to_walk(*ours) * us_per_step / seeds;
    result.bytes_per_agent = (heap_bytes() - bytes_before) / agents;
    result.hash = state_hash(*ours, agents);
    result.detour_us += cpu_seconds_to_walk(*make_detour_contender(trial)) * us_per_step / seeds;
  }

  const Trial trial = benchmark_trial(agents, 1);
  const std::unique_ptr<Contender> threaded = make_wardsim_contender(trial, result.threads);
  const auto start = std::chrono::steady_clock::now();
  cpu_seconds_to_walk(*threaded);
  result.threaded_us =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() * us_per_step;
  result.threaded_hash = state_hash(*threaded, agents);

  result.ours = count_faults(*make_wardsim_contender(trial, 1), trial);
  if (audits_detour) result.theirs = count_faults(*make_detour_contender(trial), trial);
  return result;
}

std::string as_json(const Measurement& row) {
  return fmt::format(
      R"({{"agents": {}, "wardsim_us": {:.4f}, "detour_us": {:.4f}, "wardsim_overlaps": {}, "wardsim_stuck": {}, )"
      R"("wardsim_speed_mps": {:.3f}, "bytes_per_agent": {}, "hash": "{:016x}", "threads": {}, "threaded_us": {:.4f}, "threaded_hash": "{:016x}"}})",
      row.agents, row.wardsim_us, row.detour_us, row.ours.overlapping, row.ours.stuck,
      row.ours.mean_speed_mps, row.bytes_per_agent, row.hash, row.threads, row.threaded_us,
      row.threaded_hash);
}

std::string as_text(const Measurement& row) {
  const auto line = [](std::string_view name, double us, const Faults& faults) {
    return fmt::format("  {:<12}{:7.3f} us per agent per step, {} overlapping, {} stuck, {:.2f} m/s\n", name,
                       us, faults.overlapping, faults.stuck, faults.mean_speed_mps);
  };
  return fmt::format("{} agents: {:.1f} times DetourCrowd's speed, {} bytes each, state {:016x}\n",
                     row.agents, row.detour_us / row.wardsim_us, row.bytes_per_agent, row.hash) +
         line("wardsim", row.wardsim_us, row.ours) + line("DetourCrowd", row.detour_us, row.theirs.value()) +
         fmt::format("  {:<12}{:7.3f} us by the wall clock, state {:016x}\n",
                     fmt::format("{} threads", row.threads), row.threaded_us, row.threaded_hash);
}

std::optional<int> crowd_size(std::string_view text) {
  int size = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
  const bool is_valid =
      error == std::errc() && end == text.data() + text.size() && size >= 1 && size <= kMostBenchPeople;
  return is_valid ? std::optional(size) : std::nullopt;
}

int run_bench(const std::vector<int>& sizes, bool json) {
  bool threads_agree = true;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const Measurement row = measure(sizes[i], !json);
    threads_agree = threads_agree && row.hash == row.threaded_hash;
    if (json)
      fmt::print("{}{}{}", i == 0 ? "[\n  " : ",\n  ", as_json(row), i + 1 == sizes.size() ? "\n]\n" : "");
    else
      fmt::print("{}", as_text(row));
    std::fflush(stdout);
  }
  if (!threads_agree) fmt::print(stderr, "error: the state depends on the number of threads\n");
  return threads_agree ? 0 : 1;
}

int bench_main(std::span<char*> arguments) {
  bool json = false;
  std::vector<int> sizes;
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const std::string_view argument = arguments[i];
    if (argument == "--json") {
      json = true;
    } else if (argument == "--agents" && i + 1 < arguments.size() && crowd_size(arguments[i + 1])) {
      sizes.push_back(*crowd_size(arguments[++i]));
    } else {
      const bool asked = argument == "--help" || argument == "-h";
      fmt::print(asked ? stdout : stderr, "{}", kUsage);
      return asked ? 0 : 2;
    }
  }
  return run_bench(sizes.empty() ? std::vector{100, 1000, 10'000} : sizes, json);
}

}  // namespace
}  // namespace wardsim

int main(int argc, char** argv) {
  try {
    return wardsim::bench_main({argv, static_cast<std::size_t>(argc)});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
