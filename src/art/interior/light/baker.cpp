#include "art/interior/light/baker.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>

#include "art/interior/light/mesher.h"
#include "art/interior/tone.h"
#include "base/parallel.h"

namespace wardsim::interior {
namespace {

constexpr Rays kBuildingRays{14, 32};
constexpr Rays kPropRays{20, 48};
constexpr Rays kVertexRays{24, 64};
constexpr Rays kProbeRays{8, 48};
/// Anything smaller is lit at its vertices.
constexpr float kSmallestLightmappedM = 0.24f;
/// Keeps a lightmap within what any graphics card takes.
constexpr float kMostTexelsAcross = 4000;
/// The coarse bounces' share of a bake's time.
constexpr float kCoarseShare = 0.12f;

Rays scaled(Rays rays, float share) {
  return {static_cast<int>(std::ceil(rays.shadow * share)),
          std::max(8, static_cast<int>(rays.gather * share))};
}

/// 0 for a patch that is lit at its vertices.
float texels_per_m(const Patch& patch, const BakeSettings& settings) {
  const float longest_m = std::max(patch.us_m.back(), patch.vs_m.back());
  if (patch.form != Form::Panel && (patch.form == Form::Rod || longest_m < kSmallestLightmappedM)) return 0;
  const bool ceiling = patch.form == Form::Panel && patch.normals[0].y < -0.5f;
  return std::min(settings.texels_per_m * (ceiling ? 0.45f : 1), kMostTexelsAcross / longest_m);
}

Image display_colours(const Chart& chart, const Material& material, float level, Vec3 sun) {
  Image image{chart.width(), chart.height()};
  for (const Sample& sample : chart.samples) {
    const Vec3 light = sample.valid ? sample.direct + sample.bounced + sun * sample.sun : Vec3(level / 2);
    image.pixels.push_back(to_rgba(tone_map(material.albedo * (light + material.lift * level))));
  }
  return image;
}

LitPatch light_patch(const LightField& field, const Patch& patch, const BakeSettings& settings) {
  if (patch.material.presence == Presence::StandIn) return {.hidden = true};
  if (patch.material.glows) return {};
  constexpr std::array<int, kRaySets> kBayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  const float density = texels_per_m(patch, settings);
  const bool lightmapped = density > 0;
  const Rays rays = scaled(!lightmapped                ? kVertexRays
                           : patch.form == Form::Panel ? kBuildingRays
                                                       : kPropRays,
                           settings.ray_share);
  Chart chart = chart_on_lines(patch, density);
  // Vertices are not smoothed, so they all share one set of rays.
  for (int i = 0; i < std::ssize(chart.samples); ++i)
    field.light(chart.samples[i], rays,
                lightmapped ? kBayer[i / chart.width() % 4 * 4 + i % chart.width() % 4] : kRaySets / 2);
  if (std::ranges::none_of(chart.samples, &Sample::valid)) {
    // Its edges are buried, but its middle may still show.
    Sample middle = chart_of_cells(patch, 1000).samples.front();
    field.light(middle, rays, kRaySets / 2);
    if (!middle.valid) return {.hidden = true};
    std::ranges::fill(chart.samples, middle);
  }
  if (lightmapped) smooth(chart);
  dilate(chart, 6);
  LitPatch lit{false, lightmapped, chart.us_m, chart.vs_m,
               display_colours(chart, patch.material, settings.level, Vec3(0))};
  if (lightmapped && std::ranges::any_of(chart.samples, [](const Sample& sample) { return sample.sun > 0; }))
    lit.sunlit = display_colours(chart, patch.material, settings.level, settings.sun.light);
  return lit;
}

/// One side of the cubes at one height, as a chart over the plan.
Chart probe_layer(const LightField& field, const Probes& grid, const Polygon& outline, float height_m,
                  Vec3 normal, Rays rays) {
  Chart chart{std::vector<float>(grid.columns), std::vector<float>(grid.rows)};
  for (int row = 0; row < grid.rows; ++row)
    for (int column = 0; column < grid.columns; ++column) {
      const Vec2 at = grid.origin + Vec2(column, row) * Probes::kCellM;
      field.light(chart.samples.emplace_back(Sample{
                      .position = to_world(at, height_m), .normal = normal, .valid = contains(outline, at)}),
                  rays, kRaySets / 2);
    }
  dilate(chart, 4);
  return chart;
}

Probes light_probes(const LightField& field, const Polygon& outline, const BakeSettings& settings) {
  constexpr std::size_t kLevels = Probes::kHeightsM.size();
  const auto [low, high] = bounds_of(outline);
  const glm::ivec2 size((high - low - 0.2f) / Probes::kCellM + 1.f);
  Probes probes{(low + high - Vec2(size - 1) * Probes::kCellM) / 2.f, size.x, size.y,
                std::vector<AmbientCube>(kLevels * size.x * size.y)};
  parallel_for(kLevels * 6, [&](std::size_t job) {
    const std::size_t level = job / 6;
    const std::size_t side = job % 6;
    Vec3 normal(0);
    normal[static_cast<int>(side / 2)] = side % 2 == 0 ? 1 : -1;
    const Chart layer = probe_layer(field, probes, outline, Probes::kHeightsM[level], normal,
                                    scaled(kProbeRays, settings.ray_share));
    for (std::size_t i = 0; i < layer.samples.size(); ++i) {
      const Sample& sample = layer.samples[i];
      probes.cubes[i * kLevels + level].sides[side] =
          sample.valid ? sample.direct + sample.bounced : Vec3(settings.level);
    }
  });
  return probes;
}

}  // namespace

std::vector<RoomArt> bake(std::span<const Model> models, const BakeSettings& settings,
                          const std::function<void(float)>& progress) {
  const LightField field(models, settings.sun, settings.level);

  struct Job {
    const Patch* patch;
    LitPatch* result;
    std::size_t samples;
  };
  std::vector<std::vector<LitPatch>> lit(models.size());
  std::vector<Job> jobs;
  std::size_t all_samples = 0;
  for (std::size_t m = 0; m < models.size(); ++m) {
    lit[m].resize(models[m].patches.size());
    for (std::size_t i = 0; i < lit[m].size(); ++i) {
      const Patch& patch = models[m].patches[i];
      const Vec2 texels = patch.chart_size_m() * texels_per_m(patch, settings);
      all_samples +=
          jobs.emplace_back(Job{&patch, &lit[m][i],
                                patch.positions.size() * 3 + static_cast<std::size_t>(texels.x * texels.y)})
              .samples;
    }
  }
  // The largest go first, so that no core is left alone with one at the end.
  std::ranges::sort(jobs, std::greater{}, &Job::samples);
  std::atomic<std::size_t> done = 0;
  parallel_for(jobs.size(), [&](std::size_t i) {
    *jobs[i].result = light_patch(field, *jobs[i].patch, settings);
    progress(kCoarseShare + (1 - kCoarseShare) * (done += jobs[i].samples) / all_samples);
  });

  std::vector<RoomArt> rooms;
  for (std::size_t m = 0; m < models.size(); ++m)
    rooms.emplace_back(mesh_room(models[m], lit[m])).probes =
        light_probes(field, models[m].outline, settings);
  return rooms;
}

RoomArt mesh_unlit(const Model& model) {
  return mesh_room(model, std::vector<LitPatch>(model.patches.size()));
}

}  // namespace wardsim::interior
