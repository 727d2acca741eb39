// The folder that a drill leaves. docs/drills.md describes each file.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "training/drill_report/runs.h"

namespace wardsim {

constexpr std::string_view kDrillReportName = "report.html";

/// `alternatives` are compared with `all` in the report and the summary.
Status write_drill_files(const std::filesystem::path& folder, const DrillRuns& all,
                         std::span<const DrillRuns> alternatives = {});

/// The one file that needs no run. Write it first, to learn at once whether the folder can be written.
Status write_drill_floor(const std::filesystem::path& folder, const DrillStage& stage);

/// A few lines, for a terminal.
std::string drill_summary_text(const DrillRuns& all, std::span<const DrillRuns> alternatives = {});

}  // namespace wardsim
