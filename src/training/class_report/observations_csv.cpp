#include <fmt/core.h>

#include "base/csv.h"
#include "training/class_report/exports.h"
#include "training/records/calendar.h"

namespace wardsim {
namespace {

/// The last three columns of each entry's row.
std::vector<std::string> verdict_cells(const Results& results) {
  std::vector<std::string> cells(results.observations.size(), ",,");
  for (const Grade& grade : results.score.grades) {
    if (!grade.observation) continue;
    const Opportunity* truth = grade.opportunity ? &results.truth[*grade.opportunity] : nullptr;
    cells[*grade.observation] =
        fmt::format("{},{},{}", name_of(grade.verdict), truth ? truth->moments.text() : "",
                    truth ? name_of(truth->action) : "");
  }
  return cells;
}

std::string observation_rows(const Student& student, const Record& record) {
  const RecordHead& head = record.head;
  const std::string session = fmt::format(
      "{},{},{},{},{},{}", csv_text(student.enrolment.name), csv_text(student.enrolment.student_id),
      head.id.text, utc_text(head.began), csv_text(head.facts.mode), csv_text(head.facts.scenario));
  const std::vector<std::string> verdicts = verdict_cells(record.outcome.results);
  std::string rows;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const Observation& entry = record.outcome.results.observations[i];
    rows += fmt::format("{},{},{},{},{},{},{},{}\n", csv_number(entry.time_s), csv_text(entry.agent),
                        entry.moments.text(), name_of(entry.action), entry.role ? name_of(*entry.role) : "",
                        entry.gloves ? fmt::format("{:d}", *entry.gloves) : "", session, verdicts[i]);
  }
  return rows;
}

}  // namespace

std::string observations_csv(const Cohort& cohort) {
  std::string text =
      "time_s,agent,moments,action,role,gloves,trainee,student_id,session,began,mode,scenario,verdict,"
      "true_moments,true_action\n";
  for (const Student& student : cohort.students)
    for (const Record* record : student.sessions) text += observation_rows(student, *record);
  return text;
}

}  // namespace wardsim
