// Reports on the records, for one student or a class. docs/records.md describes each.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "training/class_report/cohort.h"
#include "training/records/choice.h"

namespace wardsim {

enum class ReportFormat { Html, Canvas, Moodle, Xapi, Observations };

constexpr std::array<std::string_view, 5> kReportFormatNames = {"html", "canvas", "moodle", "xapi",
                                                                "observations"};

/// Such as "report.html" or "canvas-grades.csv".
std::string_view report_file_name(ReportFormat format);

struct ReportChoice {
  RecordChoice sessions;
  ReportFormat format = ReportFormat::Html;
  CountedAttempt counted = CountedAttempt::Best;
  std::optional<std::filesystem::path> roster;
  std::string title;  ///< Of the page, in place of "Class report" or a student's name.
  std::string site = "https://wardsim.invalid";  ///< For xAPI: where the students' accounts are.
};

struct ReportSummary {
  std::string text;
  std::size_t students = 0;
  std::size_t sessions = 0;
  std::vector<Diagnostic> warnings;
};

Result<ReportSummary> make_report(const RecordStore& store, const ReportChoice& choice);
Result<ReportSummary> write_report(const RecordStore& store, const ReportChoice& choice,
                                   const std::filesystem::path& path);

}  // namespace wardsim
