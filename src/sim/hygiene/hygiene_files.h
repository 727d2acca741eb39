// touches.csv and opportunities.csv.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "base/result.h"
#include "base/table.h"
#include "sim/hygiene/opportunity.h"
#include "sim/hygiene/touch.h"

namespace wardsim {

Result<std::vector<Touch>> read_touches(const std::filesystem::path& path);
std::string touches_csv(std::span<const Touch> touches);

Result<std::vector<Opportunity>> read_opportunities(const std::filesystem::path& path);
/// Adds the columns `seen` and `role` if any opportunity is unseen or has a role.
std::string opportunities_csv(std::span<const Opportunity> opportunities);

// For every table with these columns.
constexpr Column kTimeColumn = {"time_s", true, "seconds timeseconds timesec timestamp t"};
constexpr Column kAgentColumn = {"agent", true, "worker workerid agentid badge badgeid staff hcw"};
constexpr Column kMomentsColumn = {"moments", true, "moment indication indications"};
constexpr Column kActionColumn = {"action"};
constexpr Column kGlovesColumn = {"gloves", false};
constexpr Column kRoleColumn = {"role", false, "jobrole job"};

double time_in(const TableRow& row);
Moments moments_in(const TableRow& row);
HygieneAction action_in(const TableRow& row);
std::optional<Role> role_in(const TableRow& row);

}  // namespace wardsim
