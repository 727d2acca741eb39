// The job behind `wardsim crowd`: from a floor and its people to a folder of results.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/parallel.h"
#include "base/result.h"

namespace wardsim {

struct CrowdJob {
  std::filesystem::path area;
  std::filesystem::path people;
  std::filesystem::path folder;
  /// Without it, the run lasts until everyone who can arrive has done so.
  std::optional<double> duration_s;
  std::optional<double> tracks_hz;
  unsigned threads = 1;
};

struct CrowdReport {
  std::string summary;
  std::vector<Diagnostic> warnings;
};

/// Writes arrivals.csv, walkable.wkt, trajectories.svg and, if asked, tracks.csv.
Result<CrowdReport> run_crowd_job(const CrowdJob& job, const Progress& progress);

}  // namespace wardsim
