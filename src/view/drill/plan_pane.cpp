#include "view/drill/plan_pane.h"

#include <array>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "base/csv.h"
#include "training/drill_report/words.h"
#include "view/drill/drill_colours.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr int kHazeBands = 6;
constexpr float kLegendHeight = 24;
/// Below this many units to a metre, the rooms' names would hide the people.
constexpr float kNamedScale = 13;

/// Fills each row's runs of cells that have one band, other than 0.
template <class BandOf, class ColourOf>
void shade_cells(Canvas& canvas, const PlanFrame& frame, const CellGrid& grid, const BandOf& band_of,
                 const ColourOf& colour_of) {
  for (int row = 0; row < grid.rows(); ++row) {
    const CellIndex end = (row + 1) * grid.columns();
    for (CellIndex cell = row * grid.columns(); cell < end;) {
      const CellIndex first = cell;
      const int band = band_of(first);
      while (cell < end && band_of(cell) == band) ++cell;
      if (band == 0) continue;
      const Vec2 a = frame(grid.middle(first) - kCellM / 2);
      const Vec2 b = frame(grid.middle(cell - 1) + kCellM / 2);
      canvas.fill_triangles(std::array{a, Vec2(b.x, a.y), b, a, b, Vec2(a.x, b.y)}, colour_of(first, band));
    }
  }
}

void shade_hazards(Canvas& canvas, const PlanFrame& frame, const Screening& screening) {
  const CellGrid& grid = screening.trial().stage->grid;
  const std::span<const float> levels = screening.hazard_levels();
  shade_cells(
      canvas, frame, grid, [&](CellIndex cell) { return grid.has(cell, CellTag::Risky) ? 1 : 0; },
      [](CellIndex, int) { return kRiskYellow; });
  shade_cells(
      canvas, frame, grid, [&](CellIndex cell) { return static_cast<int>(levels[cell] * kHazeBands + 0.8f); },
      [&](CellIndex cell, int band) {
        return haze_of(danger_near(screening.drill(), grid.middle(cell))).faded(0.55f * band / kHazeBands);
      });
}

void mark_things(Canvas& canvas, const PlanFrame& frame, const DrillMoment& moment) {
  const Drill& drill = moment.screening.drill();
  for (const WardItem& item : moment.scene.items) {
    if (item.kind == ItemKind::Bed) draw_map_bed(canvas, frame, item.placement, false);
    if (item.kind == ItemKind::Wheelchair)
      canvas.line(frame(item.placement.position), frame(item.placement.apply(Vec2(0.95f, 0))), kTeal,
                  0.7f * frame.scale);
  }
  for (const DoorwayId id : moment.screening.snapshot().closed)
    canvas.line(frame(drill.ward().doorways[id].span.a), frame(drill.ward().doorways[id].span.b), kAlarmRed,
                4);
  for (const Danger& danger : drill.dangers) {
    if (moment.scene.time_s < danger.start_s)
      canvas.ring(frame(danger.position), 6, kFlameOrange, 2);
    else if (danger.kind == DangerKind::Fire)
      draw_flame_mark(canvas, frame(danger.position), 10);
    else
      draw_badge(canvas, danger.kind == DangerKind::Flood ? Icon::Drop : Icon::Alert, frame(danger.position),
                 8, kAmber);
  }
}

void mark_route(Canvas& canvas, const PlanFrame& frame, const EvacueeState& person) {
  if (person.route.empty() || !person.aware_s) return;
  std::vector<Vec2> points{frame(person.placement.position)};
  for (const Vec2 point : person.route)
    if (glm::distance(frame(point), points.back()) > 1) points.push_back(frame(point));
  canvas.stroke(points, kRouteGreen, 2);
}

std::string sensor_words(const Ui& ui, const Sensor& sensor, const SensorState& state) {
  const auto kind = static_cast<std::size_t>(sensor.kind);
  return ui.text(state.stale ? "drill.sensor.stale" : "drill.sensor.reads",
                 {{"name", sensor.name},
                  {"kind", ui.text.of("drill.sensor", kSensorKindNames[kind])},
                  {"value", csv_number(state.value, 1)},
                  {"threshold", csv_number(sensor.threshold, 1)},
                  {"unit", std::string(kSensorUnits[kind])}});
}

/// What is under the pointer.
std::string pointed_words(const Ui& ui, const MarkSpace& space, const DrillMoment& moment) {
  const Drill& drill = moment.screening.drill();
  for (const SensorId id : drill.sensors.ids())
    if (glm::distance(space.project(drill.sensors[id].position, 0), ui.canvas.pointer()) < 7)
      return sensor_words(ui, drill.sensors[id], moment.screening.snapshot().sensors[id]);
  const std::optional<AgentId> person = person_under_pointer(ui, space, moment, 0);
  return person ? drill.people[person->index()].name : "";
}

MarkSpace plan_space(const Rect& area, const PlanFrame& frame) {
  return {area, [frame](Vec2 place, float /*height_m*/) { return frame(place); }, frame.scale};
}

}  // namespace

PlanFrame PlanPane::draw_ward(Ui& ui, Rect area, const DrillMoment& moment) const {
  area.cut_bottom(kLegendHeight);
  const PlanFrame frame = plan_.frame_in(area.inset(22, 24));
  plan_.draw_rooms(ui.canvas, frame, {});
  if (!moment.screening.drill().beds_move) plan_.draw_beds(ui.canvas, frame);
  if (frame.scale > kNamedScale) plan_.draw_names(ui.canvas, frame);
  return frame;
}

std::optional<AgentId> PlanPane::draw(Ui& ui, const Rect& area, const DrillMoment& moment) const {
  const PlanFrame frame = draw_ward(ui, area, moment);
  const MarkSpace space = plan_space(area, frame);
  shade_hazards(ui.canvas, frame, moment.screening);
  mark_route(ui.canvas, frame, moment.screening.snapshot().people[moment.selected]);
  mark_things(ui.canvas, frame, moment);
  mark_sensors(ui, space, moment);
  mark_exits(ui, space, moment);
  mark_people(ui, space, moment, 0, false);
  draw_drill_legend(ui, Rect(area).cut_bottom(kLegendHeight + 4).inset(10, 0));

  const Pointing pointing = ui.canvas.pointing("drill.plan", area);
  if (const std::string words = pointing.over ? pointed_words(ui, space, moment) : ""; !words.empty())
    draw_chip(ui.canvas, area, ui.canvas.pointer() - Vec2(0, 20), words, kInk);
  return pointing.clicked ? person_under_pointer(ui, space, moment, 0) : std::nullopt;
}

std::optional<Vec2> PlanPane::draw_for_placing(Ui& ui, const Rect& area, const DrillMoment& moment) const {
  const PlanFrame frame = draw_ward(ui, area, moment);
  const DrillStage& stage = *moment.screening.trial().stage;
  const auto is_blind = [&](CellIndex cell) {
    return stage.grid.has(cell, CellTag::Air) && !stage.grid.has(cell, CellTag::Covered) ? 1 : 0;
  };
  shade_cells(ui.canvas, frame, stage.grid, is_blind,
              [](CellIndex, int) { return kFlameOrange.faded(0.22f); });
  mark_sensors(ui, plan_space(area, frame), moment);
  mark_exits(ui, plan_space(area, frame), moment);
  ui.canvas.label(Rect(area).cut_bottom(kLegendHeight + 8), ui.text("drill.fire.key"), {Type::Small, kMuted},
                  Align::Centre);
  for (const Room& room : stage.ward().rooms) {
    const Bounds box = bounds_of(room.outline);
    ui.focus.mention("drill.room." + room.name, Rect::around(frame((box.low + box.high) / 2.f), Vec2(2)));
  }

  const Pointing pointing = ui.canvas.pointing("drill.plan", area);
  // To a tenth of a metre, so that it can be typed after --fire.
  const Vec2 place = glm::round(frame.on_plan(ui.canvas.pointer()) * 10.f) / 10.f;
  if (!(pointing.over || pointing.clicked) || !stage.ward().room_at(place)) return std::nullopt;
  draw_flame_mark(ui.canvas, ui.canvas.pointer(), 14);
  draw_chip(ui.canvas, area, ui.canvas.pointer() - Vec2(0, 34),
            fmt::format("{} ({:.1f}, {:.1f})", place_text(stage.drill, place), place.x, place.y), kInk);
  return pointing.clicked ? std::optional(place) : std::nullopt;
}

}  // namespace wardsim
