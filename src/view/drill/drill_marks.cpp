#include "view/drill/drill_marks.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "view/drill/drill_colours.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr float kPickReach = 16;

void draw_sensor_mark(Canvas& canvas, Vec2 centre, const SensorState& state) {
  const float size = state.alarm ? 11 : 7;
  canvas.fill(Rect::around(centre, Vec2(size + 2)), kPaper);
  canvas.fill(Rect::around(centre, Vec2(size)), state.alarm ? kAlarmRed : state.stale ? kAmber : kTeal);
  if (state.alarm) draw_icon(canvas, Icon::Alert, centre, 3.6f, kPaper);
  if (!state.alarm) canvas.fill(Rect::around(centre, Vec2(3)), kPaper);
  if (state.stale) canvas.line(centre + Vec2(-7, 7), centre + Vec2(7, -7), kAmber, 2);
}

void draw_exit_mark(Canvas& canvas, Vec2 centre, Vec2 outward, bool closed) {
  if (closed) {
    draw_badge(canvas, Icon::Dash, centre, 8, kAlarmRed);
    return;
  }
  canvas.disc(centre, 8.5f, kExitBlue);
  draw_arrow(canvas, centre - outward * 5.f, centre + outward * 5.5f, kInk, 1.6f);
}

/// Someone who does not know yet is hollow, and someone trapped has a red ring.
void draw_evacuee_mark(Canvas& canvas, Vec2 centre, float radius, const EvacueeState& person) {
  if (person.intent == Intent::Trapped) canvas.disc(centre, radius + 2.2f, kAlarmRed);
  canvas.disc(centre, radius, kInk);
  if (!person.aware_s) canvas.disc(centre, radius - 1.1f, Colour{0xa9bcc1});
}

void draw_selected_mark(Canvas& canvas, Vec2 centre, float radius) {
  canvas.disc(centre, radius + 5, kSignal);
  canvas.disc(centre, radius + 2.5f, kInk);
  canvas.disc(centre, radius + 1, kPaper);
}

/// Between ticks for someone on foot. A bed is known by its middle.
Vec2 shown_place(const DrillMoment& moment, const Figure& figure) {
  return figure.motion.posture == Posture::Standing
             ? figure.motion.placement.position
             : moment.screening.snapshot().people[figure.id].placement.position;
}

}  // namespace

void mark_sensors(Ui& ui, const MarkSpace& space, const DrillMoment& moment) {
  const Drill& drill = moment.screening.drill();
  for (const SensorId id : drill.sensors.ids()) {
    const SensorState& state = moment.screening.snapshot().sensors[id];
    const Vec2 centre = space.project(drill.sensors[id].position, 1.2f);
    const auto pulse = static_cast<float>(std::fmod(moment.scene.time_s, 1.0));
    if (state.alarm) ui.canvas.ring(centre, 8 + 10 * pulse, kAlarmRed.faded(1 - pulse), 2);
    draw_sensor_mark(ui.canvas, centre, state);
  }
}

void mark_exits(Ui& ui, const MarkSpace& space, const DrillMoment& moment) {
  const Drill& drill = moment.screening.drill();
  const DrillSnapshot& snapshot = moment.screening.snapshot();
  for (const ExitId id : drill.exits.ids()) {
    const Doorway& doorway = drill.ward().doorways[drill.exits[id].doorway];
    const Vec2 threshold = space.project(doorway.span.middle(), 0);
    const Vec2 outward =
        glm::normalize(space.project(doorway.span.middle() - doorway.inward(), 0) - threshold + 1e-4f);
    const Vec2 centre = threshold + outward * 10.f;
    if (!space.area.contains(threshold)) continue;
    const auto left = std::ranges::count_if(snapshot.people, [&](const EvacueeState& person) {
      return person.intent == Intent::Out && person.exit == id;
    });
    const std::string& name = drill.exits[id].name;
    const std::string words = left > 0 ? fmt::format("{} · {}", name, left) : name;
    // Along the wall, where there is room however tightly the ward is framed.
    const Vec2 aside = std::abs(outward.y) > 0.7f
                           ? Vec2(ui.canvas.width_of(words, Type::Tiny) / 2 + 20, 3 * outward.y)
                           : Vec2(0, -21);
    draw_chip(ui.canvas, space.area, centre + aside, words);
    draw_exit_mark(ui.canvas, centre, outward,
                   std::ranges::count(snapshot.closed, drill.exits[id].doorway) > 0);
  }
}

void mark_people(Ui& ui, const MarkSpace& space, const DrillMoment& moment, float height_m,
                 bool selected_only) {
  const float radius = std::clamp(0.27f * space.units_per_m, 2.6f, 5.5f);
  for (const Figure& figure : moment.scene.figures)
    if (!selected_only)
      draw_evacuee_mark(ui.canvas, space.project(shown_place(moment, figure), height_m), radius,
                        moment.screening.snapshot().people[figure.id]);
  if (const Figure* selected = moment.scene.find(moment.selected))
    draw_selected_mark(ui.canvas, space.project(shown_place(moment, *selected), height_m),
                       std::min(radius, 3.f));
}

std::optional<AgentId> person_under_pointer(const Ui& ui, const MarkSpace& space, const DrillMoment& moment,
                                            float height_m) {
  std::optional<AgentId> nearest;
  float reach = std::max(kPickReach, 0.9f * space.units_per_m);
  for (const Figure& figure : moment.scene.figures) {
    const float distance =
        glm::distance(space.project(shown_place(moment, figure), height_m), ui.canvas.pointer());
    if (distance >= reach) continue;
    reach = distance;
    nearest = figure.id;
  }
  return nearest;
}

void draw_flame_mark(Canvas& canvas, Vec2 centre, float radius) {
  const auto drop = [&](Vec2 middle, float size, Colour colour) {
    canvas.disc(middle, size, colour);
    canvas.fill_convex(std::array{middle + Vec2(-0.9f, -0.42f) * size, middle + Vec2(0.2f, -2.1f) * size,
                                  middle + Vec2(0.93f, -0.35f) * size},
                       colour);
  };
  drop(centre + Vec2(0, 0.3f * radius), 0.72f * radius + 1.2f, kPaper);
  drop(centre + Vec2(0, 0.3f * radius), 0.72f * radius, Colour{0xe8540c});
  drop(centre + Vec2(0, 0.55f * radius), 0.36f * radius, Colour{0xffd84d});
}

void draw_chip(Canvas& canvas, const Rect& area, Vec2 centre, std::string_view words, Colour ground) {
  const Vec2 size{std::min(canvas.width_of(words, Type::Tiny) + 14, area.width - 8), 20};
  const Rect chip = Rect::around(
      glm::clamp(centre, area.corner() + size / 2.f + 2.f, area.corner() + area.size() - size / 2.f - 2.f),
      size);
  canvas.fill(chip, ground, 10);
  canvas.label(chip.inset(6, 0), words, {Type::Tiny, kPaper}, Align::Centre);
}

void draw_drill_legend(Ui& ui, Rect row) {
  Canvas& canvas = ui.canvas;
  const auto entry = [&](std::string_view name) {
    const std::string words = ui.text.of("drill.key", name);
    const Vec2 mark = row.cut_left(16, 2).centre();
    canvas.label(row.cut_left(std::min(canvas.width_of(words, Type::Tiny), row.width), 8), words,
                 {Type::Tiny, kMuted});
    return mark;
  };
  draw_evacuee_mark(canvas, entry("unaware"), 4, {});
  draw_evacuee_mark(canvas, entry("aware"), 4, {.aware_s = 0});
  draw_evacuee_mark(canvas, entry("trapped"), 3.5f, {.intent = Intent::Trapped, .aware_s = 0});
  draw_sensor_mark(canvas, entry("sensor"), {});
  draw_sensor_mark(canvas, entry("alarm"), {.alarm = true});
  draw_sensor_mark(canvas, entry("stale"), {.stale = true});
  canvas.fill(Rect::around(entry("risk"), Vec2(12)), kRiskYellow);
}

}  // namespace wardsim
