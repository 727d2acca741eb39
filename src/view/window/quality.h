// What the machine can afford to draw.
#pragma once

#include <array>
#include <string_view>

namespace wardsim {

enum class Renderer { Software, Gpu };

enum class QualityLevel {
  Low,     ///< Edges are not smoothed.
  Medium,  ///< The ward smooths its own edges.
  High,    ///< MSAA, anisotropic filtering, and finer detail at a distance.
};
constexpr std::array<std::string_view, 3> kQualityNames{"low", "medium", "high"};

constexpr QualityLevel best_quality_for(Renderer renderer) {
  return renderer == Renderer::Gpu ? QualityLevel::High : QualityLevel::Medium;
}

constexpr int msaa_samples(QualityLevel quality) { return quality == QualityLevel::High ? 4 : 0; }

}  // namespace wardsim
