#include "view/audio/acoustics.h"

#include <algorithm>
#include <cmath>

namespace wardsim {
namespace {

// Chosen so that the room one looks into stands out from its neighbours; they are no measurements.
constexpr float kWallGain = 0.2f;
constexpr float kWallTreble = 0.06f;
constexpr float kRightAngleGain = 0.55f;
constexpr float kRightAngleTreble = 0.3f;

/// Indoors, echoes make sound fall off more slowly than with distance. It fades out towards earshot.
float gain_over(float distance_m) {
  return std::pow(std::max(distance_m, 1.f), -0.8f) * std::clamp((kEarshotM - distance_m) / 6, 0.f, 1.f);
}

float right_angles_turned(Vec2 a, Vec2 corner, Vec2 b) {
  return std::abs(std::atan2(cross(corner - a, b - corner), glm::dot(corner - a, b - corner))) / (kPi / 2);
}

}  // namespace

Acoustics::Acoustics(const Ward& ward) : wall_faces_(ward.walls) {
  for (const Room& room : ward.rooms)
    if (room.door) rooms_.push_back({room.outline, ward.doorways[*room.door].span.middle()});
}

SoundPath Acoustics::path(Vec3 source, Vec3 ear) const {
  const float distance_m = glm::distance(source, ear);
  if (distance_m >= kEarshotM) return {source};
  const auto walls = static_cast<float>(walls_between(to_plan(source), to_plan(ear)));
  const SoundPath straight{source, gain_over(distance_m) * std::pow(kWallGain, walls),
                           std::pow(kWallTreble, walls)};
  const std::optional<SoundPath> round = walls > 0 ? path_by_doors(source, ear) : std::nullopt;
  return round && round->gain > straight.gain ? *round : straight;
}

int Acoustics::walls_between(Vec2 a, Vec2 b) const {
  const auto faces = std::ranges::count_if(
      wall_faces_, [&](const Segment& face) { return intersection({a, b}, face).has_value(); });
  return static_cast<int>(faces + 1) / 2;
}

std::optional<Vec2> Acoustics::door_of_room_at(Vec2 point) const {
  const auto room =
      std::ranges::find_if(rooms_, [&](const DooredRoom& one) { return contains(one.outline, point); });
  return room == rooms_.end() ? std::nullopt : std::optional(room->door);
}

/// Out of the listener's room and into the source's. A corner on the way costs what a doorway's edge does.
std::optional<SoundPath> Acoustics::path_by_doors(Vec3 source, Vec3 ear) const {
  const std::optional<Vec2> near_door = door_of_room_at(to_plan(ear));
  const std::optional<Vec2> far_door = door_of_room_at(to_plan(source));
  if (near_door == far_door) return std::nullopt;
  std::vector<Vec2> route = {to_plan(ear)};
  if (near_door) route.push_back(*near_door);
  if (far_door) route.push_back(*far_door);
  route.push_back(to_plan(source));

  float length_m = 0;
  float turns = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    length_m += glm::distance(route[i - 1], route[i]);
    turns += std::min(walls_between(route[i - 1], route[i]), 3);
    if (i > 1) turns += right_angles_turned(route[i - 2], route[i - 1], route[i]);
  }
  return SoundPath{to_world(route[1], source.y), gain_over(length_m) * std::pow(kRightAngleGain, turns),
                   std::pow(kRightAngleTreble, turns)};
}

}  // namespace wardsim
