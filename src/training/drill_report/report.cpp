// A drill's report, from the top.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/page/document.h"
#include "training/class_report/figures.h"
#include "training/drill_report/sections.h"
#include "training/drill_report/words.h"

namespace wardsim {
namespace {

std::string drill_subtitle(const DrillDossier& dossier) {
  const std::uint64_t seed = dossier.all.trial.seed;
  const std::size_t runs = dossier.all.runs.size();
  return fmt::format("Evacuation drill · {} · {}, {} · {} · {}", dossier.drill.file.filename().string(),
                     count_text(dossier.drill.sensors.size(), "sensor"),
                     count_text(dossier.drill.exits.size(), "exit"), costs_text(dossier.all.trial.costs),
                     runs == 1 ? fmt::format("seed {}", seed)
                               : fmt::format("{} runs, seeds {} to {}", runs, seed, seed + runs - 1));
}

Html what_happens(const Drill& drill) {
  std::multimap<double, std::string> events;
  for (const Danger& danger : drill.dangers)
    events.emplace(danger.start_s,
                   fmt::format("{}: {}", kDangerKindNames[static_cast<std::size_t>(danger.kind)],
                               place_text(drill, danger.position)));
  for (const Incident& incident : drill.script)
    if (incident.kind == Incident::Kind::Close || incident.kind == Incident::Kind::Open)
      events.emplace(
          incident.time_s,
          fmt::format("{}: {}", incident.kind == Incident::Kind::Close ? "closed" : "opened", incident.name));
  Html list;
  for (const auto& [time_s, words] : events) list += tag("li", tag("b", duration_text(time_s)) + " " + words);
  return tag("p", drill.description) + tag("ul", list);
}

/// By the file's name alone, since the report may be passed on.
Html drill_notices(const DrillStage& stage) {
  constexpr std::size_t kMostListed = 20;
  Html list;
  for (Diagnostic notice : std::span(stage.notices).first(std::min(stage.notices.size(), kMostListed))) {
    notice.file = std::filesystem::path(notice.file).filename();
    list += tag("li", notice.text());
  }
  if (stage.notices.size() > kMostListed)
    list += tag("li", fmt::format("and {} more", stage.notices.size() - kMostListed));
  return list.empty() ? list : html_figure("Warnings about the drill's files", tag("ul", list));
}

Html drill_key_figures(const DrillDossier& dossier) {
  const DrillFindings& findings = dossier.findings;
  const auto mean = [&](int RunTally::* count) { return csv_number(findings.mean(count), 2); };
  const auto median = [](const std::optional<RunSpread>& spread) {
    return duration_text(spread ? std::optional(spread->median) : std::nullopt);
  };
  const Html figures = html_key_figures(
      {{fmt::format("{} of {}", mean(&RunTally::out), dossier.drill.people.size()), "got out"},
       {mean(&RunTally::trapped), "trapped"},
       {findings.alarm_s ? median(findings.alarm_s) : "None", "first alarm"},
       {median(findings.last_out_s), "last person out"},
       {median(findings.evacuation_s), "since the first warning"},
       {csv_number(findings.mean(&RunTally::exposed), 1), "exposed to the hazard"}});
  return figures +
         html_aside(Html("Times are minutes and seconds. The first warning is an alarm, or someone who "
                         "notices before any sounds. ") +
                    (dossier.has_spread() ? "Counts are means over the runs, and times are medians." : ""));
}

}  // namespace

std::string drill_report_html(const DrillDossier& dossier) {
  const Html body = html_notice(kDrillCaveat) + what_happens(dossier.drill) + drill_key_figures(dossier) +
                    drill_notices(*dossier.all.trial.stage) + evacuation_section(dossier) +
                    left_behind_section(dossier) + exits_section(dossier) + congestion_section(dossier) +
                    sensor_section(dossier) + spread_section(dossier) + comparison_section(dossier);
  return html_document(dossier.drill.title, drill_subtitle(dossier), body);
}

}  // namespace wardsim
