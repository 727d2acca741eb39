#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/csv.h"
#include "base/hash.h"
#include "base/text.h"
#include "training/class_report/exports.h"
#include "training/records/calendar.h"
#include "training/records/record_json.h"

namespace wardsim {
namespace {

/// In the layout of a random UUID, with every digit of the session's id in it.
std::string statement_id(const RecordId& id) {
  const std::string more = fmt::format("{:016x}", stable_hash(id.text));
  return fmt::format("{}-{}-4{}-8{}-{}{}", id.text.substr(0, 8), id.text.substr(8, 4), more.substr(0, 3),
                     more.substr(3, 3), more.substr(6, 8), id.text.substr(12));
}

std::string account_name(const Student& student) {
  const Enrolment& ids = student.enrolment;
  for (const std::string& id : {ids.student_id, ids.login, ids.email, ids.canvas_id})
    if (!id.empty()) return id;
  return student.label();
}

nlohmann::json statement_of(const Student& student, const Record& record, std::string_view site) {
  const RecordHead& head = record.head;
  const Attainment& attainment = head.attainment;
  const std::string verb = !attainment.passed ? "completed" : *attainment.passed ? "passed" : "failed";
  nlohmann::json result = {{"completion", true},
                           {"duration", fmt::format("PT{}S", csv_number(attainment.played_s, 2))}};
  if (attainment.score) result["score"]["scaled"] = credit_of(record);
  if (attainment.passed) result["success"] = *attainment.passed;
  const std::string activity = fmt::format("{}/wardsim/{}/{}", site, percent_encoded(head.facts.mode, "-"),
                                           percent_encoded(head.facts.scenario, "-"));
  return {{"id", statement_id(head.id)},
          {"actor",
           {{"objectType", "Agent"},
            {"name", student.label()},
            {"account", {{"homePage", site}, {"name", account_name(student)}}}}},
          {"verb", {{"id", "http://adlnet.gov/expapi/verbs/" + verb}, {"display", {{"en-US", verb}}}}},
          {"object",
           {{"objectType", "Activity"},
            {"id", activity},
            {"definition",
             {{"type", "http://adlnet.gov/expapi/activities/simulation"},
              {"name", {{"en-US", Assessment{head.facts.scenario, head.facts.mode}.title()}}}}}}},
          {"result", result},
          {"context", {{"platform", "wardsim"}}},
          {"timestamp", utc_text(head.began)}};
}

}  // namespace

std::string xapi_statements(const Cohort& cohort, std::string_view site) {
  if (site.ends_with('/')) site.remove_suffix(1);
  nlohmann::json statements = nlohmann::json::array();
  for (const Student& student : cohort.students)
    for (const Record* record : student.sessions)
      if (is_finished(*record)) statements.push_back(statement_of(student, *record, site));
  return json_text(statements, 2) + '\n';
}

}  // namespace wardsim
