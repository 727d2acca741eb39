#include "training/drill_report/findings.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <ranges>

#include "training/class_report/figures.h"

namespace wardsim {
namespace {

ValueSample sample_of(const std::vector<double>& values) {
  ValueSample sample;
  for (const double value : values) sample.add(value);
  return sample;
}

template <class Rows, class Figure>
std::optional<RunSpread> spread_in(const Rows& rows, Figure figure) {
  ValueSample sample;
  for (const auto& row : rows) sample.add(std::invoke(figure, row));
  return spread_over(sample.values());
}

ExitUse use_of_exit(const DrillRuns& all, ExitId exit) {
  ValueSample counts;
  for (const DrillRun& run : all.runs)
    counts.add(std::ranges::count(run.result.people, std::optional(exit), &Escape::exit));
  return {counts.mean().value_or(0), counts.deviation()};
}

std::vector<LeftBehind> those_left_behind(const DrillRuns& all) {
  std::map<AgentId, LeftBehind> by_person;
  for (const DrillRun& run : all.runs)
    for (const Straggler& straggler : run.stragglers) {
      LeftBehind& left = by_person.try_emplace(straggler.person, LeftBehind{straggler}).first->second;
      ++(run.result.people[straggler.person].trapped ? left.trapped_runs : left.inside_runs);
    }
  const auto values = std::views::values(by_person);
  return {values.begin(), values.end()};
}

std::vector<StaleSpell> stale_spells(const DrillResult& result) {
  std::vector<StaleSpell> spells;
  for (const SensorEvent& event : result.sensor_events) {
    if (event.kind == SensorEvent::Kind::Stale) spells.push_back({event.sensor, event.time_s});
    if (event.kind != SensorEvent::Kind::Fresh) continue;
    const auto latest = std::ranges::find(spells.rbegin(), spells.rend(), event.sensor, &StaleSpell::sensor);
    if (latest != spells.rend()) latest->until_s = event.time_s;
  }
  return spells;
}

}  // namespace

RunTally tally_of(const DrillResult& result) {
  RunTally tally;
  std::optional<double> warning_s = result.alarm_s;
  for (const Escape& escape : result.people) {
    ++(escape.out_s ? tally.out : escape.trapped ? tally.trapped : tally.inside);
    if (escape.exposed_s > 0) ++tally.exposed;
    if (escape.aware_s) warning_s = std::min(warning_s.value_or(*escape.aware_s), *escape.aware_s);
    tally.last_out_s = std::max(tally.last_out_s, escape.out_s);
  }
  if (tally.last_out_s && warning_s) tally.evacuation_s = *tally.last_out_s - *warning_s;
  return tally;
}

std::optional<RunSpread> spread_over(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  const auto percentile = [&](double share) {
    const double rank = share * (values.size() - 1);
    return std::lerp(values[std::floor(rank)], values[std::ceil(rank)], rank - std::floor(rank));
  };
  const ValueSample sample = sample_of(values);
  return RunSpread{values.front(), percentile(0.05), percentile(0.5),   percentile(0.95),
                   values.back(),  *sample.mean(),   sample.deviation()};
}

DrillFindings::DrillFindings(const DrillRuns& all)
    : alarm_s(spread_in(all.runs, [](const DrillRun& run) { return run.result.alarm_s; })),
      left_behind(those_left_behind(all)),
      stale(stale_spells(all.runs.front().result)) {
  for (const DrillRun& run : all.runs) tallies.push_back(tally_of(run.result));
  last_out_s = spread_in(tallies, &RunTally::last_out_s);
  evacuation_s = spread_in(tallies, &RunTally::evacuation_s);
  for (const ExitId exit : all.drill().exits.ids()) exits.add(use_of_exit(all, exit));
}

double DrillFindings::mean(int RunTally::* count) const {
  double total = 0;
  for (const RunTally& tally : tallies) total += tally.*count;
  return total / tallies.size();
}

double latest_end_s(const DrillRuns& all) {
  double end_s = 1;
  for (const DrillRun& run : all.runs) end_s = std::max(end_s, run.result.end_s);
  return end_s;
}

std::vector<double> count_by(const DrillRuns& all, std::optional<double> Escape::* stage, double time_s) {
  const auto has_reached = [&](const Escape& escape) { return escape.*stage && *(escape.*stage) <= time_s; };
  std::vector<double> counts;
  counts.reserve(all.runs.size());
  for (const DrillRun& run : all.runs)
    counts.push_back(std::ranges::count_if(run.result.people, has_reached));
  return counts;
}

}  // namespace wardsim
