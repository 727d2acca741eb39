// Where to stand to clean an area. All in world space.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/cleaning/scene.h"

namespace wardsim {

struct Standpoint {
  Vec3 eye{0};
  cleaning::Tool tool = cleaning::Tool::Spray;
};

/// Of a trainee at each point of a grid that their body can walk to, within 12 m. The start is first.
std::vector<Vec3> standing_eyes(const cleaning::Exercise& exercise);

/// The one that keeps the whole area furthest within a tool's limits. The tool is the spray unless the
/// component is electronic, or only the wipe will do.
std::optional<Standpoint> best_standpoint(const cleaning::Exercise& exercise, const cleaning::Scene& scene,
                                          cleaning::ComponentId id, const cleaning::Area& area,
                                          std::span<const Vec3> eyes);

}  // namespace wardsim
