// A drill's figures on screen: the selected person's, and the ward's.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "view/drill/drill_scene.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Their id, emergency level, animation and status. Returns -1 or 1 for the previous or next person, or 0.
int draw_person_panel(Ui& ui, Rect area, const DrillMoment& moment);
/// "Out by the east door at 1:05", "Trapped" and so on.
std::string status_words(const Ui& ui, const Drill& drill, const EvacueeState& person);

/// How many are out, inside and trapped, over the curve so far.
void draw_ward_panel(Ui& ui, Rect area, const Screening& screening);

struct EvacuationCurve {
  std::function<double(double time_s)> aware;
  std::function<double(double time_s)> out;
  double people = 0;
  double until_s = 0;  ///< Of the lines.
  double end_s = 0;    ///< Of the axis.
};

void draw_evacuation_curve(Ui& ui, Rect area, const EvacuationCurve& curve);
/// A large value over the line `id`.
void draw_drill_figure(Ui& ui, Rect tile, std::string_view value, std::string_view id, Colour colour = kInk);

}  // namespace wardsim
