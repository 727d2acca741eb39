// The record of the session that is being played.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "base/result.h"
#include "training/records/record.h"
#include "training/records/store.h"

namespace wardsim {

/// Each save is on the disk when it returns. One that fails, on a full disk for instance, loses nothing that
/// was saved before, and the next makes up for it: so tell the trainee, and play on. The session is listed as
/// running while this lives, and as broken off if it goes without finish().
class LiveRecord {
 public:
  /// Touches no file. Call save_entries() at once, so that the session is listed from its start.
  explicit LiveRecord(SessionFacts facts, std::filesystem::path path = records_path());
  LiveRecord(LiveRecord&& other) noexcept;
  LiveRecord& operator=(LiveRecord&& other) noexcept;
  ~LiveRecord();

  const RecordHead& head() const;

  /// All of them as they now stand: call it whenever one is added, changed or removed.
  Status save_entries(std::span<const Observation> entries);
  /// Likewise, the flags of a safety round.
  Status save_finds(std::span<const SafetyFind> finds);
  /// For a session that is being left unfinished.
  Status save_recording(std::string_view recording);
  /// May be called again after a failure.
  Status finish(const Attainment& attainment, const SessionOutcome& outcome);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
