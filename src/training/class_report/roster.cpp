#include "training/class_report/roster.h"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "base/table.h"
#include "base/text.h"

namespace wardsim {
namespace {

constexpr std::array<Column, 8> kRosterColumns = {
    Column{"student", false, "name fullname studentname trainee"},
    Column{"sis_user_id", false, "idnumber studentid studentnumber"},
    Column{"email_address", false, "email"},
    Column{"id", false},
    Column{"sis_login_id", false, "username login"},
    Column{"section", false},
    Column{"first_name", false, "givenname forename"},
    Column{"last_name", false, "surname familyname"}};

std::vector<Enrolment> read_roster(const std::filesystem::path& path) {
  std::vector<Enrolment> lines;
  read_table(path, kRosterColumns, [&](const TableRow& row) {
    const auto id = [&](std::string_view column) { return std::string(bare_id(row.cell(column))); };
    const std::string joined = fmt::format("{} {}", row.cell("first_name"), row.cell("last_name"));
    const std::string name(row.has("student") ? row.cell("student") : trimmed(joined));
    // Canvas puts rows of its own among the students.
    if (!name.empty() && !is_listed(keyword(name), "pointspossible studenttest teststudent student"))
      lines.push_back(
          {name, id("id"), id("sis_user_id"), id("sis_login_id"), id("section"), id("email_address")});
  });
  if (lines.empty())
    throw Refusal(
        {path, 0, "no students here; expected a column Student or Name, or First name and Last name"});
  return lines;
}

/// "Núñez, Ana" and "ana nunez" give the same.
std::string name_key(std::string_view name) {
  std::string text = unaccented(name);
  std::ranges::replace_if(text, [](char c) { return c == ',' || c == '-'; }, ' ');
  std::multiset<std::string> words;
  std::istringstream stream(text);
  for (std::string word; stream >> word;) words.insert(keyword(word));
  return fmt::format("name {}", fmt::join(words, " "));
}

std::string id_key(std::string_view id) { return "id " + folded(id); }

/// Lines of the roster, by each key that they answer to.
using RosterIndex = std::map<std::string, std::set<std::size_t>>;

RosterIndex index_of(const std::vector<Enrolment>& lines) {
  RosterIndex index;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    index[name_key(lines[i].name)].insert(i);
    for (const std::string& id : {lines[i].canvas_id, lines[i].student_id, lines[i].login, lines[i].email})
      if (!id.empty()) index[id_key(id)].insert(i);
  }
  return index;
}

std::set<std::size_t> lines_for(const Enrolment& student, const RosterIndex& index) {
  for (const std::string& key : {id_key(student.student_id), name_key(student.name), id_key(student.name)})
    if (const auto found = index.find(key); found != index.end()) return found->second;
  return {};
}

}  // namespace

void enrol(Cohort& cohort, const std::filesystem::path& roster, Absentees absentees,
           std::vector<Diagnostic>& warnings) {
  const std::vector<Enrolment> lines = read_roster(roster);
  const RosterIndex index = index_of(lines);
  std::vector<Student> students;
  students.reserve(lines.size());
  for (const Enrolment& line : lines) students.push_back({line});

  for (const Student& student : cohort.students) {
    const std::set<std::size_t> fitting = lines_for(student.enrolment, index);
    if (fitting.size() != 1) {
      warnings.push_back({roster, 0,
                          fmt::format("{} {}, and is listed apart", cited(student.label()),
                                      fitting.empty() ? "is not here" : "fits more than one line")});
      students.push_back(student);
      continue;
    }
    Student& listed = students[*fitting.begin()];
    if (listed.enrolment.student_id.empty() && listed.enrolment.login.empty() &&
        listed.enrolment.email.empty())
      listed.enrolment.student_id = student.enrolment.student_id;
    listed.sessions.insert(listed.sessions.end(), student.sessions.begin(), student.sessions.end());
    std::ranges::stable_sort(listed.sessions, {}, [](const Record* record) { return record->head.began; });
  }
  if (absentees == Absentees::Leave)
    std::erase_if(students, [](const Student& student) { return student.sessions.empty(); });
  sort_by_name(students);
  cohort.students = std::move(students);
}

}  // namespace wardsim
