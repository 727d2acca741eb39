// The sensors of a drill, and what is to happen: hazards and the event script.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"
#include "model/drill/drill_draft.h"
#include "model/motion/effect_names.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostSensors = 500;
constexpr std::size_t kMostDangers = 8;
constexpr std::size_t kMostRiskAreas = 100;
constexpr std::size_t kMostRiskCorners = 200;
constexpr std::size_t kMostIncidents = 10'000;
constexpr float kLargestValue = 1e6f;

/// By SensorKind.
constexpr std::array<float, 4> kUsualThresholds{57, 85, 0.5f, 4};

std::optional<SensorId> sensor_called(const Drill& drill, std::string_view name) {
  const auto found = std::ranges::find(drill.sensors, folded(bare_id(name)),
                                       [](const Sensor& sensor) { return folded(bare_id(sensor.name)); });
  return found == drill.sensors.end() ? std::nullopt : std::optional(SensorId(found - drill.sensors.begin()));
}

Sensor sensor_from(const XmlElement& element, const DrillPlaces& places, const Drill& drill) {
  element.allow({"id", "kind", "at", "threshold", "period", "stale-after", "range", "fed"});
  Sensor sensor{name_in(element, "id"), element.choice<SensorKind>("kind", kSensorKindNames),
                places.indoors(element)};
  if (sensor_called(drill, sensor.name))
    element.refuse(fmt::format("another sensor already has the id {}", cited(sensor.name)));
  const auto kind = static_cast<std::size_t>(sensor.kind);
  sensor.threshold = element.number_in("threshold", -kLargestValue, kLargestValue, kUsualThresholds[kind]);
  sensor.period_s = element.number_in("period", 0.1f, 600, sensor.period_s);
  sensor.stale_s = element.number_in("stale-after", sensor.period_s, kLongestDrillS, 5 * sensor.period_s);
  sensor.range_m = element.number_in("range", 0, 50, sensor.range_m);
  sensor.fed = element.flag("fed", drill.feed.has_value());
  if (sensor.fed && !drill.feed) element.refuse("this sensor is fed, but the drill has no <readings file>");
  return sensor;
}

Danger danger_from(const XmlElement& element, const DrillPlaces& places) {
  element.allow({"kind", "at", "t", "speed", "reach", "seat"});
  const auto kind = element.choice<DangerKind>("kind", kDangerKindNames, DangerKind::Fire);
  const Danger& usual = kUsualDangers[static_cast<std::size_t>(kind)];
  return {kind,
          places.indoors(element),
          element.number_in("t", 0, kLongestDrillS, 0),
          element.number_in("speed", 0.01f, 1000, usual.speed_mps),
          element.number_in("reach", 1, 1000, usual.reach_m),
          element.number_in("seat", 0, 5, usual.seat_m)};
}

RiskArea risk_area_from(const XmlElement& element, const DrillPlaces& places, const Ward& ward) {
  constexpr float kFarthestM = 1000;
  element.allow({"name", "room", "outline"});
  if (element.has("room") == element.has("outline"))
    element.refuse("a <risk-area> needs either 'room' or 'outline'");
  if (element.has("room")) {
    const Room& room = ward.rooms[places.room(element, element.text("room"))];
    return {element.text("name", room.label), room.outline};
  }
  const std::vector<float> numbers = element.numbers("outline");
  if (numbers.size() % 2 != 0 || numbers.size() < 6 || numbers.size() > 2 * kMostRiskCorners ||
      std::ranges::any_of(numbers, [](float number) { return std::abs(number) > kFarthestM; }))
    element.refuse(fmt::format("'outline' must be from 3 to {} pairs of x and y, within {} m of the origin",
                               kMostRiskCorners, kFarthestM));
  RiskArea area{element.text("name", "Hazardous area")};
  for (std::size_t i = 0; i < numbers.size(); i += 2) area.outline.emplace_back(numbers[i], numbers[i + 1]);
  return area;
}

SensorId sensor_in(const XmlElement& element, const Drill& drill) {
  const std::optional<SensorId> sensor = sensor_called(drill, element.text("sensor"));
  if (!sensor) element.refuse(fmt::format("no <sensor> has the id {}", cited(element.text("sensor"))));
  return *sensor;
}

Incident untimed_incident_from(const XmlElement& element, const DrillPlaces& places, const Drill& drill) {
  using Kind = Incident::Kind;
  if (element.name() == "reading") {
    element.allow({"t", "sensor", "value", "age"});
    return {.kind = Kind::Reading,
            .sensor = sensor_in(element, drill),
            .value = element.number_in("value", -kLargestValue, kLargestValue),
            .age_s = element.number_in("age", 0, kLargestValue, 0)};
  }
  if (element.name() == "fail") {
    element.allow({"t", "sensor"});
    return {.kind = Kind::Failure, .sensor = sensor_in(element, drill)};
  }
  if (element.name() == "sound") {
    element.allow({"t", "name", "at", "duration"});
    return {
        .kind = Kind::Sound,
        .name = std::string(sound::kEffectNames[element.choice<std::size_t>("name", sound::kEffectNames)]),
        .position = places.indoors(element),
        .duration_s = element.number_in("duration", 0.1f, kLongestDrillS, 3)};
  }
  element.allow({"t", "door"});
  return {.kind = element.name() == "close" ? Kind::Close : Kind::Open,
          .doorway = places.door(element, "door"),
          .name = element.text("door")};
}

}  // namespace

void read_sensors(const XmlElement& root, const DrillPlaces& places, Drill& drill) {
  for (const XmlElement& element : at_most(kMostSensors, root, "sensor"))
    drill.sensors.add(sensor_from(element, places, drill));
}

void read_dangers(const XmlElement& root, const DrillPlaces& places, Drill& drill) {
  for (const XmlElement& element : at_most(kMostDangers, root, "hazard"))
    drill.dangers.push_back(danger_from(element, places));
  for (const XmlElement& element : at_most(kMostRiskAreas, root, "risk-area"))
    drill.risk_areas.push_back(risk_area_from(element, places, drill.ward()));
}

void read_incidents(const XmlElement& root, const DrillPlaces& places, Drill& drill) {
  const std::optional<XmlElement> script = root.child("script");
  if (!script) return;
  script->allow({}, {"reading", "fail", "close", "open", "sound"});
  for (const XmlElement& element : at_most(kMostIncidents, *script, {})) {
    drill.script.push_back(untimed_incident_from(element, places, drill));
    drill.script.back().time_s = element.number_in("t", 0, kLongestDrillS);
  }
  std::ranges::stable_sort(drill.script, {}, &Incident::time_s);
}

}  // namespace wardsim
