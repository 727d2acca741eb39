#include "training/records/schema.h"

#include <array>

#include <fmt/core.h>

namespace wardsim {
namespace {

constexpr std::int64_t kApplicationId = 0x57617264;  // "Ward"

constexpr std::array<const char*, 1> kSchemaSteps = {R"(
  CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    began INTEGER NOT NULL,  -- Unix time
    finished INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    trainee TEXT NOT NULL,
    student_id TEXT NOT NULL,
    mode TEXT NOT NULL,
    scenario TEXT NOT NULL,
    scenario_file TEXT NOT NULL,
    log_file TEXT NOT NULL,
    seed INTEGER NOT NULL,
    rules TEXT NOT NULL,
    start_s REAL NOT NULL,
    duration_s REAL NOT NULL,
    score REAL,
    passed INTEGER,
    played_s REAL NOT NULL
  );
  CREATE TABLE parts (
    session TEXT NOT NULL REFERENCES sessions,
    name TEXT NOT NULL,  -- entries, grading, finds, criteria, reasons or survey
    json TEXT NOT NULL,
    PRIMARY KEY (session, name)
  );
  CREATE TABLE recordings (
    session TEXT PRIMARY KEY REFERENCES sessions,
    bytes BLOB NOT NULL
  );
)"};

std::size_t checked_version(Database& database, std::size_t newest) {
  std::int64_t version = 0;
  bool ours = false;
  database.run(
      "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
      "FROM pragma_user_version, pragma_application_id",
      {}, [&](const SqlRow& row) {
        version = row.integer(0);
        ours = version > 0 ? row.integer(1) == kApplicationId : version == 0 && row.integer(2) == 0;
      });
  if (!ours) database.refuse("not a database of wardsim's records, so it was left as it is; move it away");
  if (version > static_cast<std::int64_t>(newest))
    database.refuse(fmt::format(
        "the records are from a later release (version {}; this one reads up to {}), and were left as they "
        "are; update wardsim",
        version, newest));
  return version;
}

}  // namespace

std::span<const char* const> schema_steps() { return kSchemaSteps; }

void upgrade(Database& database, std::span<const char* const> steps) {
  if (checked_version(database, steps.size()) == steps.size()) return;
  database.writing([&] {
    // Asked again: another copy may have got here first.
    for (const char* step : steps.subspan(checked_version(database, steps.size()))) database.run_script(step);
    database.run_script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, steps.size())
            .c_str());
  });
}

void write_records(Database& database, const std::function<void()>& body) {
  database.writing([&] {
    checked_version(database, kSchemaSteps.size());
    body();
  });
}

}  // namespace wardsim
