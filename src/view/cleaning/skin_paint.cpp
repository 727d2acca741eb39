#include "view/cleaning/skin_paint.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace wardsim {
namespace {

/// Further than this in one frame, the tool has jumped from one surface to another.
constexpr float kLongestSweepM = 0.3f;
constexpr float kWetEdgeM = 0.012f;
/// A film thins for this long before it is gone.
constexpr float kThinningS = 7;
constexpr float kGelRadiusM = 0.02f;

void paint_pixel(interior::Rgba& pixel, equipment::SkinChannel channel, float share) {
  pixel[channel] = interior::to_rgba(Vec3(share))[0];
}

template <class Dabs>
const cleaning::Dab& nearest_dab(const Dabs& dabs, Vec3 point) {
  return *std::ranges::min_element(dabs, {},
                                   [&](const cleaning::Dab& dab) { return glm::distance(dab.point, point); });
}

float glow_at(const cleaning::Film& film, Vec3 point) {
  const cleaning::Dab& cell = nearest_dab(film.cells(), point);
  float glow = cell.was_wetted || glm::distance(cell.point, point) > 0.04f ? 0 : 0.22f;
  for (const cleaning::GelDot& dot : film.gel())
    if (!dot.was_wetted)
      glow = std::max(
          glow, 1 - glm::smoothstep(0.4f * kGelRadiusM, 1.5f * kGelRadiusM, glm::distance(dot.point, point)));
  return glow;
}

}  // namespace

void Wetness::sweep(const cleaning::Hit& from, const cleaning::Hit& to, float radius_m, double time_s,
                    float dwell_s) {
  const Vec3 way = glm::distance(from.point, to.point) < kLongestSweepM ? from.point - to.point : Vec3(0);
  const float way_m = glm::length(way);
  const float reach_m = radius_m + kWetEdgeM;
  for (const equipment::SkinTexel& texel : art_->texels) {
    const Vec3 offset = texel.position - to.point;
    if (glm::dot(offset, offset) > (way_m + reach_m) * (way_m + reach_m) ||
        glm::dot(texel.normal, to.normal) < -0.3f)
      continue;
    const float along = std::clamp(glm::dot(offset, way) / std::max(way_m * way_m, 1e-8f), 0.f, 1.f);
    const float aside_m = glm::distance(offset, way * along);
    if (aside_m > reach_m) continue;
    Damp& damp = damp_[texel.pixel];
    damp.depth = std::max(damp.depth, 1 - glm::smoothstep(radius_m - kWetEdgeM, reach_m, aside_m));
    damp.dab.wet(time_s, dwell_s * 2 * radius_m / (2 * radius_m + way_m), disinfectant_);
  }
}

bool Wetness::paint(double time_s, interior::Image& skin) {
  const bool had_any = !damp_.empty();
  for (auto entry = damp_.begin(); entry != damp_.end();) {
    const auto& [pixel, damp] = *entry;
    const float left_s = damp.dab.seconds_left(time_s);
    paint_pixel(skin.pixels[pixel], equipment::Wet,
                damp.depth * std::sqrt(std::min(left_s / kThinningS, 1.f)));
    entry = left_s > 0 ? std::next(entry) : damp_.erase(entry);
  }
  return had_any;
}

void paint_gel(const cleaning::Tracker& tracker, const equipment::EquipmentArt& art, interior::Image& skin) {
  for (const cleaning::ComponentId id : tracker.exercise().components.ids()) {
    const cleaning::Surface& surface = tracker.exercise().components[id].surface;
    for (const equipment::SkinTexel& texel : art.texels)
      if (std::abs(surface.height_m(texel.position)) < cleaning::kReliefM &&
          surface.holds(texel.position, 0.004f))
        paint_pixel(skin.pixels[texel.pixel], equipment::Gel, glow_at(tracker.film(id), texel.position));
  }
}

}  // namespace wardsim
