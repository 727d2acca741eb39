// Arrows between the boxes of a graph.
#pragma once

#include "view/ui/canvas.h"

namespace wardsim {

enum class ArrowStyle {
  Solid,
  Dashed,
  Barred,  ///< Ends in a bar, for an arc that inhibits.
};

/// From edge to edge, along the line between the boxes' middles.
Segment arrow_between(const Rect& from, const Rect& to);

void draw_arrow(Canvas& canvas, const Segment& arrow, Colour colour, ArrowStyle style = ArrowStyle::Solid);

}  // namespace wardsim
