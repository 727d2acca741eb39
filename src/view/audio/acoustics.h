// How sound gets from one place on the ward to another: straight, round a doorway, or through the walls.
#pragma once

#include <optional>
#include <vector>

#include "base/geometry.h"
#include "model/ward/ward.h"

namespace wardsim {

/// Nothing is heard from farther off.
constexpr float kEarshotM = 20;

/// What reaches the ear.
struct SoundPath {
  Vec3 from{0};      ///< Where it seems to come from.
  float gain = 0;    ///< 1 within a metre, in the open.
  float treble = 1;  ///< The share of the high frequencies that is left, besides.
};

class Acoustics {
 public:
  explicit Acoustics(const Ward& ward);

  SoundPath path(Vec3 source, Vec3 ear) const;

 private:
  struct DooredRoom {
    Polygon outline;
    Vec2 door{0};
  };

  int walls_between(Vec2 a, Vec2 b) const;
  std::optional<Vec2> door_of_room_at(Vec2 point) const;
  std::optional<SoundPath> path_by_doors(Vec3 source, Vec3 ear) const;

  std::vector<Segment> wall_faces_;
  std::vector<DooredRoom> rooms_;
};

}  // namespace wardsim
