#include "view/ui/icons.h"

#include <array>
#include <vector>

namespace wardsim {
namespace {

using Strokes = std::vector<std::vector<Vec2>>;

Strokes strokes_of(Icon icon) {
  switch (icon) {
    case Icon::Check:
      return {{{-0.85f, 0.05f}, {-0.25f, 0.65f}, {0.85f, -0.6f}}};
    case Icon::Cross:
      return {{{-0.7f, -0.7f}, {0.7f, 0.7f}}, {{0.7f, -0.7f}, {-0.7f, 0.7f}}};
    case Icon::Alert:
      return {{{0, -0.95f}, {0, 0.3f}}, {{0, 0.6f}, {0, 0.95f}}};
    case Icon::Dash:
      return {{{-0.8f, 0}, {0.8f, 0}}};
    case Icon::Plus:
      return {{{-0.85f, 0}, {0.85f, 0}}, {{0, -0.85f}, {0, 0.85f}}};
    case Icon::Left:
      return {{{0.35f, -0.8f}, {-0.45f, 0}, {0.35f, 0.8f}}};
    case Icon::Right:
      return {{{-0.35f, -0.8f}, {0.45f, 0}, {-0.35f, 0.8f}}};
    case Icon::Drop:
      break;
  }
  return {};
}

void draw_drop(Canvas& canvas, Vec2 centre, float radius, Colour colour) {
  std::vector<Vec2> edge{centre - Vec2(0, radius)};
  for (int step = 0; step <= 24; ++step)
    edge.push_back(centre +
                   radius * (Vec2(0, 0.32f) + 0.68f * direction_of(-0.54f + step * (kPi + 1.08f) / 24)));
  canvas.fill_convex(edge, colour);
}

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, float radius, Colour colour) {
  if (icon == Icon::Drop) draw_drop(canvas, centre, radius, colour);
  for (std::vector<Vec2>& points : strokes_of(icon)) {
    for (Vec2& point : points) point = centre + point * radius;
    canvas.stroke(points, colour, radius * 0.36f);
  }
}

void draw_badge(Canvas& canvas, Icon icon, Vec2 centre, float radius, Colour colour) {
  canvas.disc(centre, radius, colour);
  draw_icon(canvas, icon, centre, radius * 0.55f, kPaper);
}

void draw_badge(Canvas& canvas, std::string_view text, Type type, Vec2 centre, float radius, Colour colour) {
  canvas.disc(centre, radius, colour);
  canvas.label(Rect::around(centre, Vec2(3 * radius)), text, {type, kPaper}, Align::Centre);
}

void draw_arrow(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness) {
  const Vec2 along = glm::normalize(to - from) * thickness;
  const Vec2 base = to - along * 2.8f;
  canvas.line(from, base + along * 0.2f, colour, thickness);
  canvas.fill_convex(std::array{to, base + left_of(along) * 1.7f, base - left_of(along) * 1.7f}, colour);
}

void draw_needle(Canvas& canvas, Vec2 centre, Vec2 direction, float radius, Colour colour) {
  const Vec2 along = direction * radius;
  const Vec2 across = left_of(along) * 0.72f;
  const Vec2 notch = centre - along * 0.35f;
  const Vec2 tail = centre - along * 0.75f;
  canvas.fill_convex(std::array{centre + along, tail + across, notch}, colour);
  canvas.fill_convex(std::array{centre + along, tail - across, notch}, colour);
  canvas.line(centre + along * 0.8f, notch, colour, 1);
}

}  // namespace wardsim
