// What is written over the ward in a replay.
#pragma once

#include <span>
#include <string_view>

#include "view/debrief/flora_signs.h"
#include "view/debrief/germ_scene.h"
#include "view/debrief/replay_steps.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Words on a dark pill, kept inside `stage`, and after them a flora's sign if there is one.
void draw_replay_tag(Canvas& canvas, const Rect& stage, Vec2 centre, std::string_view words,
                     const FloraSign* sign = nullptr);

/// The steps of the last few seconds, and any `subtitle`, at the foot of `stage`.
void draw_captions(Ui& ui, Rect stage, std::span<const ReplayStep> steps, double time_s,
                   std::string_view subtitle);

/// In the corner of `stage`: that this is an illustration, the sign of each of `floras`, and which of them
/// are on the `hands` that are being followed.
void draw_germ_key(Ui& ui, const Rect& stage, std::span<const std::string> floras, FloraSigns& signs,
                   const FloraTransfer* hands);

}  // namespace wardsim
