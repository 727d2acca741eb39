// Drawing one posed person, with what they hold.
#pragma once

#include "sim/snapshot.h"
#include "view/render/people/draw_list.h"

namespace wardsim {

struct PosedFigure {
  const Figure& figure;
  const Look& look;
  const Pose& pose;
  people::Detail detail = people::Detail::Near;
  FigureLight light;
  float time_s = 0;  ///< Any steady clock, for running water.
};

void draw_portrait(const PosedFigure& person, const people::PeopleArt& art, DrawList& list);

}  // namespace wardsim
