// What the machine can afford to draw.
#pragma once

namespace wardsim {

enum class Renderer { Software, Gpu };

struct Quality {
  Renderer renderer = Renderer::Software;
  int msaa_samples = 0;  ///< With none, edges are the art's to smooth.
  int anisotropy = 1;    ///< 1 is off.
  bool trilinear = false;
};

constexpr Quality quality_for(Renderer renderer) {
  return renderer == Renderer::Gpu ? Quality{renderer, 4, 8, true} : Quality{};
}

}  // namespace wardsim
