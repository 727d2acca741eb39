// How long the evacuation took: as it went, from seed to seed, and with other route costs.
#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/page/charts.h"
#include "base/page/document.h"
#include "training/class_report/figures.h"
#include "training/drill_report/sections.h"
#include "training/drill_report/words.h"

namespace wardsim {
namespace {

constexpr int kCurveSamples = 400;
constexpr int kMostTimeBins = 12;

/// One statistic, over the runs, of how many had reached a stage by each time.
ChartSeries curve_of(const DrillRuns& all, std::optional<double> Escape::* stage,
                     double RunSpread::* statistic, ChartSeries series) {
  const double end_s = latest_end_s(all);
  for (int sample = 0; sample <= kCurveSamples; ++sample) {
    const double time_s = end_s * sample / kCurveSamples;
    series.points.push_back({time_s, *spread_over(count_by(all, stage, time_s)).*statistic});
  }
  return series;
}

LineChart empty_curve_chart(const DrillDossier& dossier, std::string title) {
  return {.title = std::move(title),
          .x = {.label = "Seconds since the drill began"},
          .y = {.label = "People", .high = dossier.drill.people.size(), .whole_numbers = true},
          .width_px = 940,
          .height_px = 360};
}

BarChart evacuation_histogram(const DrillDossier& dossier) {
  const RunSpread& spread = *dossier.findings.evacuation_s;
  double width_s = 1;
  for (const double round_s : {2, 5, 10, 15, 30, 60, 120, 300, 600, 1800})
    if ((spread.most - spread.least) / width_s > kMostTimeBins) width_s = round_s;
  const auto bin_of = [&](double time_s) { return static_cast<int>(std::floor(time_s / width_s)); };
  BarChart chart{
      .title = "Runs by evacuation time", .axis = {.label = "Runs", .whole_numbers = true}, .width_px = 940};
  for (int bin = bin_of(spread.least); bin <= bin_of(spread.most); ++bin) {
    const auto count = std::ranges::count_if(dossier.findings.tallies, [&](const RunTally& tally) {
      return tally.evacuation_s && bin_of(*tally.evacuation_s) == bin;
    });
    chart.bars.push_back({duration_text(bin * width_s) + "+", static_cast<double>(count),
                          count > 0 ? std::to_string(count) : ""});
  }
  return chart;
}

std::vector<Html> spread_row(std::string_view name, const std::optional<RunSpread>& spread) {
  std::vector<Html> row{name};
  for (const auto statistic : {&RunSpread::least, &RunSpread::p05, &RunSpread::median, &RunSpread::p95,
                               &RunSpread::most, &RunSpread::mean})
    row.emplace_back(spread ? decimal_text(*spread.*statistic, 1) : "–");
  row.emplace_back(decimal_text(spread ? spread->deviation : std::nullopt, 1));
  return row;
}

std::vector<Html> comparison_row(const DrillRuns& all) {
  const DrillFindings findings(all);
  std::vector<Html> row{costs_text(all.trial.costs),
                        findings.evacuation_s ? decimal_text(findings.evacuation_s->median, 1) : "–"};
  for (const auto count : {&RunTally::out, &RunTally::trapped, &RunTally::exposed})
    row.emplace_back(csv_number(findings.mean(count), 1));
  for (const ExitUse& use : findings.exits) row.emplace_back(csv_number(use.people, 1));
  return row;
}

}  // namespace

Html evacuation_section(const DrillDossier& dossier) {
  const DrillRuns& all = dossier.all;
  LineChart chart = empty_curve_chart(dossier, "People aware, moving and out, against time");
  chart.series = {
      curve_of(all, &Escape::aware_s, &RunSpread::median, {"Know of the danger", {}, SeriesStyle::Line, 1}),
      curve_of(all, &Escape::moved_s, &RunSpread::median, {"Have set off", {}, SeriesStyle::Line, 2}),
      curve_of(all, &Escape::out_s, &RunSpread::median, {"Are out", {}, SeriesStyle::Line, 0})};
  if (dossier.has_spread()) {
    chart.series.push_back(curve_of(all, &Escape::out_s, &RunSpread::p05,
                                    {"5th and 95th percentiles", {}, SeriesStyle::Dashed, 0}));
    chart.series.push_back(curve_of(all, &Escape::out_s, &RunSpread::p95, {"", {}, SeriesStyle::Dashed, 0}));
  }
  return html_section(
      "The evacuation curve",
      Html("From left to right, the gaps between the lines are the time spent reacting or being "
           "prepared, and then walking and queuing. ") +
          (dossier.has_spread() ? "Solid lines are medians over the runs." : ""),
      tag("figure", line_chart_svg(chart)));
}

Html spread_section(const DrillDossier& dossier) {
  if (!dossier.has_spread()) return {};
  const DrillFindings& findings = dossier.findings;
  const auto cleared = std::ranges::count(findings.tallies, std::ssize(dossier.drill.people), &RunTally::out);
  const Html table = html_table(
      {{"Seconds"},
       {"Least", true},
       {"5%", true},
       {"Median", true},
       {"95%", true},
       {"Most", true},
       {"Mean", true},
       {"SD", true}},
      {spread_row("First alarm", findings.alarm_s), spread_row("Last person out", findings.last_out_s),
       spread_row("From the first warning to the last out", findings.evacuation_s)});
  const Html histogram =
      findings.evacuation_s
          ? tag("figure", column_chart_svg(evacuation_histogram(dossier),
                                           "From the first warning until the last person was out"))
          : Html();
  return html_section(
      "The spread over seeds",
      fmt::format("A seed decides where people start, how fast they are and what they choose. "
                  "Everyone got out in {} of {} runs. Times count only those who got out.",
                  cleared, findings.tallies.size()),
      histogram + table);
}

Html comparison_section(const DrillDossier& dossier) {
  if (dossier.alternatives.empty()) return {};
  std::vector<HtmlColumn> columns{
      {"Routes planned with"}, {"Evacuation, s", true}, {"Out", true}, {"Trapped", true}, {"Exposed", true}};
  for (const DrillExit& exit : dossier.drill.exits) columns.push_back({exit.name, true});
  LineChart chart = empty_curve_chart(dossier, "People out against time, for each choice of route costs");
  std::vector<std::vector<Html>> rows;
  const auto add = [&](const DrillRuns& all) {
    chart.series.push_back(curve_of(all, &Escape::out_s, &RunSpread::median,
                                    {std::string(costs_text(all.trial.costs)), {}, SeriesStyle::Line}));
    rows.push_back(comparison_row(all));
  };
  add(dossier.all);
  std::ranges::for_each(dossier.alternatives, add);
  return html_section(
      "Route costs compared",
      "The same seeds, with people who do or do not weigh crowds and hazards when they choose a way out.",
      tag("figure", line_chart_svg(chart)) + html_table(columns, rows));
}

}  // namespace wardsim
