#include "sim/drill/alarms.h"

#include <algorithm>

namespace wardsim::evacuation {

Alarms::Alarms(const DrillStage& stage) : stage_(&stage) {
  for (const Sensor& sensor : stage.drill.sensors) {
    probes_.add({stage.grid.nearest(sensor.position, CellTag::Air)});
    states_.add({kQuietValues[static_cast<std::size_t>(sensor.kind)]});
  }
}

void Alarms::report(const Reading& reading) {
  if (reading.time_s > stage_->drill.limit_s) return;
  reported_.insert(std::ranges::upper_bound(reported_, reading.time_s, {}, &Reading::time_s), reading);
}

void Alarms::play(const Incident& incident, Tick now) {
  Probe& probe = probes_[incident.sensor];
  probe.has_failed = incident.kind == Incident::Kind::Failure;
  if (probe.has_failed) return;
  probe.scripted = incident.value;
  probe.lag_s = incident.age_s;
  probe.due = now;
}

void Alarms::update(Tick now, const Spread& spread) {
  const double now_s = to_seconds(now);
  const auto take_fed = [&](const Reading& reading) {
    const Probe& probe = probes_[reading.sensor];
    if (!probe.has_failed && !probe.scripted) take(reading, now_s);
  };
  for (const std::vector<Reading>& feed = stage_->readings; fed_ < feed.size() && feed[fed_].time_s <= now_s;)
    take_fed(feed[fed_++]);
  for (; !reported_.empty() && reported_.front().time_s <= now_s; reported_.pop_front())
    take_fed(reported_.front());
  for (std::size_t index = 0; index < probes_.size(); ++index) {
    const SensorId id(index);
    if (now >= probes_[id].due) sample(id, now, spread);
    set_stale(id, now_s - states_[id].read_s.value_or(0) > stage_->drill.sensors[id].stale_s, now_s);
  }
}

void Alarms::sample(SensorId id, Tick now, const Spread& spread) {
  const Sensor& sensor = stage_->drill.sensors[id];
  Probe& probe = probes_[id];
  const double now_s = to_seconds(now);
  probe.due = now + to_ticks(sensor.period_s);
  if (probe.has_failed) return;
  if (probe.scripted)
    take({id, *probe.scripted, now_s - probe.lag_s}, now_s);
  else if (!sensor.fed && probe.cell)
    take({id, spread.measure(sensor.kind, *probe.cell, now_s), now_s}, now_s);
}

void Alarms::take(const Reading& reading, double now_s) {
  const Sensor& sensor = stage_->drill.sensors[reading.sensor];
  SensorState& state = states_[reading.sensor];
  if (state.read_s && reading.time_s < *state.read_s && !probes_[reading.sensor].scripted) return;
  state.value = reading.value;
  state.read_s = reading.time_s;
  set_stale(reading.sensor, now_s - reading.time_s > sensor.stale_s, now_s);
  if (!state.stale) set_alarm(reading.sensor, reading.value >= sensor.threshold, now_s);
}

void Alarms::set_alarm(SensorId id, bool alarm, double now_s) {
  if (states_[id].alarm == alarm) return;
  states_[id].alarm = alarm;
  events_.push_back(
      {now_s, id, alarm ? SensorEvent::Kind::Alarm : SensorEvent::Kind::Clear, states_[id].value});
  if (alarm) {
    probes_[id].began_s = now_s;
    sounding_.insert(std::ranges::lower_bound(sounding_, id), id);
  } else {
    std::erase(sounding_, id);
  }
  since_s_ = sounding_.empty() ? std::nullopt : std::optional(since_s_.value_or(now_s));
}

void Alarms::set_stale(SensorId id, bool stale, double now_s) {
  if (states_[id].stale == stale) return;
  states_[id].stale = stale;
  events_.push_back(
      {now_s, id, stale ? SensorEvent::Kind::Stale : SensorEvent::Kind::Fresh, states_[id].value});
}

}  // namespace wardsim::evacuation
