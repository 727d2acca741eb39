// What a drill adds to the ward in 3D.
#pragma once

#include <span>

#include "sim/drill/drill_snapshot.h"
#include "sim/drill/drill_stage.h"
#include "view/drill/painter.h"

namespace wardsim {

/// Closed doors are barred. Exits stand open once anyone knows of the danger.
void paint_doorways(ScenePainter& painter, const Drill& drill, const DrillSnapshot& snapshot);
/// On the ceiling. One in alarm flashes.
void paint_sensors(ScenePainter& painter, const Drill& drill, const DrillSnapshot& snapshot, double time_s);
/// Flames where a fire has started, and a plume over any other danger.
void paint_dangers(ScenePainter& painter, const Drill& drill, double time_s);
/// Clouds that drift in front of a first-person view, wherever the air is bad.
void paint_clouds(ScenePainter& painter, const DrillStage& stage, std::span<const float> levels,
                  double time_s);

}  // namespace wardsim
