// One edge of a room as it looks from inside: x runs to the right, y up, and the room lies towards +z.
#pragma once

#include <string>
#include <vector>

#include "art/interior/shapes/kit.h"
#include "model/ward/ward.h"

namespace wardsim::interior {

struct Gap {
  OpeningKind kind = OpeningKind::Door;
  Rect area;
  std::string label;  ///< In an open area, that of the room behind a door.
};

/// A stretch of a wall's length.
struct Run {
  float from_m = 0;
  float to_m = 0;

  float length_m() const { return to_m - from_m; }
  float middle_m() const { return (from_m + to_m) / 2; }
};

struct Wall {
  Segment edge;
  std::vector<Gap> gaps;
  std::vector<Rect> taken;  ///< By what hangs on it or stands before it.

  Placement frame() const { return {edge.b, heading_of(left_of(edge.direction()))}; }
  /// Where there is wall all the way between two heights.
  std::vector<Run> solid_runs(float low_m, float high_m) const;
  /// The same, less what is taken.
  std::vector<Run> free_runs(float low_m, float high_m) const;
  /// Marks as taken whatever part of these patches is near.
  void make_way_for(const std::vector<Patch>& patches);
};

/// Where an opening lies on `outline`, which is its room type's or a placed copy of that.
Segment span_of(const Opening& opening, const Polygon& outline);

/// `door_labels` runs parallel to the type's openings.
std::vector<Wall> walls_of(const RoomType& type, const std::vector<std::string>& door_labels);

}  // namespace wardsim::interior
