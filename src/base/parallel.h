// Spreading a long job over the cores, and reporting how far it has come.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace wardsim {

/// Told what is being done and the share of it that is finished, from 0 to 1. It may be called from any
/// thread, and may throw to abandon the job.
using Progress = std::function<void(std::string_view stage, float done)>;

/// Calls `body` once for each index below `count`, in no order. An exception stops the work and is rethrown.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

}  // namespace wardsim
