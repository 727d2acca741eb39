// The database of sessions. Any number of copies of the program may use it at once.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "base/result.h"
#include "training/records/record.h"

namespace wardsim {

class Database;

/// records.sqlite in the data folder.
std::filesystem::path records_path();

enum class WithRecording : bool { No, Yes };

/// What became of a record that was handed in.
enum class Admission {
  Added,
  Completed,  ///< It was here, and has gained a survey, a recording, a name or a student id.
  Known,
  Disputed,  ///< It is here under another name or with other results, and stays as it was.
};

/// For one thread at a time. Opening is cheap.
class RecordStore {
 public:
  /// Makes the database if there is none, and brings an older one up to date. One that is damaged, or from a
  /// later release, is refused and left as it is.
  static Result<RecordStore> open(const std::filesystem::path& path = records_path());
  RecordStore(RecordStore&& other) noexcept;
  RecordStore& operator=(RecordStore&& other) noexcept;
  ~RecordStore();

  /// Oldest first.
  Result<std::vector<RecordHead>> list() const;
  Result<Record> load(const RecordId& id, WithRecording recording = WithRecording::Yes) const;

  /// In place of any earlier answers.
  Status save_survey(const RecordId& id, const Survey& survey);
  /// All of them or none.
  Result<std::vector<Admission>> admit(std::vector<Record> records);

 private:
  explicit RecordStore(std::unique_ptr<Database> database);

  std::unique_ptr<Database> database_;
};

}  // namespace wardsim
