#include <algorithm>

#include <fmt/core.h>

#include "base/page/document.h"
#include "training/class_report/figures.h"
#include "training/class_report/sections.h"
#include "training/records/standing.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, kMomentNames.size()> kMomentLabels = {
    "1 Before patient", "2 Before aseptic task", "3 After body fluid",
    "4 After patient",  "5 After surroundings",  "Going in",
    "Coming out"};

std::string sentence_case(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
  return words;
}

void add_tally_bar(BarChart& chart, std::string label, const Tally& tally) {
  if (tally.total > 0)
    chart.bars.push_back({std::move(label), *tally.share() * 100,
                          fmt::format("{} of {}", share_text(tally.share()), tally.total)});
}

Html bars_figure(const BarChart& chart) {
  return chart.bars.empty() ? Html() : html_figure(chart.title, bar_chart_svg(chart));
}

}  // namespace

Html right_by_moment_figure(const RecordList& sessions) {
  MomentTallies tallies;
  for (const Record* record : sessions) add_by_moment(record->outcome.results, tallies);
  BarChart chart{"Recorded correctly, by moment", percent_axis()};
  for (std::size_t i = 0; i < tallies.size(); ++i)
    add_tally_bar(chart, std::string(kMomentLabels[i]), tallies[i]);
  return bars_figure(chart);
}

Html found_by_hazard_figure(const RecordList& sessions) {
  std::array<Tally, kHazardNames.size()> tallies;
  for (const Record* record : sessions)
    for (const SafetyFind& find : record->outcome.safety.finds)
      if (is_finished(*record) && find.hazard && find.verdict != FindVerdict::FalseFlag)
        tallies[static_cast<std::size_t>(*find.hazard)].count(find.verdict == FindVerdict::Found);
  BarChart chart{"Found, by hazard", percent_axis()};
  for (std::size_t i = 0; i < tallies.size(); ++i)
    add_tally_bar(chart, sentence_case(kHazardNames[i]), tallies[i]);
  return bars_figure(chart);
}

Html score_by_criterion_figure(const RecordList& sessions) {
  std::vector<std::pair<std::string, ValueSample>> criteria;
  for (const Record* record : sessions)
    for (const CriterionScore& criterion : record->outcome.criteria) {
      auto found = std::ranges::find(criteria, criterion.name, [](const auto& pair) { return pair.first; });
      if (found == criteria.end()) found = criteria.insert(found, {criterion.name, {}});
      found->second.add(criterion.score);
    }
  BarChart chart{"Mean score, by criterion", percent_axis()};
  for (const auto& [name, scores] : criteria)
    chart.bars.push_back({sentence_case(name), *scores.mean() * 100, share_text(scores.mean())});
  return bars_figure(chart);
}

}  // namespace wardsim
