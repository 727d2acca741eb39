// Small signs drawn from lines, so that no meaning rests on colour alone.
#pragma once

#include "view/ui/canvas.h"

namespace wardsim {

enum class Icon { Check, Cross, Alert, Dash, Plus, Left, Right, Drop };

/// Within `radius` of `centre`.
void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, float radius, Colour colour);

/// An icon in white on a disc.
void draw_badge(Canvas& canvas, Icon icon, Vec2 centre, float radius, Colour colour);
/// A number or a letter in white on a disc.
void draw_badge(Canvas& canvas, std::string_view text, Type type, Vec2 centre, float radius, Colour colour);

/// A line with an arrowhead at `to`.
void draw_arrow(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness);

/// A compass needle, pointing along `direction`, which is of unit length.
void draw_needle(Canvas& canvas, Vec2 centre, Vec2 direction, float radius, Colour colour);

}  // namespace wardsim
