// Drawing one posed person, with what they hold.
#pragma once

#include "sim/snapshot.h"
#include "view/render/people/draw_list.h"
#include "view/render/people/sight.h"

namespace wardsim {

struct PosedFigure {
  const Figure& figure;
  const Look& look;
  const Pose& pose;
  const FigureUniforms& uniforms;
  Carry carry;
  Prominence prominence = Prominence::Near;
  float time_s = 0;  ///< Any steady clock, for running water.
};

void draw_portrait(const PosedFigure& person, const people::PeopleArt& art, DrawList& list);

}  // namespace wardsim
