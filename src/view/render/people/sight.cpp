#include "view/render/people/sight.h"

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace wardsim {
namespace {

/// What a level asks of someone, and how many may have it or a finer one.
struct ProminenceRule {
  float from_px = 0;
  std::size_t most = 0;
};

constexpr std::size_t kAnyNumber = ~std::size_t{0};
/// By Prominence, but for the last.
constexpr std::array<ProminenceRule, 3> kThriftyRules{{{380, 3}, {85, 12}, {40, kAnyNumber}}};
constexpr std::array<ProminenceRule, 3> kGenerousRules{{{150, 32}, {45, 256}, {20, kAnyNumber}}};
/// Someone who has a level counts as this much larger for it.
constexpr float kIncumbency = 1.12f;

}  // namespace

bool in_picture(const Viewpoint& viewpoint, Vec3 centre, float radius_m) {
  const Vec3 offset = centre - viewpoint.eye;
  const auto within = [&](Vec3 axis, float stretch) {
    const float aside_m = std::abs(glm::dot(offset, axis));
    if (viewpoint.projection == Projection::Top) return aside_m < viewpoint.span_y_m / 2 * stretch + radius_m;
    const float slope = std::tan(viewpoint.fov_y_rad / 2) * stretch;
    return aside_m - slope * glm::dot(offset, viewpoint.direction) < radius_m * std::hypot(1.f, slope);
  };
  return within(viewpoint.up(), 1) && within(viewpoint.right(), viewpoint.aspect);
}

void rank_showings(std::span<Showing> showings, QualityLevel quality) {
  const auto& rules = quality == QualityLevel::High ? kGenerousRules : kThriftyRules;
  std::vector<Showing*> unranked;
  for (Showing& showing : showings) unranked.push_back(&showing);
  for (std::size_t level = 0; level < rules.size(); ++level) {
    const auto prominence = static_cast<Prominence>(level);
    const auto claim_px = [&](const Showing* showing) {
      return showing->height_px * (showing->prominence <= prominence ? kIncumbency : 1);
    };
    const auto large_enough = [&](const Showing* showing) {
      return claim_px(showing) > rules[level].from_px;
    };
    const std::span claimants(unranked.begin(),
                              std::ranges::stable_partition(unranked, large_enough).begin());
    const std::size_t places = rules[level].most - (showings.size() - unranked.size());
    if (claimants.size() > places) std::ranges::stable_sort(claimants, std::greater{}, claim_px);
    const std::span chosen = claimants.first(std::min(places, claimants.size()));
    for (Showing* showing : chosen) showing->prominence = prominence;
    unranked.erase(unranked.begin(), unranked.begin() + std::ssize(chosen));
  }
  for (Showing* showing : unranked) showing->prominence = Prominence::Speck;
}

}  // namespace wardsim
