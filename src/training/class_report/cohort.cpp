#include "training/class_report/cohort.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/text.h"

namespace wardsim {
namespace {

std::vector<Student> students_in(const RecordList& sessions) {
  std::map<std::string, std::set<std::string>> ids_by_name;
  for (const Record* record : sessions)
    if (const SessionFacts& facts = record->head.facts; !facts.student_id.empty() && !facts.trainee.empty())
      ids_by_name[folded(facts.trainee)].insert(folded(facts.student_id));

  std::map<std::pair<std::string, std::string>, Student> by_id_or_name;
  for (const Record* record : sessions) {
    const SessionFacts& facts = record->head.facts;
    const std::string name = folded(facts.trainee);
    std::string id = folded(facts.student_id);
    // Someone who gave their id only later is still one person.
    if (id.empty() && ids_by_name[name].size() == 1) id = *ids_by_name[name].begin();
    Student& student = by_id_or_name[{id, id.empty() ? name : ""}];
    if (!name.empty()) student.enrolment.name = trimmed(facts.trainee);
    if (!facts.student_id.empty()) student.enrolment.student_id = trimmed(facts.student_id);
    student.sessions.push_back(record);
  }
  std::vector<Student> students;
  students.reserve(by_id_or_name.size());
  for (auto& [key, student] : by_id_or_name) students.push_back(std::move(student));
  sort_by_name(students);
  return students;
}

std::vector<Assessment> assessments_in(const RecordList& sessions) {
  std::vector<Assessment> assessments;
  std::set<std::pair<std::string_view, std::string_view>> met;
  for (const Record* record : sessions)
    if (const SessionFacts& facts = record->head.facts;
        !is_guided(*record) && met.emplace(facts.scenario, facts.mode).second)
      assessments.push_back({facts.scenario, facts.mode});
  std::ranges::stable_sort(assessments, {}, [](const Assessment& assessment) {
    return assessment.is_exam() ? 0 : assessment.is_practice() ? 2 : 1;
  });
  return assessments;
}

}  // namespace

std::string Student::label() const {
  if (!enrolment.name.empty()) return enrolment.name;
  return enrolment.student_id.empty() ? "(no name)" : enrolment.student_id;
}

std::string Assessment::title() const {
  // Practice is named in full, so that a title such as "Cleaning exam" cannot pass it off as the exam.
  std::string words = mode == kCleaningMode       ? "cleaning practice"
                      : mode == kCleaningExamMode ? "cleaning exam"
                                                  : mode;
  if (scenario.empty()) return words;
  return folded(scenario).find(words) == std::string::npos ? fmt::format("{} ({})", scenario, words)
                                                           : scenario;
}

RecordList Assessment::attempts_by(const Student& student) const {
  RecordList attempts = student.sessions;
  std::erase_if(attempts, [&](const Record* record) {
    return record->head.facts.scenario != scenario || record->head.facts.mode != mode;
  });
  return attempts;
}

const Record* Cohort::counted_of(const RecordList& attempts) const {
  const auto merit = [](const Record& record) {
    return std::pair(record.head.attainment.passed.value_or(false), credit_of(record));
  };
  const Record* chosen = nullptr;
  for (const Record* record : attempts)
    if (is_finished(*record) && (chosen == nullptr || counted == CountedAttempt::Latest ||
                                 (counted == CountedAttempt::Best && merit(*record) > merit(*chosen))))
      chosen = record;
  return chosen;
}

Cohort gather_cohort(std::span<const Record> records, CountedAttempt counted) {
  RecordList sessions;
  for (const Record& record : records) sessions.push_back(&record);
  return {students_in(sessions), assessments_in(sessions), sessions, counted};
}

void sort_by_name(std::vector<Student>& students) {
  std::ranges::stable_sort(students, {}, [](const Student& student) { return unaccented(student.label()); });
}

bool is_finished(const Record& record) { return record.head.state == RecordState::Finished; }

bool is_observing(const Record* record) {
  return record->head.facts.mode != "safety" && !record->outcome.results.score.grades.empty();
}

bool saw_too_few(const Record& record) {
  return record.head.facts.mode != "safety" && record.outcome.results.pass == PassResult::TooFewOpportunities;
}

bool sprayed_electronics(const Record& record) {
  const Attainment& attainment = record.head.attainment;
  return is_cleaning(record.head) && attainment.passed == false &&
         attainment.score >= record.outcome.results.mark.score;
}

bool is_guided(const Record& record) { return is_listed(record.head.facts.mode, "tutorial lesson"); }

double credit_of(const Record& record) {
  const Results& results = record.outcome.results;
  const double score = record.head.attainment.score.value_or(0);
  if (!saw_too_few(record) || results.score.correct == 0) return score;
  return std::min(score, 1.0 * results.score.correct /
                             std::max(results.mark.least_opportunities + results.score.false_entries, 1));
}

}  // namespace wardsim
