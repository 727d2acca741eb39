// The parts of a drill's report.
#pragma once

#include <span>
#include <string>

#include "base/page/html.h"
#include "training/drill_report/findings.h"
#include "training/drill_report/weak_places.h"

namespace wardsim {

/// All that is worked out from the runs, once. They must outlive it.
struct DrillDossier {
  DrillDossier(const DrillRuns& runs, std::span<const DrillRuns> others)
      : all(runs),
        drill(runs.drill()),
        alternatives(others),
        findings(runs),
        bottlenecks(worst_bottlenecks(runs)),
        cover(cover_of(*runs.trial.stage)) {}

  bool has_spread() const { return all.runs.size() > 1; }

  const DrillRuns& all;
  const Drill& drill;
  std::span<const DrillRuns> alternatives;
  DrillFindings findings;
  std::vector<Bottleneck> bottlenecks;
  SensorCover cover;
};

// summary.cpp
std::string drill_summary_json(const DrillDossier& dossier);

// report.cpp
std::string drill_report_html(const DrillDossier& dossier);

// time_sections.cpp. A section that has nothing to say is empty.
Html evacuation_section(const DrillDossier& dossier);
Html spread_section(const DrillDossier& dossier);
Html comparison_section(const DrillDossier& dossier);

// place_sections.cpp
Html left_behind_section(const DrillDossier& dossier);
Html exits_section(const DrillDossier& dossier);
Html congestion_section(const DrillDossier& dossier);

// sensor_section.cpp
Html sensor_section(const DrillDossier& dossier);

}  // namespace wardsim
