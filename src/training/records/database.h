// SQLite, with values always bound and every failure a Refusal that says what to do about it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace wardsim {

struct SqlBlob {
  std::string_view bytes;
};

using SqlValue = std::variant<std::nullptr_t, std::int64_t, double, std::string_view, SqlBlob>;

class SqlRow {
 public:
  explicit SqlRow(sqlite3_stmt& statement) : statement_(&statement) {}

  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  double real(int column) const;
  /// Of text or a blob.
  std::string bytes(int column) const;

 private:
  sqlite3_stmt* statement_;
};

class Database {
 public:
  /// Makes the file and its folder if they are missing.
  explicit Database(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }

  /// Any number of statements, with no values.
  void run_script(const char* sql);
  /// One statement, with a value for each `?`.
  void run(const char* sql, std::initializer_list<SqlValue> values = {},
           const std::function<void(const SqlRow&)>& take = {});
  /// The first column of the first row, if there is a row.
  std::optional<std::string> value(const char* sql, std::initializer_list<SqlValue> values = {});

  /// Nobody else commits while `body` runs.
  void reading(const std::function<void()>& body);
  /// All that `body` writes is on the disk on return, or none of it is. A damaged file is refused first.
  void writing(const std::function<void()>& body);

  [[noreturn]] void refuse(std::string message) const;
  [[noreturn]] void refuse_as_damaged(std::string_view cause) const;

 private:
  void check(int code) const;
  void transact(const char* begin, const std::function<void()>& body);

  std::filesystem::path path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  bool found_sound_ = false;
};

}  // namespace wardsim
