#include "model/import/importer.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "model/import/sketcher.h"
#include "model/ward/survey.h"

namespace wardsim {
namespace {

using importing::Notes;
using importing::Plan;

importing::Building building_of(const Plan& plan, Notes& notes) {
  std::vector<importing::Mark> doors = importing::marks_of(plan[LayerRole::Doors]);
  importing::Building building{importing::find_spaces(plan, doors, notes)};
  if (doors.empty() && building.spaces.size() > 1 && !plan[LayerRole::Rooms].empty())
    plan.refuse("no layer is known to hold the doors");
  label_spaces(plan, building.spaces, notes);
  locate_doors(plan, doors, building, notes);
  find_circulation(building);
  return building;
}

WardSurvey survey_of(const Plan& plan, const std::string& xml) {
  Result<WardSurvey> survey = survey_ward_text(xml, plan.file);
  if (!survey) throw Refusal({plan.file, 0, "its shapes do not make a ward: " + survey.error().message});
  return std::move(*survey);
}

/// A corridor can narrow to less than a body. What lies beyond is taken out of the sketch.
void leave_out(const WardSurvey& survey, const Plan& plan, WardSketch& sketch, Notes& notes) {
  for (const OutOfReach& place : survey.out_of_reach) {
    const Room& room = survey.ward.rooms[place.room];
    const auto is_near = [&](Vec2 point) { return glm::distance(point, place.position) < 1.8f; };
    std::size_t removed =
        std::erase_if(sketch.rooms, [&](const SketchedRoom& other) { return other.name == room.name; });
    for (SketchedSpace& area : sketch.areas)
      if (area.name == room.name)
        removed +=
            std::erase_if(area.openings,
                          [&](const SketchedOpening& opening) { return is_near(opening.span.middle()); }) +
            std::erase_if(area.fixtures, [&](const SketchedFixture& fixture) {
              return is_near(fixture.placement.position);
            });
    if (removed > 0)
      notes.push_back({plan.file, 0,
                       fmt::format("left out: nobody can walk to {} at {}",
                                   room.door ? cited(room.name) : "what is", plan.where(place.position))});
  }
}

}  // namespace

Result<ImportedWard> import_ward(const std::filesystem::path& path, const ImportOptions& options) {
  return attempt([&] {
    const Plan plan = importing::interpret(importing::read_drawing(path), options);
    Notes notes;
    const importing::Building building = building_of(plan, notes);
    importing::Shell shell{fit_rooms(plan, building, notes)};
    fit_open_floor(plan, building, shell, notes);
    fit_exits_and_windows(plan, building, shell, notes);
    WardSketch sketch = sketch_ward(plan, shell, notes);
    sketch.name = options.name.empty() ? path.stem().string() : options.name;

    WardSurvey survey = survey_of(plan, ward_xml(sketch));
    if (!survey.out_of_reach.empty()) {
      leave_out(survey, plan, sketch, notes);
      survey = survey_of(plan, ward_xml(sketch));
    }
    if (!survey.out_of_reach.empty())
      throw Refusal({plan.file, 0, survey.out_of_reach.front().diagnostic.message});
    if (plan[LayerRole::Rooms].empty() && survey.ward.zones.size() < 2)
      notes.push_back(
          {plan.file, 0,
           "few rooms were found between the gaps in its walls; for a real ward, draw each room's "
           "outline on a layer \"rooms\" and its door on a layer \"doors\""});
    if (survey.ward.zones.empty())
      notes.push_back({plan.file, 0, "no room has a bed, so no log can be played in this ward"});
    return ImportedWard{ward_xml(sketch), std::move(survey.ward), plan.reading, std::move(notes)};
  });
}

}  // namespace wardsim
