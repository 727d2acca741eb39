// Telling a session that some copy of the program is playing from one that was cut short.
#pragma once

#include <filesystem>

#include "base/platform.h"
#include "training/records/record.h"

namespace wardsim {

/// A mark is a lock on one byte of an empty file beside the database. The kernel drops it when its holder
/// ends, however it ends, and no clock or process id is involved.
class RunningMarks {
 public:
  /// Where the file cannot be opened, nothing is marked.
  explicit RunningMarks(const std::filesystem::path& database);

  /// For as long as this object lives.
  void mark(const RecordId& id) const;
  /// By any other object, in any process.
  bool is_marked(const RecordId& id) const;

 private:
  ByteLocks locks_;
};

}  // namespace wardsim
