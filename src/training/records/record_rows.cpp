#include "training/records/record_rows.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "training/records/running_marks.h"

namespace wardsim {
namespace {

constexpr std::string_view kHeadColumns =
    "id, began, finished, imported, trainee, student_id, mode, scenario, scenario_file, log_file, seed, "
    "rules, start_s, duration_s, score, passed, played_s";

SqlValue sql_flag(std::optional<bool> flag) {
  return flag ? SqlValue(static_cast<std::int64_t>(*flag)) : SqlValue(nullptr);
}

/// The marks are read while the row is, so that a session cannot finish and go in between.
RecordHead head_in(const SqlRow& row, const RunningMarks& marks) {
  RecordHead head{
      .id = {row.bytes(0)},
      .began = std::chrono::sys_seconds(std::chrono::seconds(row.integer(1))),
      .state = RecordState::Finished,
      .facts = {row.bytes(4), row.bytes(5), row.bytes(6), row.bytes(7), row.bytes(8), row.bytes(9),
                static_cast<std::uint64_t>(row.integer(10)),
                row.bytes(11) == kRulesNames[1] ? Rules::InOut : Rules::Who, row.real(12), row.real(13)},
      .attainment = {.played_s = row.real(16)},
      .imported = row.integer(3) != 0};
  if (row.integer(2) == 0)
    head.state = marks.is_marked(head.id) ? RecordState::Running : RecordState::BrokenOff;
  if (!row.is_null(14)) head.attainment.score = row.real(14);
  if (!row.is_null(15)) head.attainment.passed = row.integer(15) != 0;
  return head;
}

std::vector<RecordHead> heads_where(Database& database, std::string_view condition,
                                    std::initializer_list<SqlValue> values) {
  const RunningMarks marks(database.path());
  std::vector<RecordHead> heads;
  database.run(
      fmt::format("SELECT {} FROM sessions WHERE {} ORDER BY began, rowid", kHeadColumns, condition).c_str(),
      values, [&](const SqlRow& row) { heads.push_back(head_in(row, marks)); });
  return heads;
}

}  // namespace

void put_head(Database& database, const RecordHead& head) {
  const SessionFacts& facts = head.facts;
  const Attainment& attainment = head.attainment;
  database.run(
      fmt::format("INSERT INTO sessions ({}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
                  "ON CONFLICT (id) DO UPDATE SET finished = ?3, trainee = ?5, student_id = ?6, "
                  "score = ?15, passed = ?16, played_s = ?17",
                  kHeadColumns)
          .c_str(),
      {head.id.text, head.began.time_since_epoch().count(), sql_flag(head.state == RecordState::Finished),
       sql_flag(head.imported), facts.trainee, facts.student_id, facts.mode, facts.scenario,
       facts.scenario_file, facts.log_file, static_cast<std::int64_t>(facts.seed),
       kRulesNames[static_cast<std::size_t>(facts.rules)], facts.start_s, facts.duration_s,
       attainment.score ? SqlValue(*attainment.score) : SqlValue(nullptr), sql_flag(attainment.passed),
       attainment.played_s});
}

void put_part(Database& database, const Record& record, RecordPart part) {
  database.run("INSERT OR REPLACE INTO parts (session, name, json) VALUES (?, ?, ?)",
               {record.head.id.text, kRecordPartNames[static_cast<std::size_t>(part)],
                json_text(part_json(record, part))});
}

void put_recording(Database& database, const RecordId& id, std::string_view recording) {
  database.run("INSERT OR REPLACE INTO recordings (session, bytes) VALUES (?, ?)",
               {id.text, SqlBlob{recording}});
}

void put_record(Database& database, const Record& record) {
  put_head(database, record.head);
  for (const RecordPart part : {RecordPart::Entries, RecordPart::Grading, RecordPart::Finds,
                                RecordPart::Criteria, RecordPart::Reasons})
    put_part(database, record, part);
  if (record.survey) put_part(database, record, RecordPart::Survey);
  if (!record.outcome.details.empty()) put_part(database, record, RecordPart::Details);
}

std::vector<RecordHead> get_heads(Database& database) { return heads_where(database, "TRUE", {}); }

std::optional<Record> get_record(Database& database, const RecordId& id, WithRecording recording) {
  const std::vector<RecordHead> heads = heads_where(database, "id = ?", {id.text});
  if (heads.empty()) return std::nullopt;
  try {
    nlohmann::json json = head_json(heads.front());
    database.run("SELECT name, json FROM parts WHERE session = ?", {id.text},
                 [&](const SqlRow& row) { json[row.bytes(0)] = parse_record_text(row.bytes(1)); });
    Record record = record_from_json(json);
    if (recording == WithRecording::Yes)
      record.outcome.recording =
          database.value("SELECT bytes FROM recordings WHERE session = ?", {id.text}).value_or("");
    return record;
  } catch (const MalformedRecord& fault) {
    database.refuse_as_damaged(fmt::format("in session {}, {}", id.text, fault.what()));
  }
}

}  // namespace wardsim
