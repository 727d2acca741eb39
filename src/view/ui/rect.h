// Laying out a screen by cutting pieces off a rectangle.
#pragma once

#include "base/geometry.h"

namespace wardsim {

/// In the canvas's units, with y down.
struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Vec2 corner() const { return {x, y}; }
  Vec2 size() const { return {width, height}; }
  Vec2 centre() const { return corner() + size() * 0.5f; }
  bool contains(Vec2 point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  Rect inset(float margin) const { return inset(margin, margin); }
  /// One of `count` equal columns.
  Rect column(int index, int count, float gap) const {
    const float each = (width - gap * (count - 1)) / count;
    return {x + index * (each + gap), y, each, height};
  }

  // Each returns a piece from one side, and removes it and a gap from this rectangle.
  Rect cut_top(float piece, float gap = 0) {
    const Rect cut{x, y, width, piece};
    y += piece + gap;
    height -= piece + gap;
    return cut;
  }
  Rect cut_left(float piece, float gap = 0) {
    const Rect cut{x, y, piece, height};
    x += piece + gap;
    width -= piece + gap;
    return cut;
  }
  Rect cut_bottom(float piece, float gap = 0) {
    height -= piece + gap;
    return {x, bottom() + gap, width, piece};
  }
  Rect cut_right(float piece, float gap = 0) {
    width -= piece + gap;
    return {right() + gap, y, piece, height};
  }
};

}  // namespace wardsim
