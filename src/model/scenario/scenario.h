// An instructor's set-up for a session. docs/scenarios.md gives the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"
#include "model/scenario/compliance.h"
#include "model/scenario/direction.h"
#include "model/scenario/life.h"
#include "model/scenario/room_map.h"
#include "model/scenario/rule_set.h"
#include "model/scenario/teaching.h"
#include "model/scenario/terms.h"
#include "model/scenario/visiting.h"
#include "model/sensorlog/role.h"

namespace wardsim {

struct CareShare {
  Reference activity;
  float weight = 1;  ///< 0 keeps it for stays in which nothing else fits.
};

/// A piece of care in a staged visit.
struct ScriptedTask {
  Reference activity;
  std::size_t bed = 0;
  std::optional<bool> cleans_before;  ///< Otherwise as the compliance has it.
};

struct ScriptedVisit {
  std::string worker;
  Role role = Role::Nurse;
  Reference room;
  double enter_s = 0;
  double stay_s = 0;
  std::vector<ScriptedTask> tasks;
  std::optional<bool> cleans_after;
};

struct Scenario {
  std::filesystem::path file;
  std::vector<std::filesystem::path>
      sources;  ///< The scenario files that were read, the first ancestor first.
  std::string title;
  std::string description;

  std::filesystem::path ward;
  std::vector<std::filesystem::path> content;  ///< Folders with a school's own clips and activities.
  std::optional<std::filesystem::path> log;
  LogOptions log_options;
  std::vector<RoomChoice> rooms;
  std::vector<ScriptedVisit> script;  ///< In place of a log, unless the user gives one.
  std::optional<double> start_s;      ///< On its log's clock; otherwise a busy stretch.
  std::optional<std::uint64_t> seed;  ///< The same for everyone; otherwise a new one each time.
  double duration_s = 300;
  Rules rules = Rules::Who;
  double pass_mark = 0.9;
  int least_opportunities = 1;

  Compliance compliance = even_compliance(0.5);
  double hawthorne = 0;      ///< The share of misses that do not happen when the observer is in plain sight.
  double slip_share = 0;     ///< Of misses: those that are a subtler mistake than forgetting.
  double wash_share = 0.25;  ///< Of those who comply, and have the time.
  float rub_s = 20;
  float wash_s = 40;
  std::vector<Reference> zone_kinds;  ///< The kinds of fixture that count as the patient's surroundings.
  std::vector<CareShare> care;
  int most_tasks = 1;       ///< In one visit.
  int isolation_rooms = 0;  ///< Chosen by the seed.

  Life life;
  Visiting visiting;
  Teaching teaching;
  Direction direction;
};

/// A scenario's XML, or an assignment.
Result<Scenario> read_scenario(const std::filesystem::path& path);

}  // namespace wardsim
