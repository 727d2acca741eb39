// The paper's alarm generator: readings come in, and each sensor's threshold decides its alarm.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "base/tick.h"
#include "sim/drill/drill_result.h"
#include "sim/drill/spread.h"

namespace wardsim::evacuation {

class Alarms {
 public:
  /// `stage` must outlive it.
  explicit Alarms(const DrillStage& stage);

  /// One from the future waits for its time.
  void report(const Reading& reading);
  /// A Reading or a Failure.
  void play(const Incident& incident, Tick now);
  /// Samples the sensors that are due, takes in the feed, and flags what has gone stale.
  void update(Tick now, const Spread& spread);

  const Table<SensorId, SensorState>& states() const { return states_; }
  /// Ascending.
  const std::vector<SensorId>& sounding() const { return sounding_; }
  /// When this sensor's alarm began. It must be sounding.
  double began_s(SensorId sensor) const { return probes_[sensor].began_s; }
  /// Since when there has been some alarm without a break.
  std::optional<double> since_s() const { return since_s_; }
  const std::vector<SensorEvent>& events() const { return events_; }

 private:
  struct Probe {
    std::optional<CellIndex> cell;
    std::optional<float> scripted;
    float lag_s = 0;
    bool has_failed = false;
    Tick due = 0;
    double began_s = 0;
  };

  void sample(SensorId id, Tick now, const Spread& spread);
  void take(const Reading& reading, double now_s);
  void set_alarm(SensorId id, bool alarm, double now_s);
  void set_stale(SensorId id, bool stale, double now_s);

  const DrillStage* stage_;
  Table<SensorId, Probe> probes_;
  Table<SensorId, SensorState> states_;
  std::size_t fed_ = 0;           ///< How many of the stage's readings have been taken.
  std::deque<Reading> reported_;  ///< In order of time.
  std::vector<SensorId> sounding_;
  std::optional<double> since_s_;
  std::vector<SensorEvent> events_;
};

}  // namespace wardsim::evacuation
