#include "training/cleaning/cleaning_json.h"

#include <array>
#include <cmath>

#include <nlohmann/json.hpp>

#include "sim/cleaning/marking.h"
#include "training/records/record_json.h"

namespace wardsim {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 3> kCleannessNames{"untouched", "partly", "thoroughly"};

double four_places(double value) { return std::round(value * 1e4) / 1e4; }

Json spread_json(const cleaning::Spread& spread) {
  if (!spread.is_measured) return nullptr;
  return {{"least", four_places(spread.least)}, {"greatest", four_places(spread.greatest)}};
}

Json area_json(const cleaning::Area& area, const cleaning::AreaProgress& progress) {
  return {{"name", area.name},
          {"kind", cleaning::kAreaKindNames.at(static_cast<std::size_t>(area.kind))},
          {"actual_sequence", progress.actual_sequence},
          {"miss_trace", progress.miss_trace},
          {"is_processed", progress.is_processed},
          {"deviations", progress.deviations},
          {"pauses", progress.pauses}};
}

Json component_json(const cleaning::Tracker& tracker, cleaning::ComponentId id) {
  const cleaning::PlacedComponent& component = tracker.exercise().components[id];
  const cleaning::ComponentProgress& progress = tracker.progress(id);
  Json areas = Json::array();
  for (std::size_t i = 0; i < component.areas.size(); ++i)
    areas.push_back(area_json(component.areas[i], progress.areas[i]));
  return {{"equipment", tracker.exercise().pieces[component.piece].id},
          {"id", component.id},
          {"sequence", id.index() + 1},
          {"actual_sequence", progress.actual_sequence},
          {"is_processed", progress.is_processed},
          {"state", kCleannessNames.at(static_cast<std::size_t>(progress.state()))},
          {"contact_met", tracker.has_contact(id)},
          {"sprayed_electronics", progress.was_sprayed},
          {"coverage", four_places(tracker.film(id).coverage())},
          {"marker_removed", four_places(tracker.film(id).gel_removed())},
          {"length_m", spread_json(progress.length_m)},
          {"angle_deg", spread_json(progress.angle_deg)},
          {"speed_mps", spread_json(progress.speed_mps)},
          {"areas", areas}};
}

Json event_json(const cleaning::Event& event) {
  return {{"time_s", four_places(event.time_s)},
          {"event", cleaning::kEventKindNames.at(static_cast<std::size_t>(event.kind))},
          {"component", event.component.index() + 1},
          {"area", event.area ? Json(*event.area + 1) : Json()}};
}

}  // namespace

std::string cleaning_json(const cleaning::Tracker& tracker) {
  const cleaning::Exercise& exercise = tracker.exercise();
  const cleaning::Marks marks = cleaning::mark(tracker);
  Json json{{"scenario", exercise.title},
            {"score", marks.score},
            {"passed", marks.passed},
            {"pass_mark", exercise.pass_mark},
            {"consistency_ratio", exercise.evaluation.consistency_ratio},
            {"events", Json::array()}};
  for (const cleaning::Mark& mark : marks.criteria)
    json["criteria"].push_back({{"id", name_of(mark.weight.criterion)},
                                {"group", mark.weight.group},
                                {"weight", mark.weight.share},
                                {"score", mark.score},
                                {"finding", mark.finding}});
  for (const cleaning::ComponentId id : exercise.components.ids())
    json["components"].push_back(component_json(tracker, id));
  for (const cleaning::Event& event : tracker.events()) json["events"].push_back(event_json(event));
  return json_text(json, 2) + '\n';
}

std::string weights_json(const cleaning::WeighedFile& file) {
  const cleaning::Priorities& priorities = file.priorities;
  Json json{{"weights", priorities.weights},
            {"lambda_max", priorities.lambda_max},
            {"consistency_index", priorities.consistency_index},
            {"consistency_ratio", priorities.consistency_ratio},
            {"consistent", !priorities.warning}};
  if (!file.names.empty()) json["names"] = file.names;
  return json_text(json, 2) + '\n';
}

}  // namespace wardsim
