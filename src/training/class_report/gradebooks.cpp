#include <algorithm>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/text.h"
#include "training/class_report/exports.h"
#include "training/class_report/figures.h"
#include "training/records/calendar.h"

namespace wardsim {
namespace {

std::vector<Assessment> graded_assessments(const Cohort& cohort) {
  std::vector<Assessment> graded = cohort.assessments;
  std::erase_if(graded, [](const Assessment& assessment) { return assessment.is_practice(); });
  return graded.empty() ? cohort.assessments : graded;
}

std::string grade_cell(const Record* counted) {
  return counted ? csv_number(100 * credit_of(*counted), 2) : "";
}

/// Canvas passes over a column whose heading reads like one of its own totals, such as "Final Score".
std::string canvas_heading(std::string title) {
  for (std::size_t i = 1; i < title.size(); ++i) {
    const std::string before = folded(title.substr(0, i));
    const std::string after = folded(title.substr(i));
    if (title[i] == ' ' && (before.ends_with("final") || before.ends_with("current")) &&
        (after.starts_with("score") || after.starts_with("grade") || after.starts_with("points")))
      title[i] = '-';
  }
  return title;
}

std::string feedback_text(const Record* counted, const RecordList& attempts) {
  if (!counted) return attempts.empty() ? "" : "Begun, but not finished.";
  const Score& score = counted->outcome.results.score;
  std::string text = fmt::format("{}, {}.", result_text(*counted), local_text(counted->head.began));
  if (is_observing(counted))
    text += fmt::format(" {} of {} opportunities right; false entries: {}.", score.correct,
                        score.opportunities, score.false_entries);
  for (const CriterionScore& criterion : counted->outcome.criteria)
    if (criterion.score < 1 && !criterion.finding.empty()) text += fmt::format(" {}.", criterion.finding);
  return text + fmt::format(" {}.", count_text(attempts.size(), "attempt"));
}

/// A student may have given an address where an id was asked for.
std::string_view email_of(const Enrolment& enrolment) {
  return enrolment.email.empty() && enrolment.student_id.find('@') != std::string::npos ? enrolment.student_id
                                                                                        : enrolment.email;
}

}  // namespace

std::string canvas_csv(const Cohort& cohort) {
  const std::vector<Assessment> graded = graded_assessments(cohort);
  std::string text = "Student,ID,SIS User ID,SIS Login ID,Section";
  std::string points = "Points Possible,,,,";
  for (const Assessment& assessment : graded) {
    text += ',' + csv_text(canvas_heading(assessment.title()));
    points += ",100";
  }
  text += '\n' + points + '\n';
  for (const Student& student : cohort.students) {
    const Enrolment& enrolment = student.enrolment;
    text +=
        fmt::format("{},{},{},{},{}", csv_text(student.label()), csv_text(enrolment.canvas_id),
                    csv_text(enrolment.student_id), csv_text(enrolment.login), csv_text(enrolment.section));
    for (const Assessment& assessment : graded)
      text += ',' + grade_cell(cohort.counted_of(assessment.attempts_by(student)));
    text += '\n';
  }
  return text;
}

std::string moodle_csv(const Cohort& cohort) {
  const std::vector<Assessment> graded = graded_assessments(cohort);
  std::string text = "Full name,ID number,Email address";
  for (const Assessment& assessment : graded)
    text += fmt::format(",{},{}", csv_text(assessment.title()), csv_text("Feedback: " + assessment.title()));
  text += '\n';
  for (const Student& student : cohort.students) {
    text += fmt::format("{},{},{}", csv_text(student.label()), csv_text(student.enrolment.student_id),
                        csv_text(email_of(student.enrolment)));
    for (const Assessment& assessment : graded) {
      const RecordList attempts = assessment.attempts_by(student);
      const Record* counted = cohort.counted_of(attempts);
      text += fmt::format(",{},{}", grade_cell(counted), csv_text(feedback_text(counted, attempts)));
    }
    text += '\n';
  }
  return text;
}

void warn_of_missing_ids(const Cohort& cohort, std::vector<Diagnostic>& warnings) {
  for (const Student& student : cohort.students)
    if (const Enrolment& ids = student.enrolment;
        ids.student_id.empty() && ids.canvas_id.empty() && ids.login.empty() && ids.email.empty())
      warnings.push_back({.message = fmt::format("{} gave no student id, which a gradebook needs; a roster "
                                                 "(--roster) supplies it",
                                                 cited(student.label()))});
}

}  // namespace wardsim
