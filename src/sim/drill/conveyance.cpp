#include "sim/drill/conveyance.h"

#include <algorithm>
#include <cmath>

namespace wardsim::evacuation {
namespace {

// Speeds are from Geoerg, de Schot and Lovreglio (2025), and sizes those of assets/fixtures.xml.
constexpr float kBedMps = 0.7f;
constexpr float kChairMps = 1.1f;
constexpr Vec2 kBedSizeM{2.28f, 1.04f};
constexpr Vec2 kChairSizeM{0.95f, 0.66f};

constexpr float kArmsM = 0.33f;
constexpr float kBumperM = 0.04f;

}  // namespace

float gap_m(const Circle& first, const Circle& second) {
  return glm::distance(first.centre, second.centre) - first.radius_m - second.radius_m;
}

float gap_m(const Hull& hull, const Circle& circle) {
  return std::min(
      {gap_m(hull[0], circle), gap_m(hull[1], circle), gap_m(hull[2], circle), gap_m(hull[3], circle)});
}

float gap_m(const Hull& first, const Hull& second) {
  return std::min(
      {gap_m(first, second[0]), gap_m(first, second[1]), gap_m(first, second[2]), gap_m(first, second[3])});
}

Conveyance::Conveyance(Mobility mobility)
    : is_bed_(mobility == Mobility::Bed),
      length_m_(is_bed_ ? kBedSizeM.x : kChairSizeM.x),
      width_m_(is_bed_ ? kBedSizeM.y : kChairSizeM.y),
      speed_mps_(is_bed_ ? kBedMps : kChairMps) {}

float Conveyance::half_length_m() const { return (length_m_ + kArmsM + kBodyRadiusM) / 2; }

Placement Conveyance::pose_of(const Placement& fixture) const {
  return fixture.apply(is_bed_ ? Placement{{half_length_m(), 0}, kPi}
                               : Placement{{length_m_ - half_length_m(), 0}});
}

Placement Conveyance::fixture_at(const Placement& pose) const {
  return pose.apply(is_bed_ ? Placement{{half_length_m(), 0}, kPi}
                            : Placement{{half_length_m() - length_m_, 0}});
}

Placement Conveyance::pusher_at(const Placement& pose) const {
  return pose.apply(Placement{{kBodyRadiusM - half_length_m(), 0}});
}

Hull Conveyance::hull_at(const Placement& pose) const {
  const Vec2 ahead = direction_of(pose.heading_rad);
  const Vec2 front = pose.position + ahead * half_length_m();
  const Vec2 sixth = ahead * (length_m_ / 6);
  const float radius_m = glm::length(Vec2(length_m_ / 6, width_m_ / 2));
  return {{{front - sixth, radius_m},
           {front - 3.f * sixth, radius_m},
           {front - 5.f * sixth, radius_m},
           {front - ahead * (length_m_ + kArmsM), kBodyRadiusM}}};
}

bool Conveyance::fits(const Placement& pose, const Walls& walls) const {
  const Vec2 ahead = direction_of(pose.heading_rad);
  const Vec2 side = left_of(ahead) * (width_m_ / 2);
  const Vec2 front = pose.position + ahead * half_length_m();
  const Vec2 back = front - ahead * length_m_;
  const Vec2 inset = ahead * std::min(width_m_ / 2, length_m_ / 2 - 0.01f);
  return walls.is_clear({front - inset, back + inset}, width_m_ / 2) &&
         walls.is_clear({front + side, front - side}, kBumperM) &&
         walls.is_clear({back + side, back - side}, kBumperM) &&
         walls.is_clear({front + side, back + side}, kBumperM) &&
         walls.is_clear({front - side, back - side}, kBumperM) &&
         walls.is_clear({back, back - ahead * kArmsM}, kBodyRadiusM + kBumperM);
}

float Conveyance::sweep_m(const Placement& from, const Placement& to) const {
  return glm::distance(from.position, to.position) +
         half_length_m() * std::abs(wrap_angle(to.heading_rad - from.heading_rad));
}

}  // namespace wardsim::evacuation
