#include "art/interior/light/direct.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "art/interior/shapes/kit.h"
#include "art/interior/tone.h"

namespace wardsim::interior {
namespace {

constexpr float kLampCellM = 2;
/// Light fainter than this is not worth a ray.
constexpr float kFaintest = 0.002f;

/// Lambert's formula, for a polygon of unit vectors.
float projected_area(std::span<const Vec3> polygon, Vec3 normal) {
  float sum = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3 a = polygon[i];
    const Vec3 b = polygon[(i + 1) % polygon.size()];
    const Vec3 edge = glm::cross(a, b);
    const float sine = glm::length(edge);
    if (sine > 1e-7f) sum += glm::dot(edge, normal) * std::atan2(sine, glm::dot(a, b)) / sine;
  }
  return std::abs(sum) / (2 * kPi);
}

float near_form_factor(const Lamp& lamp, Vec3 to_lamp, Vec3 normal) {
  const Vec3 u = lamp.u / 2.f;
  const Vec3 v = lamp.v / 2.f;
  const std::array corners{to_lamp - u - v, to_lamp + u - v, to_lamp + u + v, to_lamp - u + v};
  std::array<Vec3, 6> above_horizon{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec3 a = corners[i];
    const Vec3 b = corners[(i + 1) % corners.size()];
    const float a_height = glm::dot(a, normal);
    const float b_height = glm::dot(b, normal);
    if (a_height > 0) above_horizon[count++] = glm::normalize(a);
    if ((a_height > 0) != (b_height > 0))
      above_horizon[count++] = glm::normalize(glm::mix(a, b, a_height / (a_height - b_height)));
  }
  return projected_area({above_horizon.data(), count}, normal);
}

/// The share of a lamp that a sample can see, weighted by the light that each part gives.
float visible_share(const Tracer& tracer, const Lamp& lamp, const Sample& sample, int rays, int ray_set) {
  float seen = 0;
  float all = 1e-12f;
  for (int ray = 0; ray < rays; ++ray) {
    // Roberts' sequence: any run of it covers the square evenly.
    const Vec2 at =
        glm::fract(0.5f + static_cast<float>(ray_set * rays + ray) * Vec2(0.75487767f, 0.56984029f)) - 0.5f;
    const Vec3 target = lamp.centre + lamp.u * at.x + lamp.v * at.y;
    const Vec3 along = target - sample.position;
    const float squared = glm::dot(along, along);
    const float weight = std::max(glm::dot(along, sample.normal), 1e-3f) / (squared * squared);
    all += weight;
    if (tracer.is_clear(sample.position, target)) seen += weight;
  }
  return seen / all;
}

}  // namespace

float form_factor(const Lamp& lamp, const Sample& sample) {
  const Vec3 to_lamp = lamp.centre - sample.position;
  const Vec3 area = glm::cross(lamp.u, lamp.v);
  const float facing = -glm::dot(area, to_lamp);
  if (facing <= 0) return 0;
  const float squared = glm::dot(to_lamp, to_lamp);
  const float spot = lamp.focus > 0 ? glm::smoothstep(lamp.focus - 0.14f, lamp.focus + 0.14f,
                                                      facing / std::sqrt(squared * glm::dot(area, area)))
                                    : 1;
  // From six times its size away, a lamp is a point to within one per cent.
  if (squared > 36 * std::max(glm::dot(lamp.u, lamp.u), glm::dot(lamp.v, lamp.v)))
    return spot * facing * std::max(glm::dot(to_lamp, sample.normal), 0.f) / (kPi * squared * squared);
  return spot * near_form_factor(lamp, to_lamp, sample.normal);
}

float sunlight(const Tracer& tracer, Vec3 to_sun, const Sample& sample) {
  constexpr int kRimRays = 4;
  constexpr int kMostRays = 24;
  const float cosine = glm::dot(sample.normal, to_sun);
  if (cosine <= 0) return 0;
  const Vec3 across = perpendicular_to(to_sun);
  const Vec3 up = glm::cross(to_sun, across);
  int lit = 0;
  int rays = 0;
  // Four rays round the sun's rim settle it if they agree.
  for (; rays < kMostRays && (rays != kRimRays || lit % kRimRays != 0); ++rays) {
    const Vec2 on_disc = rays < kRimRays ? direction_of(rays * kPi / 2)
                                         : direction_of(rays * 2.4f) * std::sqrt((rays - 3.5f) / 20);
    if (tracer.is_clear(sample.position,
                        sample.position + to_sun * 100.f + across * on_disc.x + up * on_disc.y))
      ++lit;
  }
  return cosine * lit / rays;
}

Lamps::Lamps(const std::vector<Lamp>& lamps, const Bounds& plan)
    : origin_(plan.low),
      size_((plan.high - plan.low) / kLampCellM + 1.f),
      cells_(static_cast<std::size_t>(size_.x) * size_.y) {
  for (const Lamp& lamp : lamps) {
    const float intensity = luminance(lamp.radiance) * glm::length(glm::cross(lamp.u, lamp.v)) / kPi;
    const float reach_m = std::max(std::sqrt(intensity / (8 * kFaintest)), 4.5f);
    const glm::ivec2 first = cell_of(to_plan(lamp.centre) - reach_m);
    const glm::ivec2 last = cell_of(to_plan(lamp.centre) + reach_m);
    for (int y = first.y; y <= last.y; ++y)
      for (int x = first.x; x <= last.x; ++x) cells_[y * size_.x + x].push_back({lamp, reach_m});
  }
}

glm::ivec2 Lamps::cell_of(Vec2 point) const {
  return glm::clamp(glm::ivec2((point - origin_) / kLampCellM), glm::ivec2(0), size_ - 1);
}

Vec3 Lamps::light(const Tracer& tracer, const Sample& sample, int rays, int ray_set) const {
  const glm::ivec2 cell = cell_of(to_plan(sample.position));
  Vec3 sum(0);
  for (const auto& [lamp, reach_m] : cells_[cell.y * size_.x + cell.x]) {
    const float distance_m = glm::distance(lamp.centre, sample.position);
    if (distance_m > reach_m) continue;
    const Vec3 open = lamp.radiance * form_factor(lamp, sample) *
                      (1 - glm::smoothstep(0.7f * reach_m, reach_m, distance_m));
    const float strength = luminance(open);
    if (strength <= kFaintest) continue;
    // A lamp fades out as it nears the threshold, or that would show as a contour. Stronger lamps get more
    // rays.
    const int share = static_cast<int>(std::ceil(rays * std::min(strength / 0.4f, 0.6f)));
    sum += open * (1 - kFaintest / strength) * visible_share(tracer, lamp, sample, share, ray_set);
  }
  return sum;
}

}  // namespace wardsim::interior
