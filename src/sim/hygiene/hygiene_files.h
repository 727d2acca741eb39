// touches.csv and opportunities.csv.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "base/result.h"
#include "sim/hygiene/opportunity.h"
#include "sim/hygiene/touch.h"

namespace wardsim {

Result<std::vector<Touch>> read_touches(const std::filesystem::path& path);
std::string touches_csv(std::span<const Touch> touches);

Result<std::vector<Opportunity>> read_opportunities(const std::filesystem::path& path);
/// Adds the columns `seen` and `role` if any opportunity is unseen or has a role.
std::string opportunities_csv(std::span<const Opportunity> opportunities);

}  // namespace wardsim
