// Keeping a session's record up to date while it is played.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "training/records/live_record.h"
#include "training/session.h"

namespace wardsim {

struct Learner {
  std::string name;  ///< Either may be empty.
  std::string id;
};

/// A record that cannot be stored never stops the session: see trouble().
class Scribe {
 public:
  Scribe(const Session& session, const Learner& student, std::filesystem::path store = records_path());

  /// Stores the entries and the flags, if they have changed.
  void keep_up(const Session& session);
  /// Ends the session. The record is whole even if it could not be stored.
  Record finish(Session& session);
  /// After a finish() that met trouble.
  void save_again();

  /// Why the last attempt to store failed, if it did.
  const std::optional<Diagnostic>& trouble() const { return trouble_; }

 private:
  void note(const Status& status);

  LiveRecord live_;
  std::string unsaved_recording_;
  std::optional<int> revision_;
  std::optional<Diagnostic> trouble_;
};

}  // namespace wardsim
