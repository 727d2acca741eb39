// Floors as Well-Known Text, the form that GIS and pedestrian-analysis tools exchange.
#pragma once

#include <string>

#include <glm/vec2.hpp>

#include "model/floor/floor.h"

namespace wardsim {

/// A POLYGON, or a MULTIPOLYGON if there are several parts. `origin` is added to every corner.
std::string floor_to_wkt(const Floor& floor, glm::dvec2 origin = {0, 0});

}  // namespace wardsim
