// Sessions sorted by who played them and what they were set, and which attempt counts.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "training/records/record.h"

namespace wardsim {

/// Oldest first.
using RecordList = std::vector<const Record*>;

/// What a course site knows a student by.
struct Enrolment {
  std::string name;
  std::string canvas_id;
  std::string student_id;
  std::string login;
  std::string section;
  std::string email;
};

struct Student {
  Enrolment enrolment;
  RecordList sessions;

  /// The name, or else the id, or else a word for neither.
  std::string label() const;
};

/// One scenario in one mode.
struct Assessment {
  std::string scenario;
  std::string mode;

  /// Such as "Week 3 (exam)".
  std::string title() const;
  /// Of observing or of cleaning.
  bool is_exam() const { return mode == "exam" || mode == kCleaningExamMode; }
  bool is_practice() const { return mode == "practice" || mode == kCleaningMode; }
  RecordList attempts_by(const Student& student) const;
};

enum class CountedAttempt { Best, First, Latest };

constexpr std::array<std::string_view, 3> kCountedAttemptNames = {"best", "first", "latest"};

/// Points into the records that it was gathered from.
struct Cohort {
  std::vector<Student> students;        ///< In order of name.
  std::vector<Assessment> assessments;  ///< Exams first. The tutorial and the lessons are not among them.
  RecordList sessions;
  CountedAttempt counted = CountedAttempt::Best;

  /// Null if none of the attempts was finished.
  const Record* counted_of(const RecordList& attempts) const;
};

/// Sessions are one student's if they share a student id. Without one they go by name, in any letter case.
Cohort gather_cohort(std::span<const Record> records, CountedAttempt counted);
void sort_by_name(std::vector<Student>& students);

bool is_finished(const Record& record);
/// Finished, with opportunities or entries.
bool is_observing(const Record* record);
/// An observer who saw fewer opportunities than a pass needs.
bool saw_too_few(const Record& record);
/// A cleaner who reached the mark, and failed all the same.
bool sprayed_electronics(const Record& record);
/// The tutorial or a lesson, where the answers are given.
bool is_guided(const Record& record);

/// What a finished session is worth, from 0 to 1: its score, but with opportunities short of the least number
/// counted as missed. Otherwise one right entry and an early end would earn full marks.
double credit_of(const Record& record);

}  // namespace wardsim
