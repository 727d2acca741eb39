#include "model/drill/drill.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.h"
#include "model/drill/drill_draft.h"

namespace wardsim {
namespace {

constexpr int kDrillVersion = 1;
constexpr float kLargestWardM2 = 40'000;

DrillHeading heading_in(const XmlElement& root, const std::filesystem::path& path) {
  const std::optional<XmlElement> description = root.child("description");
  if (description) description->allow({});
  return {path, root.text("title", path.stem().string()), description ? description->content() : ""};
}

Stage stage_for(const XmlElement& root, const Drill& drill) {
  Scenario scenario{
      .file = drill.file, .title = drill.title, .ward = shipped_path("assets/wards/default.xml")};
  scenario.visiting.alone = true;
  const std::optional<XmlElement> ward = root.child("ward");
  if (ward) {
    ward->allow({"file"});
    scenario.ward = find_named_file(*ward, "file");
  }
  Stage stage = *require(make_stage(std::move(scenario), std::nullopt, {}));
  stage.is_night = root.flag("night");
  const Bounds bounds = bounds_of(stage.ward.floor.parts.front().outline);
  const Vec2 size = bounds.high - bounds.low;
  if (size.x * size.y > kLargestWardM2)
    ward.value_or(root).refuse(fmt::format("the ward is {:.0f} by {:.0f} m, and a drill's may span {} m²",
                                           size.x, size.y, kLargestWardM2));
  return stage;
}

void read_drill_settings(const XmlElement& root, Drill& drill) {
  drill.limit_s = root.number_in("limit", 1, kLongestDrillS, drill.limit_s);
  if (const auto routes = root.child("routes")) {
    routes->allow({"crowding", "hazards"});
    drill.costs = {routes->flag("crowding", true), routes->flag("hazards", true)};
  }
  if (const auto element = root.child("behaviour")) {
    element->allow({"earshot", "dawning", "panic"});
    Behaviour& behaviour = drill.behaviour;
    behaviour.earshot_m = element->number_in("earshot", 1, 1000, behaviour.earshot_m);
    behaviour.dawning_s = element->number_in("dawning", 1, kLongestDrillS, behaviour.dawning_s);
    behaviour.panic = element->number_in("panic", 0, 1, behaviour.panic);
  }
  if (const auto readings = root.child("readings")) {
    readings->allow({"file", "patience"});
    if (!drill.feed && readings->has("file")) drill.feed = find_named_file(*readings, "file");
    drill.patience_s = readings->number_in("patience", 0.1f, 600, drill.patience_s);
  }
}

void loosen_beds(Ward& ward) {
  for (RoomType& type : ward.types)
    std::erase_if(type.furnishings,
                  [&](const Furnishing& it) { return is_wheeled_away(ward.kinds[it.kind]); });
}

}  // namespace

bool is_wheeled_away(const FixtureKind& kind) { return kind.name == "bed" || kind.name == "overbed-table"; }

Result<Drill> read_drill(const std::filesystem::path& path,
                         const std::optional<std::filesystem::path>& feed) {
  return attempt([&] {
    const XmlFile file(path, "drill", kDrillVersion);
    const XmlElement root = file.root();
    root.allow({"version", "title", "limit", "night"},
               {"description", "ward", "routes", "behaviour", "door", "sensor", "readings", "hazard",
                "risk-area", "script", "person", "people", "patient"});
    const DrillHeading heading = heading_in(root, path);
    Drill drill{.file = path, .title = heading.title, .description = heading.description, .feed = feed};
    read_drill_settings(root, drill);
    const auto stage = std::make_shared<Stage>(stage_for(root, drill));
    drill.stage = stage;
    const DrillPlaces places(root, *stage);
    drill.exits = places.exits();
    read_sensors(root, places, drill);
    read_dangers(root, places, drill);
    read_incidents(root, places, drill);
    read_participants(root, places, drill);
    drill.beds_move = std::ranges::any_of(drill.people, [](const Participant& person) {
      return person.dependence && person.dependence->mobility == Mobility::Bed;
    });
    if (drill.beds_move) loosen_beds(stage->ward);
    return drill;
  });
}

Result<DrillHeading> read_drill_heading(const std::filesystem::path& path) {
  return attempt([&] { return heading_in(XmlFile(path, "drill", kDrillVersion).root(), path); });
}

}  // namespace wardsim
