// Reading the components of an equipment file. Every mistake is a Refusal.
#pragma once

#include <span>

#include "base/xml.h"
#include "model/cleaning/equipment.h"

namespace wardsim::cleaning {

/// Refuses one that does not lie on `shapes`, or has an area that is off its edge or buried in a shape.
Component read_component(const XmlElement& element, const Frame& outer, std::span<const Shape> shapes);

}  // namespace wardsim::cleaning
