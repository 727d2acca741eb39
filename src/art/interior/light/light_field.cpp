#include "art/interior/light/light_field.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "art/interior/shapes/kit.h"
#include "art/interior/tone.h"
#include "base/parallel.h"

namespace wardsim::interior {
namespace {

constexpr int kCoarseBounces = 3;
constexpr float kCoarseCellM = 0.25f;
constexpr Rays kCoarseRays{8, 24};
/// The full colour of a bounce would turn white ceilings beige or green.
constexpr float kColourBleed = 0.45f;
/// Bounces shorter than the reach are dimmed by up to this share, which grounds the furniture.
constexpr float kContactShadow = 0.4f;
constexpr float kContactReachM = 0.35f;

Lamps lamps_of(std::span<const Model> models) {
  std::vector<Lamp> lamps;
  Polygon corners;
  for (const Model& model : models) {
    std::ranges::copy(model.lamps, std::back_inserter(lamps));
    std::ranges::copy(model.outline, std::back_inserter(corners));
  }
  return {lamps, bounds_of(corners)};
}

}  // namespace

LightField::LightField(std::span<const Model> models, const Sun& sun, float level)
    : patches_(patches_of(models)),
      tracer_(patches_),
      lamps_(lamps_of(models)),
      sun_(sun),
      cells_(patches_.size()) {
  parallel_for(cells_.size(), [&](std::size_t id) {
    cells_[id] = chart_of_cells(*patches_[id], kCoarseCellM);
    int turn = 0;
    for (Sample& cell : cells_[id].samples) {
      if (!cell.valid) continue;
      cell.direct = lamps_.light(tracer_, cell, kCoarseRays.shadow, turn++ % kRaySets);
      cell.bounced = Vec3(0.6f * level);  // A fair first guess saves several bounces.
      if (sun_.light != Vec3(0)) cell.sun = sunlight(tracer_, sun_.towards, cell);
    }
  });
  for (int bounce = 0; bounce < kCoarseBounces; ++bounce) {
    expose(level);
    std::vector<Chart> next = cells_;
    parallel_for(next.size(), [&](std::size_t id) {
      int turn = bounce;
      for (Sample& cell : next[id].samples)
        if (cell.valid) gather(cell, kCoarseRays.gather, (turn += 7) % kRaySets, 0);
    });
    cells_ = std::move(next);
  }
  expose(level);
  parallel_for(cells_.size(), [&](std::size_t id) { dilate(cells_[id], 2); });
}

void LightField::expose(float level) {
  float direct = 1e-6f;
  float wanted = 0;
  float least = 0;
  for (std::size_t id = 0; id < cells_.size(); ++id)
    for (const Sample& cell : cells_[id].samples)
      if (patches_[id]->form == Form::Panel && cell.valid && cell.normal.y > -0.5f) {
        direct += luminance(cell.direct);
        wanted += level - luminance(cell.bounced);
        least += level / 4;
      }
  gain_ = std::max(wanted, least) / direct;
}

Vec3 LightField::radiance_of(const Hit& hit) const {
  const Patch& patch = *patches_[hit.patch];
  if (patch.material.presence == Presence::StandIn) return hit.albedo;
  const Chart& chart = cells_[hit.patch];
  const glm::ivec2 size(chart.width(), chart.height());
  const glm::ivec2 at =
      glm::clamp(glm::ivec2(hit.chart_m / patch.chart_size_m() * Vec2(size)), glm::ivec2(0), size - 1);
  const Sample& cell = chart.samples[at.y * size.x + at.x];
  return glm::mix(Vec3(luminance(hit.albedo)), hit.albedo, kColourBleed) *
         (cell.direct * gain_ + cell.bounced + sun_.light * cell.sun);
}

// The sets of rays interleave into one cosine-weighted spiral. A sample that sees the backs of things, or
// mostly nothing, as it does behind a wall, is buried.
void LightField::gather(Sample& sample, int rays, int ray_set, float contact_shadow) const {
  const Vec3 across = perpendicular_to(sample.normal);
  const Vec3 up = glm::cross(sample.normal, across);
  const Vec2 golden_turn = direction_of(kGoldenAngleRad);
  Vec2 round = direction_of(ray_set * 7 % kRaySets * 2 * kPi / kRaySets);
  Vec3 sum(0);
  int buried = 0;
  int escaped = 0;
  for (int ray = 0; ray < rays && buried * 4 <= rays; ++ray) {
    const float spread = (ray + (ray_set + 0.5f) / kRaySets) / rays;
    round = round * golden_turn.x + left_of(round) * golden_turn.y;
    const std::optional<Hit> hit =
        tracer_.trace(sample.position, (across * round.x + up * round.y) * std::sqrt(spread) +
                                           sample.normal * std::sqrt(1 - spread));
    if (!hit) {
      ++escaped;
    } else if (!hit->from_behind) {
      sum += radiance_of(*hit) * (1 - contact_shadow * std::max(0.f, 1 - hit->distance_m / kContactReachM));
    } else if (patches_[hit->patch]->material.presence == Presence::Thin) {
      sum += radiance_of(*hit) * 0.3f;
    } else {
      ++buried;
    }
  }
  sample.valid = buried * 4 <= rays && escaped * 4 < rays * 3;
  if (sample.valid) sample.bounced = sum / static_cast<float>(rays - buried);
}

void LightField::light(Sample& sample, Rays rays, int ray_set) const {
  if (sample.valid) gather(sample, rays.gather, ray_set, kContactShadow);
  if (!sample.valid) return;
  sample.direct = lamps_.light(tracer_, sample, rays.shadow, ray_set) * gain_;
  if (sun_.light != Vec3(0)) sample.sun = sunlight(tracer_, sun_.towards, sample);
}

}  // namespace wardsim::interior
