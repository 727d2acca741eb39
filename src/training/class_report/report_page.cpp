#include "training/class_report/report_page.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/page/document.h"
#include "training/class_report/figures.h"
#include "training/class_report/sections.h"
#include "training/records/calendar.h"

namespace wardsim {
namespace {

bool is_all_cleaning(const Cohort& cohort) {
  return std::ranges::all_of(cohort.sessions, is_cleaning, &Record::head);
}

std::string page_subtitle(const Cohort& cohort) {
  const auto day = [](const Record* record) { return local_text(record->head.began).substr(0, 10); };
  const std::string first = day(cohort.sessions.front());
  const std::string last = day(cohort.sessions.back());
  const std::string& id = cohort.students.front().enrolment.student_id;
  const std::string who = cohort.students.size() > 1 ? count_text(cohort.students.size(), "student") + " · "
                          : id.empty()               ? ""
                                                     : fmt::format("Student {} · ", id);
  double played_s = 0;
  for (const Record* record : cohort.sessions) played_s += record->head.attainment.played_s;
  return fmt::format("{} · {}{}, {} in all · {}",
                     is_all_cleaning(cohort) ? "Cleaning training" : "Hand-hygiene observer training", who,
                     count_text(cohort.sessions.size(), "session"), length_text(played_s),
                     first == last ? first : fmt::format("{} to {}", first, last));
}

Html reading_notes(const Cohort& cohort) {
  Html notes;
  const auto add = [&](const char* note) { notes += tag("li", html_aside(note)); };
  if (!is_all_cleaning(cohort)) {
    add("Score is the correct entries, over the opportunities that could be seen plus the false entries. A "
        "pass needs the mark and the scenario's least number of opportunities.");
    add("Kappa (κ) is Cohen's agreement with the truth beyond chance, over the entries that matched an "
        "opportunity: 1 is perfect and 0 is chance. It is undefined where every answer was the same.");
    add("Compliance is the share of opportunities at which hands were cleaned: as the student recorded it, "
        "and as it truly was.");
  }
  if (std::ranges::any_of(cohort.sessions, is_cleaning, &Record::head))
    add("A score for cleaning is the sum of its criteria, weighted by the scenario's pairwise judgements. It "
        "is never averaged with scores for observing.");
  add("These results come from the students' own computers. They show practice, and are no proof of who "
      "played or of what help they had.");
  return html_figure("How to read this report", tag("ul", notes));
}

}  // namespace

ChartAxis percent_axis(std::string label) {
  return {.label = std::move(label), .low = 0, .high = 100, .unit = "%"};
}

Html student_cell(const Student& student) {
  const Html name = tag("bdi", student.label());
  return student.enrolment.name.empty() ? name : name + " " + html_aside(student.enrolment.student_id);
}

std::string report_page(const Cohort& cohort, std::string_view title) {
  Html body;
  for (const Assessment& assessment : cohort.assessments) body += assessment_section(cohort, assessment);
  if (!is_all_cleaning(cohort)) body += moments_section(cohort) + progress_section(cohort);
  body += survey_section(cohort) + reading_notes(cohort);
  const std::string usual = cohort.students.size() > 1 ? "Class report" : cohort.students.front().label();
  const std::string student = cohort.students.size() > 1 || title.empty() ? "" : usual + " · ";
  return html_document(title.empty() ? usual : title, student + page_subtitle(cohort), body);
}

}  // namespace wardsim
