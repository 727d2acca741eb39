#include "training/class_report/report.h"

#include "base/files.h"
#include "training/class_report/exports.h"
#include "training/class_report/report_page.h"
#include "training/class_report/roster.h"

namespace wardsim {
namespace {

std::string report_text(const Cohort& cohort, const ReportChoice& choice, std::vector<Diagnostic>& warnings) {
  switch (choice.format) {
    case ReportFormat::Canvas:
      warn_of_missing_ids(cohort, warnings);
      return canvas_csv(cohort);
    case ReportFormat::Moodle:
      warn_of_missing_ids(cohort, warnings);
      return moodle_csv(cohort);
    case ReportFormat::Xapi:
      return xapi_statements(cohort, choice.site);
    case ReportFormat::Observations:
      return observations_csv(cohort);
    case ReportFormat::Html:
      break;
  }
  return report_page(cohort, choice.title);
}

}  // namespace

std::string_view report_file_name(ReportFormat format) {
  constexpr std::array<std::string_view, kReportFormatNames.size()> kFiles = {
      "report.html", "canvas-grades.csv", "moodle-grades.csv", "xapi-statements.json", "observations.csv"};
  return kFiles[static_cast<std::size_t>(format)];
}

Result<ReportSummary> make_report(const RecordStore& store, const ReportChoice& choice) {
  return attempt([&] {
    ReportSummary summary;
    const std::vector<Record> records =
        require(choose_records(store, choice.sessions, WithRecording::No, summary.warnings));
    Cohort cohort = gather_cohort(records, choice.counted);
    summary.sessions = records.size();
    summary.students = cohort.students.size();
    if (choice.roster)
      enrol(cohort, *choice.roster, choice.sessions.trainee ? Absentees::Leave : Absentees::Add,
            summary.warnings);
    summary.text = report_text(cohort, choice, summary.warnings);
    return summary;
  });
}

Result<ReportSummary> write_report(const RecordStore& store, const ReportChoice& choice,
                                   const std::filesystem::path& path) {
  return attempt([&] {
    ReportSummary summary = require(make_report(store, choice));
    require(write_file(path, summary.text));
    return summary;
  });
}

}  // namespace wardsim
