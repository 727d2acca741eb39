#include "view/instructor/arrows.h"

#include <algorithm>
#include <array>

#include <glm/common.hpp>

namespace wardsim {
namespace {

/// The share of the way along `span` at which a line from the box's middle leaves it.
float share_to_edge(const Rect& box, Vec2 span) {
  const Vec2 shares = (box.size() / 2.f + 2.f) / glm::max(glm::abs(span), 1e-3f);
  return std::min({shares.x, shares.y, 0.5f});
}

}  // namespace

Segment arrow_between(const Rect& from, const Rect& to) {
  const Vec2 span = to.centre() - from.centre();
  return {from.centre() + span * share_to_edge(from, span), to.centre() - span * share_to_edge(to, span)};
}

void draw_arrow(Canvas& canvas, const Segment& arrow, Colour colour, ArrowStyle style) {
  constexpr float kHead = 8;
  constexpr float kDash = 4;
  constexpr float kThickness = 1.8f;
  if (arrow.length() < 1) return;
  const Vec2 along = arrow.direction();
  const float shaft = arrow.length() - (style == ArrowStyle::Barred ? 0 : kHead);
  const float dash = style == ArrowStyle::Dashed ? kDash : arrow.length();
  for (int i = 0; 2 * i * dash < shaft; ++i)
    canvas.line(arrow.a + along * (2 * i * dash), arrow.a + along * std::min((2 * i + 1) * dash, shaft),
                colour, kThickness);
  const Vec2 across = left_of(along) * (kHead * 0.55f);
  if (style == ArrowStyle::Barred)
    canvas.line(arrow.b + 2.f * across, arrow.b - 2.f * across, colour, 2 * kThickness);
  else
    canvas.fill_convex(
        std::array{arrow.b, arrow.b - along * kHead + across, arrow.b - along * kHead - across}, colour);
}

}  // namespace wardsim
