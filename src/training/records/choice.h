// Picking sessions out of the records.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "training/records/store.h"

namespace wardsim {

/// Every part that is given must fit. Letter case and stray spaces do not matter.
struct RecordChoice {
  std::optional<std::string>
      trainee;           ///< A name, or a student id with the sessions of that name that lack one.
  std::string scenario;  ///< Part of its title.
  std::string mode;
  std::string since;             ///< The first day, as 2025-03-01, in this computer's time zone.
  std::string until;             ///< The last.
  std::vector<std::string> ids;  ///< The first digits of each are enough.
};

/// Oldest first.
Result<std::vector<RecordHead>> choose_heads(const RecordStore& store, const RecordChoice& choice);

/// Of the heads that were chosen by the first `digits` of an id; with no digits, the latest. `what` names
/// their kind.
Result<RecordId> only_id(std::span<const RecordHead> heads, std::string_view digits, std::string_view what);

/// Oldest first, without those that are still running. Fails if that leaves none. A session that cannot be
/// read is left out and added to `warnings`, so that it does not keep the rest from being saved.
Result<std::vector<Record>> choose_records(const RecordStore& store, const RecordChoice& choice,
                                           WithRecording recordings, std::vector<Diagnostic>& warnings);

}  // namespace wardsim
