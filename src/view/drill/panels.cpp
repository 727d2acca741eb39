#include "view/drill/panels.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "view/drill/drill_colours.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr int kCurvePoints = 90;

bool person_step_button(Ui& ui, const Rect& rect, std::string_view id, Icon icon) {
  const bool clicked = button(ui, rect, id, "");
  draw_icon(ui.canvas, icon, rect.centre(), 7, kDeepTeal);
  return clicked;
}

void draw_emergency_level(Ui& ui, Rect& area, float level) {
  const Rect words = area.cut_top(22, 2);
  ui.canvas.label(words, ui.text("drill.person.emergency"), {Type::Small, kMuted});
  ui.canvas.label(words, percent(level), {Type::SmallStrong}, Align::Right);
  Rect bar = area.cut_top(10, 8);
  ui.canvas.fill(bar, kHairline, 5);
  if (level > 0)
    ui.canvas.fill(bar.cut_left(std::max(bar.width * level, 10.f)),
                   level > 0.66f   ? kAlarmRed
                   : level > 0.33f ? kFlameOrange
                                   : kTeal,
                   5);
}

std::string doing_words(const Ui& ui, const Drill& drill, const EvacueeState& person) {
  return ui.text.of("drill.intent", kIntentNames[static_cast<std::size_t>(person.intent)],
                    {{"name", person.partner ? drill.people[person.partner->index()].name
                                             : ui.text("drill.person.someone")}});
}

std::string animation_words(const Ui& ui, const EvacueeState& person) {
  if (person.intent == Intent::Out) return "–";
  const std::string bearing =
      ui.text.of("drill.bearing", kBearingNames[static_cast<std::size_t>(person.bearing)]);
  return person.speed_mps < 0.05f ? bearing : fmt::format("{}, {:.1f} m/s", bearing, person.speed_mps);
}

}  // namespace

std::string status_words(const Ui& ui, const Drill& drill, const EvacueeState& person) {
  const std::string exit = person.exit ? drill.exits[*person.exit].name : "";
  if (person.intent == Intent::Out)
    return ui.text("drill.status.out",
                   {{"exit", exit}, {"time", minutes_and_seconds(person.out_s.value_or(0))}});
  if (person.intent == Intent::Trapped) return ui.text("drill.status.trapped");
  return person.exit ? ui.text("drill.status.bound", {{"exit", exit}}) : ui.text("drill.status.inside");
}

int draw_person_panel(Ui& ui, Rect area, const DrillMoment& moment) {
  const Drill& drill = moment.screening.drill();
  const Participant& who = drill.people[moment.selected.index()];
  const EvacueeState& person = moment.screening.snapshot().people[moment.selected];
  Rect header = area.cut_top(48, 10);
  const bool back = person_step_button(ui, header.cut_left(38, 6).inset(0, 4), "drill.previous", Icon::Left);
  const bool on = person_step_button(ui, header.cut_right(38, 6).inset(0, 4), "drill.next", Icon::Right);
  ui.canvas.label(header.cut_top(27), who.name, {Type::Heading}, Align::Centre);
  const std::string role = ui.text.of("drill.role", name_of(who.role));
  ui.canvas.label(header, who.leads ? ui.text("drill.person.leader", {{"role", role}}) : role,
                  {Type::Small, kMuted}, Align::Centre);

  draw_emergency_level(ui, area, person.emergency);
  const float row_height = std::min(area.height / 4, 38.f);
  const auto fact = [&](std::string_view name, const std::string& value, Colour colour) {
    Rect row = area.cut_top(row_height);
    ui.canvas.label(row.cut_left(84, 4), ui.text.of("drill.person", name), {Type::Small, kMuted});
    ui.canvas.label(row, value, {Type::SmallStrong, colour});
  };
  fact("doing", doing_words(ui, drill, person), kInk);
  fact("animation", animation_words(ui, person), kInk);
  fact("aware",
       person.aware_s ? ui.text("drill.person.since", {{"time", minutes_and_seconds(*person.aware_s)}})
                      : ui.text("drill.person.not-yet"),
       kInk);
  fact("status", status_words(ui, drill, person),
       person.intent == Intent::Out       ? kGreen
       : person.intent == Intent::Trapped ? kRed
                                          : kInk);
  if (back || ui.pressed(InputAction::PreviousWorker)) return -1;
  return on || ui.pressed(InputAction::NextWorker) ? 1 : 0;
}

void draw_drill_figure(Ui& ui, Rect tile, std::string_view value, std::string_view id, Colour colour) {
  ui.canvas.label(tile.cut_top(tile.height * 0.6f), value, {Type::Title, colour}, Align::Centre);
  ui.canvas.label(tile, ui.text(id), {Type::Small, kMuted}, Align::Centre);
}

void draw_ward_panel(Ui& ui, Rect area, const Screening& screening) {
  const DrillSnapshot& snapshot = screening.snapshot();
  const auto out = std::ranges::count(snapshot.people, Intent::Out, &EvacueeState::intent);
  const auto trapped = std::ranges::count(snapshot.people, Intent::Trapped, &EvacueeState::intent);
  const auto alarms = std::ranges::count(snapshot.sensors, true, &SensorState::alarm);
  const Rect tiles = area.cut_top(56, 12);
  draw_drill_figure(ui, tiles.column(0, 4, 0), std::to_string(out), "drill.count.out", kGreen);
  draw_drill_figure(ui, tiles.column(1, 4, 0), std::to_string(std::ssize(snapshot.people) - out - trapped),
                    "drill.count.inside");
  draw_drill_figure(ui, tiles.column(2, 4, 0), std::to_string(trapped), "drill.count.trapped",
                    trapped > 0 ? kRed : kInk);
  draw_drill_figure(ui, tiles.column(3, 4, 0), std::to_string(alarms), "drill.count.alarms",
                    alarms > 0 ? kRed : kInk);

  const auto reached = [&](std::optional<double> EvacueeState::* stage) {
    return [&snapshot, stage](double time_s) -> double {
      return std::ranges::count_if(snapshot.people, [&](const EvacueeState& person) {
        return person.*stage && *(person.*stage) <= time_s;
      });
    };
  };
  const double now_s = snapshot.scene.time_s;
  draw_evacuation_curve(ui, area,
                        {reached(&EvacueeState::aware_s), reached(&EvacueeState::out_s),
                         static_cast<double>(snapshot.people.size()), now_s,
                         screening.length_s().value_or(std::max(now_s, 60.0))});
}

void draw_evacuation_curve(Ui& ui, Rect area, const EvacuationCurve& curve) {
  Canvas& canvas = ui.canvas;
  Rect counts = area.cut_left(24, 6);
  const Rect times = area.cut_bottom(18, 2);
  area.cut_top(8);
  canvas.label(counts.cut_top(16), fmt::format("{:.0f}", curve.people), {Type::Tiny, kMuted}, Align::Right);
  canvas.label(times, "0:00", {Type::Tiny, kMuted});
  canvas.label(times, minutes_and_seconds(curve.end_s), {Type::Tiny, kMuted}, Align::Right);
  for (const float y : {area.y, area.centre().y, area.bottom()})
    canvas.fill({area.x, y, area.width, 1}, kHairline);
  const auto draw_line = [&](const std::function<double(double)>& count, Colour colour, float thickness) {
    std::vector<Vec2> points;
    const int steps =
        std::max(1, static_cast<int>(kCurvePoints * curve.until_s / std::max(curve.end_s, 1.0)));
    for (int step = 0; step <= steps; ++step) {
      const double time_s = curve.until_s * step / steps;
      points.emplace_back(area.x + area.width * time_s / std::max(curve.end_s, 1.0),
                          area.bottom() - area.height * count(time_s) / std::max(curve.people, 1.0));
    }
    canvas.stroke(points, colour, thickness);
  };
  draw_line(curve.aware, kAmber, 1.4f);
  draw_line(curve.out, kGreen, 3);
  const Rect key = Rect::around(times.centre(), {120, times.height});
  canvas.label(key, ui.text("drill.curve.aware"), {Type::Tiny, kAmber});
  canvas.label(key, ui.text("drill.curve.out"), {Type::Tiny, kGreen}, Align::Right);
}

}  // namespace wardsim
