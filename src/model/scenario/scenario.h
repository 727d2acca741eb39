// An instructor's set-up for a session. docs/scenarios.md gives the format.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"

namespace wardsim {

enum class RuleSet { Who, InOut };

struct CareShare {
  std::string activity;
  float weight = 1;  ///< 0 keeps it for stays in which nothing else fits.
  int line = 0;
};

struct Scenario {
  std::filesystem::path file;
  std::string title;
  std::string description;
  std::filesystem::path ward;
  std::optional<std::filesystem::path> log;
  double duration_s = 300;
  RuleSet rules = RuleSet::Who;
  double pass_mark = 0.9;
  int least_opportunities = 1;

  double entry_compliance = 0.5;
  double exit_compliance = 0.5;
  double wash_share = 0.25;  ///< Of those who comply, and have the time.
  float rub_s = 20;
  float wash_s = 40;
  std::vector<std::string> zone_kinds;  ///< The kinds of fixture that count as the patient's surroundings.
  int zone_kinds_line = 0;
  std::vector<CareShare> care;
};

Result<Scenario> read_scenario(const std::filesystem::path& path);

}  // namespace wardsim
