#include "training/records/database.h"

#include <system_error>

#include <fmt/core.h>
#include <sqlite3.h>

#include "base/result.h"

namespace wardsim {
namespace {

constexpr int kLongestWaitMs = 10'000;

struct Binder {
  sqlite3_stmt* statement;
  int place;

  // An empty view may have no address, which SQLite would take for NULL.
  static const char* address(std::string_view text) { return text.empty() ? "" : text.data(); }

  int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, place); }
  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, place, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, place, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, place, address(text), text.size(), SQLITE_STATIC, SQLITE_UTF8);
  }
  int operator()(SqlBlob blob) const {
    return sqlite3_bind_blob64(statement, place, address(blob.bytes), blob.bytes.size(), SQLITE_STATIC);
  }
};

}  // namespace

bool SqlRow::is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
std::int64_t SqlRow::integer(int column) const { return sqlite3_column_int64(statement_, column); }
double SqlRow::real(int column) const { return sqlite3_column_double(statement_, column); }

std::string SqlRow::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return start ? std::string(start, sqlite3_column_bytes(statement_, column)) : std::string();
}

Database::Database(std::filesystem::path path)
    : path_(std::move(path)), connection_(nullptr, &sqlite3_close) {
  std::error_code error;
  if (path_.has_parent_path()) std::filesystem::create_directories(path_.parent_path(), error);
  if (error) refuse(fmt::format("cannot make its folder: {}", error.message()));
  // SQLite would take a file of one byte for an empty one.
  if (std::filesystem::file_size(path_, error) == 1) refuse_as_damaged("the file is cut short");
  sqlite3* connection = nullptr;
  const int code = sqlite3_open(path_.c_str(), &connection);
  connection_.reset(connection);
  check(code);
  sqlite3_busy_timeout(connection, kLongestWaitMs);
  // The journal stays SQLite's default: a write-ahead log fails in the network home folders of teaching labs.
  run_script("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = FULL");
}

void Database::run_script(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::run(const char* sql, std::initializer_list<SqlValue> values,
                   const std::function<void(const SqlRow&)>& take) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, &sqlite3_finalize);
  int place = 0;
  for (const SqlValue& value : values) check(std::visit(Binder{statement, ++place}, value));
  int code = sqlite3_step(statement);
  for (; code == SQLITE_ROW; code = sqlite3_step(statement))
    if (take) take(SqlRow(*statement));
  check(code);
}

std::optional<std::string> Database::value(const char* sql, std::initializer_list<SqlValue> values) {
  std::optional<std::string> first;
  run(sql, values, [&](const SqlRow& row) {
    if (!first) first = row.bytes(0);
  });
  return first;
}

void Database::transact(const char* begin, const std::function<void()>& body) {
  run_script(begin);
  try {
    body();
    run_script("COMMIT");
  } catch (...) {
    // After some failures SQLite has rolled back already, and this one is harmless.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::reading(const std::function<void()>& body) { transact("BEGIN", body); }

void Database::writing(const std::function<void()>& body) {
  // Writing over a broken page or free list could destroy what can still be read.
  if (!found_sound_ && value("PRAGMA quick_check(1)") != "ok") refuse_as_damaged("it fails SQLite's check");
  found_sound_ = true;
  transact("BEGIN IMMEDIATE", body);
}

void Database::refuse(std::string message) const { throw Refusal({path_.string(), 0, std::move(message)}); }

void Database::refuse_as_damaged(std::string_view cause) const {
  refuse(fmt::format(
      "the records are damaged ({}), and were left as they are; restore the file from a backup, or move it "
      "away to start afresh",
      cause));
}

void Database::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_DONE) return;
  const std::string cause = connection_ ? sqlite3_errmsg(connection_.get()) : sqlite3_errstr(code);
  switch (code) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      refuse_as_damaged(cause);
    case SQLITE_FULL:
      refuse("the disk is full; what was recorded before is safe, so free some space");
    case SQLITE_IOERR:
      refuse("the disk failed or is full; what was recorded before is safe, so check that there is space");
    case SQLITE_BUSY:
      refuse("another program is holding the records; close it and try again");
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
      refuse(
          "cannot write the records; check the permissions of the file and its folder, and the free space");
    default:
      refuse(fmt::format("cannot use the records: {}", cause));
  }
}

}  // namespace wardsim
