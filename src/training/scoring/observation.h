// What an observer records.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"
#include "model/sensorlog/role.h"
#include "sim/hygiene/opportunity.h"

namespace wardsim {

struct Observation {
  double time_s = 0;
  std::string agent;
  Moments moments;
  HygieneAction action = HygieneAction::Missed;
  std::optional<Role> role;
  std::optional<bool> gloves;
};

Result<std::vector<Observation>> read_observations(const std::filesystem::path& path);

}  // namespace wardsim
