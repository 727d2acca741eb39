// What one run of a drill comes to.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/drill/drill_snapshot.h"

namespace wardsim {

/// Times are on the drill's clock.
struct Escape {
  std::optional<double> aware_s;
  std::optional<double> moved_s;  ///< When they set off; for a patient, once prepared.
  std::optional<double> out_s;    ///< For staff who went back in, the last time.
  std::optional<ExitId> exit;     ///< Set if `out_s` is.
  bool trapped = false;           ///< Neither this nor out: still inside when the run ended.
  float walked_m = 0;             ///< Since `aware_s`.
  float held_s = 0;               ///< Spent wanting to leave, at under a third of their pace.
  float exposed_s = 0;            ///< Spent where the hazard's level is over kHarmfulLevel.
  int plans = 0;                  ///< Routes planned since `aware_s`.
  int mistakes = 0;               ///< Those of them that panic chose.
  int hesitations = 0;
};

constexpr float kHarmfulLevel = 0.3f;

struct SensorEvent {
  enum class Kind { Alarm, Clear, Stale, Fresh };

  double time_s = 0;
  SensorId sensor;
  Kind kind = Kind::Alarm;
  float value = 0;
};

struct DrillResult {
  std::uint64_t seed = 0;
  double end_s = 0;
  std::optional<double> alarm_s;  ///< The first.
  Table<AgentId, Escape> people;
  std::vector<SensorEvent> sensor_events;  ///< In order of time.
  std::vector<float> held_s;               ///< For each cell of the grid: everyone's Escape::held_s there.
};

}  // namespace wardsim
