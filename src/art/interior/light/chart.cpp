#include "art/interior/light/chart.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

namespace wardsim::interior {
namespace {

/// Rays start this far off the surface.
constexpr float kRayBiasM = 0.0012f;

/// Leaves valid only the samples within `margin_m` of a facet.
void keep_to_facets(Chart& chart, const std::vector<Facet>& facets, float margin_m) {
  const auto count_below = [](const std::vector<float>& lines, float at) {
    return std::ranges::lower_bound(lines, at) - lines.begin();
  };
  for (Sample& sample : chart.samples) sample.valid = false;
  for (const Facet& facet : facets) {
    const auto [low, high] = bounds_of(facet.corners_m);
    const auto is_near = [&](Vec2 point) {
      return std::ranges::all_of(std::array{0, 1, 2}, [&](int side) {
        const Segment edge = edge_of(facet.corners_m, side);
        return cross(edge.b - edge.a, point - edge.a) >= -margin_m * edge.length();
      });
    };
    const auto columns =
        std::pair(count_below(chart.us_m, low.x - margin_m), count_below(chart.us_m, high.x + margin_m));
    for (auto y = count_below(chart.vs_m, low.y - margin_m); y < count_below(chart.vs_m, high.y + margin_m);
         ++y)
      for (auto x = columns.first; x < columns.second; ++x) {
        Sample& sample = chart.samples[y * chart.width() + x];
        sample.valid = sample.valid || is_near({chart.us_m[x], chart.vs_m[y]});
      }
  }
}

Chart sampled(const Patch& patch, Chart chart) {
  chart.samples.reserve(chart.us_m.size() * chart.vs_m.size());
  for (const float v : chart.vs_m)
    for (const float u : chart.us_m) {
      const Corner point = point_on(patch, {u, v});
      chart.samples.push_back(
          {.position = point.position + point.normal * kRayBiasM, .normal = point.normal, .valid = true});
    }
  if (patch.form == Form::Panel) keep_to_facets(chart, patch.facets, 0.15f);
  return chart;
}

std::vector<float> subdivided(const std::vector<float>& lines_m, float samples_per_m) {
  std::vector<float> places;
  for (std::size_t i = 0; i + 1 < lines_m.size(); ++i) {
    const long steps = std::max(1L, std::lround((lines_m[i + 1] - lines_m[i]) * samples_per_m));
    for (long step = 0; step < steps; ++step)
      places.push_back(glm::mix(lines_m[i], lines_m[i + 1], static_cast<float>(step) / steps));
  }
  places.push_back(lines_m.back());
  return places;
}

std::vector<float> cell_middles(float length_m, float cell_m) {
  std::vector<float> places(static_cast<std::size_t>(length_m / cell_m) + 1);
  for (std::size_t i = 0; i < places.size(); ++i) places[i] = (i + 0.5f) * length_m / places.size();
  return places;
}

/// Blurs one row or column: `count` samples, `stride` apart.
template <class Term>
void blur_line(Sample* first, int count, int stride, Term Sample::* term, std::span<const float> kernel) {
  std::vector<Term> blurred(count);
  for (int i = 0; i < count; ++i) {
    const Sample& centre = first[i * stride];
    Term sum = centre.*term * kernel[0];
    float total = kernel[0];
    for (const int way : {-1, 1})
      for (int step = 1, at = i + way; centre.valid && step < std::ssize(kernel) && at >= 0 && at < count;
           ++step, at += way) {
        const Sample& other = first[at * stride];
        if (!other.valid) break;
        const float weight = kernel[step] * glm::smoothstep(0.8f, 1.f, glm::dot(other.normal, centre.normal));
        sum += other.*term * weight;
        total += weight;
      }
    blurred[i] = sum / total;
  }
  for (int i = 0; i < count; ++i) first[i * stride].*term = blurred[i];
}

template <class Term>
void blur(Chart& chart, Term Sample::* term, std::span<const float> kernel) {
  for (int y = 0; y < chart.height(); ++y)
    blur_line(&chart.samples[y * chart.width()], chart.width(), 1, term, kernel);
  for (int x = 0; x < chart.width(); ++x)
    blur_line(&chart.samples[x], chart.height(), chart.width(), term, kernel);
}

/// False if no neighbour is valid.
bool fill_from_neighbours(Chart& chart, int x, int y) {
  Sample sum;
  float count = 0;
  for (int j = std::max(y - 1, 0); j <= std::min(y + 1, chart.height() - 1); ++j)
    for (int i = std::max(x - 1, 0); i <= std::min(x + 1, chart.width() - 1); ++i)
      if (const Sample& other = chart.samples[j * chart.width() + i]; other.valid) {
        sum.direct += other.direct;
        sum.bounced += other.bounced;
        sum.sun += other.sun;
        ++count;
      }
  if (count == 0) return false;
  Sample& sample = chart.samples[y * chart.width() + x];
  sample.direct = sum.direct / count;
  sample.bounced = sum.bounced / count;
  sample.sun = sum.sun / count;
  return true;
}

}  // namespace

Chart chart_on_lines(const Patch& patch, float samples_per_m) {
  return sampled(patch, {subdivided(patch.us_m, samples_per_m), subdivided(patch.vs_m, samples_per_m)});
}

Chart chart_of_cells(const Patch& patch, float cell_m) {
  return sampled(patch, {cell_middles(patch.us_m.back(), cell_m), cell_middles(patch.vs_m.back(), cell_m)});
}

void smooth(Chart& chart) {
  blur(chart, &Sample::direct, std::array{2.f, 2.f, 1.f});
  blur(chart, &Sample::bounced, std::array{4.f, 3.f, 2.f, 1.f});
  blur(chart, &Sample::sun, std::array{3.f, 1.f});
}

void dilate(Chart& chart, int passes) {
  for (int pass = 0; pass < passes; ++pass) {
    std::vector<int> filled;
    for (int i = 0; i < std::ssize(chart.samples); ++i)
      if (!chart.samples[i].valid && fill_from_neighbours(chart, i % chart.width(), i / chart.width()))
        filled.push_back(i);
    if (filled.empty()) return;
    for (const int i : filled) chart.samples[i].valid = true;
  }
}

}  // namespace wardsim::interior
