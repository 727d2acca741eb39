// What the sensors cover, which of them sounded, and which could not be trusted.
#include <algorithm>

#include <fmt/format.h>

#include "base/csv.h"
#include "base/page/document.h"
#include "base/page/svg.h"
#include "training/class_report/figures.h"
#include "training/drill_report/plan_figure.h"
#include "training/drill_report/sections.h"
#include "training/drill_report/words.h"

namespace wardsim {
namespace {

constexpr std::string_view kUncoveredColour = "#f6cfa4";
constexpr std::string_view kSoundedColour = "#b3261e";
constexpr std::size_t kMostStaleRows = 40;

std::optional<double> first_alarm_s(const DrillDossier& dossier, SensorId sensor) {
  for (const SensorEvent& event : dossier.all.runs.front().result.sensor_events)
    if (event.sensor == sensor && event.kind == SensorEvent::Kind::Alarm) return event.time_s;
  return std::nullopt;
}

Html cover_figure(const DrillDossier& dossier) {
  const DrillStage& stage = *dossier.all.trial.stage;
  PlanFigure plan(stage);
  plan.shade([&](CellIndex cell) { return !stage.grid.has(cell, CellTag::Covered); }, kUncoveredColour);
  plan.walls();
  for (const SensorId id : stage.drill.sensors.ids())
    plan.pin(stage.drill.sensors[id].position, std::to_string(id.index() + 1),
             first_alarm_s(dossier, id) ? kSoundedColour : svg::series_colour(0));
  plan.key("No sensor covers it", kUncoveredColour);
  plan.key("A sensor that sounded", kSoundedColour);
  plan.key("One that stayed quiet", svg::series_colour(0));
  return tag("figure", plan.picture("The ward, with its sensors and the places out of their range"));
}

Html blind_rooms(const DrillDossier& dossier) {
  if (dossier.cover.blind.empty()) return tag("p", "None: every room is covered.");
  std::vector<std::string> wholly;
  std::vector<std::string> partly;
  for (const BlindRoom& blind : dossier.cover.blind) {
    const std::string& name = room_text(dossier.drill.ward().rooms[blind.room]);
    (blind.area_m2 - blind.uncovered_m2 < 1 ? wholly : partly)
        .push_back(fmt::format("{} ({:.0f}\u00a0m²)", name, blind.uncovered_m2));
  }
  const auto listed = [](std::string_view heading, const std::vector<std::string>& rooms) {
    return rooms.empty() ? Html() : tag("p", tag("b", heading) + fmt::format(" {}.", fmt::join(rooms, ", ")));
  };
  return listed("All of:", wholly) + listed("Part of:", partly);
}

Html sensors_table(const DrillDossier& dossier) {
  std::vector<std::vector<Html>> rows;
  for (const SensorId id : dossier.drill.sensors.ids()) {
    const Sensor& sensor = dossier.drill.sensors[id];
    const auto kind = static_cast<std::size_t>(sensor.kind);
    const bool went_stale = std::ranges::count(dossier.findings.stale, id, &StaleSpell::sensor) > 0;
    rows.push_back({Html(fmt::format("{}. {} ", id.index() + 1, sensor.name)) +
                        (went_stale ? html_badge("stale", BadgeTone::Bad) : Html()),
                    kSensorKindNames[kind], place_text(dossier.drill, sensor.position),
                    fmt::format("{} {}", csv_number(sensor.threshold), kSensorUnits[kind]),
                    duration_text(first_alarm_s(dossier, id))});
  }
  return html_table({{"Sensor"}, {"Measures"}, {"Place"}, {"Threshold", true}, {"Alarm", true}}, rows);
}

Html stale_table(const DrillDossier& dossier) {
  const std::vector<StaleSpell>& spells = dossier.findings.stale;
  if (spells.empty()) return tag("p", "None: every sensor kept reporting in time.");
  std::vector<std::vector<Html>> rows;
  for (const StaleSpell& spell : std::span(spells).first(std::min(spells.size(), kMostStaleRows)))
    rows.push_back({dossier.drill.sensors[spell.sensor].name, duration_text(spell.from_s),
                    spell.until_s ? duration_text(spell.until_s) : "the end"});
  return html_table({{"Sensor"}, {"From", true}, {"Until", true}}, rows) +
         html_aside(Html("A stale reading neither starts nor ends an alarm. ") +
                    (spells.size() > rows.size()
                         ? fmt::format("sensors.csv has all {} spells.", spells.size())
                         : ""));
}

}  // namespace

Html sensor_section(const DrillDossier& dossier) {
  return html_section(
      "Sensors",
      Html(fmt::format(
          "{} of the floor is within a sensor's range, measured round corners and through doors. ",
          share_text(dossier.cover.share))) +
          (dossier.has_spread() ? "Alarms and stale readings are those of the first run." : ""),
      cover_figure(dossier) + html_figure("Places that no sensor covers", blind_rooms(dossier)) +
          html_figure("Stale readings", stale_table(dossier)) + tag("h3", "Each sensor") +
          sensors_table(dossier));
}

}  // namespace wardsim
