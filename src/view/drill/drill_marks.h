// The signs for people, sensors, exits and dangers, which the plan and the overview share.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "view/drill/drill_scene.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// How a view shows the ward.
struct MarkSpace {
  Rect area;
  /// Where a place on the plan, at a height, is on the canvas.
  std::function<Vec2(Vec2 place, float height_m)> project;
  float units_per_m = 1;
};

void mark_sensors(Ui& ui, const MarkSpace& space, const DrillMoment& moment);
/// With their names, and how many have left by each.
void mark_exits(Ui& ui, const MarkSpace& space, const DrillMoment& moment);
/// Dots at `height_m`: white for the selected person and dark for the rest, as in the paper.
void mark_people(Ui& ui, const MarkSpace& space, const DrillMoment& moment, float height_m,
                 bool selected_only);

/// Whoever is drawn nearest to the pointer, if it is close.
std::optional<AgentId> person_under_pointer(const Ui& ui, const MarkSpace& space, const DrillMoment& moment,
                                            float height_m);

void draw_flame_mark(Canvas& canvas, Vec2 centre, float radius);
/// A few words on a dark ground, kept within `area`.
void draw_chip(Canvas& canvas, const Rect& area, Vec2 centre, std::string_view words, Colour ground = kSmoke);
/// One line, from the left of `row`.
void draw_drill_legend(Ui& ui, Rect row);

}  // namespace wardsim
