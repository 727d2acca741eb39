// An assignment in the making is a Stage that nothing else shares, whose scenario and mapping of rooms are
// changed in place. These are the changes that reach further than one field.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "training/setup.h"

namespace wardsim {

/// From a scenario or an assignment, which must play a log.
Result<Stage> open_draft(const SessionOptions& options);

/// Its rooms are mapped afresh, and a fixed start moves to a busy stretch.
Result<Stage> with_log(const Stage& draft, const std::filesystem::path& log, const LogOptions& options);
/// Likewise for the rooms.
Result<Stage> with_ward(const Stage& draft, const std::filesystem::path& ward);
/// With a new ward that has each of the log's rooms. Its file is kept in the cache.
Result<Stage> with_fitted_ward(const Stage& draft);

/// What an earlier mode brought does not linger: those settings go back to the ones that were `opened`.
void change_mode(Scenario& scenario, const Scenario& opened, Mode mode);

/// A session of it, as a student would get one.
SessionSetup setup_of(const Stage& draft);
Period period_of(const Stage& draft);

struct ShippedWard {
  std::filesystem::path file;
  std::string name;
};

/// Those with patient rooms.
std::vector<ShippedWard> shipped_wards();

}  // namespace wardsim
