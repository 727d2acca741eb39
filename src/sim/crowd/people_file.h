// The people of `wardsim crowd`, as CSV.
#pragma once

#include <filesystem>
#include <vector>

#include "base/result.h"
#include "model/floor/mapped_floor.h"
#include "sim/crowd/crowd_run.h"

namespace wardsim {

constexpr std::size_t kMostPedestrians = 100'000;
constexpr double kLatestStartS = 86'400;

/// Refuses a start that is not on the map's floor. Places come back on the map's plan.
Result<std::vector<CrowdMember>> read_pedestrians(const std::filesystem::path& path, const MappedFloor& map);

}  // namespace wardsim
