// Samples of light over one patch, and the smoothing that hides how few rays each one had.
#pragma once

#include <span>
#include <vector>

#include "art/interior/shapes/patch.h"

namespace wardsim::interior {

/// Light is irradiance over pi, so that albedo times light is radiance.
struct Sample {
  Vec3 position{0};
  Vec3 normal{0};
  Vec3 direct{0};
  Vec3 bounced{0};
  float sun = 0;       ///< As a share of the sun's full light.
  bool valid = false;  ///< False off the drawn surface, or if buried in another shape.
};

struct Chart {
  std::vector<float> us_m;  ///< Where each column of samples lies on the patch's chart.
  std::vector<float> vs_m;
  std::vector<Sample> samples;  ///< Row by row.

  int width() const { return static_cast<int>(us_m.size()); }
  int height() const { return static_cast<int>(vs_m.size()); }
};

/// Samples on every grid line, and between them to the given density. With 0, they are the patch's vertices.
Chart chart_on_lines(const Patch& patch, float samples_per_m);
/// Samples at the middles of equal cells, no wider than `cell_m`.
Chart chart_of_cells(const Patch& patch, float cell_m);

/// Blurs, stopping at invalid samples and creases. It cancels the 4 by 4 pattern of the rays.
void smooth(Chart& chart);
/// Fills invalid samples from valid neighbours, so that no black leaks out from under furniture.
void dilate(Chart& chart, int passes);

}  // namespace wardsim::interior
