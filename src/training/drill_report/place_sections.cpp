// Where people went, where they were held up, and where any were left.
#include <array>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/page/document.h"
#include "base/page/svg.h"
#include "training/class_report/figures.h"
#include "training/drill_report/plan_figure.h"
#include "training/drill_report/sections.h"
#include "training/drill_report/words.h"

namespace wardsim {
namespace {

/// The same in every report, so that two can be laid side by side.
struct CongestionBand {
  float from = 0;
  std::string_view colour;
};
constexpr std::array<CongestionBand, 5> kCongestionBands{
    {{0.1f, "#dcd3f0"}, {0.5f, "#b5a3e0"}, {2, "#8a6fcb"}, {8, "#5b3ca8"}, {32, "#2d1468"}}};

Html routes_figure(const DrillDossier& dossier) {
  const DrillRun& first = dossier.all.runs.front();
  PlanFigure plan(*dossier.all.trial.stage);
  for (const AgentId person : dossier.all.tracks.trails().ids()) {
    const std::optional<ExitId> exit = first.result.people[person].exit;
    plan.trail(dossier.all.tracks.trails()[person],
               exit ? svg::series_colour(exit->index()) : svg::kInkColour);
  }
  plan.walls();
  for (const ExitId exit : dossier.drill.exits.ids())
    plan.key(dossier.drill.exits[exit].name, svg::series_colour(exit.index()));
  plan.dangers();
  for (const Straggler& straggler : first.stragglers) plan.pin(straggler.place, "", svg::kInkColour);
  if (!first.stragglers.empty()) plan.key("Did not get out", svg::kInkColour);
  return html_figure(dossier.has_spread() ? "Everyone's way out, in the first run" : "Everyone's way out",
                     plan.picture("The ward, with a line for each person in the colour of their exit"));
}

Html congestion_figure(const DrillDossier& dossier) {
  const std::vector<float> congestion = congestion_of(dossier.all);
  PlanFigure plan(*dossier.all.trial.stage);
  for (const CongestionBand& band : kCongestionBands) {
    plan.shade([&](CellIndex cell) { return congestion[cell] >= band.from; }, band.colour);
    plan.key(fmt::format("{:g}{}", band.from,
                         &band == &kCongestionBands.back() ? " or more person-seconds per m²" : ""),
             band.colour);
  }
  plan.walls();
  // Beside each, so as not to hide it.
  for (std::size_t rank = 0; rank < dossier.bottlenecks.size(); ++rank)
    plan.pin(dossier.bottlenecks[rank].place + Vec2(1.1f), std::to_string(rank + 1), svg::series_colour(1));
  return tag("figure", plan.picture("The ward, shaded by the time that people were held up"));
}

Html bottlenecks_table(const DrillDossier& dossier) {
  if (dossier.bottlenecks.empty())
    return tag("p", fmt::format("None: no place cost people as much as {:g} s in all.", kLeastBottleneckS));
  std::vector<std::vector<Html>> rows;
  rows.reserve(dossier.bottlenecks.size());
  for (const Bottleneck& bottleneck : dossier.bottlenecks)
    rows.push_back({fmt::format("{}. {}", rows.size() + 1, passage_text(dossier.drill, bottleneck.place)),
                    decimal_text(bottleneck.place.x, 1), decimal_text(bottleneck.place.y, 1),
                    decimal_text(bottleneck.held_s, 1)});
  return html_table({{"Place"}, {"x, m", true}, {"y, m", true}, {"Person-seconds", true}}, rows);
}

}  // namespace

Html left_behind_section(const DrillDossier& dossier) {
  if (dossier.findings.left_behind.empty()) return {};
  const auto in_runs = [&](int count, std::string_view what, BadgeTone tone) {
    if (count == 0) return Html();
    return html_badge(dossier.has_spread() ? fmt::format("{} in {}", what, count_text(count, "run"))
                                           : std::string(what),
                      tone) +
           " ";
  };
  std::vector<std::vector<Html>> rows;
  for (const LeftBehind& left : dossier.findings.left_behind) {
    const Participant& person = dossier.drill.people[left.first.person.index()];
    rows.push_back({person.name, name_of(person.role), place_text(dossier.drill, left.first.place),
                    in_runs(left.trapped_runs, "Trapped", BadgeTone::Bad) +
                        in_runs(left.inside_runs, "Still inside", BadgeTone::Neutral)});
  }
  return html_section(
      "Who did not get out",
      "The trapped had no way out, and waited in the safest place that they could reach; patients who had "
      "not set off stayed in their rooms. Their exposure counts only until the run ended. The others had "
      "not left, or had not been fetched, by then.",
      html_table({{"Person"}, {"Role"}, {"Last place"}, {"Outcome"}}, rows));
}

Html exits_section(const DrillDossier& dossier) {
  BarChart chart{.title = "People who left by each exit",
                 .axis = {.label = "People", .whole_numbers = true},
                 .width_px = 940};
  for (const ExitId exit : dossier.drill.exits.ids()) {
    const DrillExit& named = dossier.drill.exits[exit];
    const ExitUse& use = dossier.findings.exits[exit];
    chart.bars.push_back({fmt::format("{} ({:.1f} m wide)", named.name,
                                      dossier.drill.ward().doorways[named.doorway].span.length()),
                          use.people, csv_number(use.people, 1), use.deviation});
  }
  return html_section("Use of each exit",
                      dossier.has_spread() ? "The mean of a run. Whiskers show one standard deviation."
                                           : "How many left by each.",
                      tag("figure", bar_chart_svg(chart)) + routes_figure(dossier));
}

Html congestion_section(const DrillDossier& dossier) {
  return html_section(
      "Congestion",
      Html("Time that people who wanted to leave spent at under a third of their pace") +
          (dossier.has_spread() ? ", in the mean run." : "."),
      congestion_figure(dossier) +
          html_figure("The worst bottlenecks", bottlenecks_table(dossier),
                      fmt::format("Each counts the time lost within {:g} m.", kBottleneckRadiusM)));
}

}  // namespace wardsim
