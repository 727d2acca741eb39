// Reading the shapes of an equipment file. Every mistake is a Refusal.
#pragma once

#include <vector>

#include "base/xml.h"
#include "model/cleaning/shape.h"

namespace wardsim::cleaning {

/// No size or position in an equipment file is greater.
constexpr float kLargestMeasureM = 10;

/// A size, from half a millimetre up.
float read_size_m(const XmlElement& element, const char* attribute);
/// An attribute's numbers, in pairs.
std::vector<Vec2> read_pairs(const XmlElement& element, const char* attribute, std::size_t least,
                             std::size_t most);
/// From `at`, `yaw`, `pitch` and `roll`, within `outer`.
Frame read_frame(const XmlElement& element, const Frame& outer);

Material read_material(const XmlElement& element);
/// Its form and its frame.
Shape read_shape(const XmlElement& element, const Frame& outer);
/// Its twin across the plane x = 0 of `about`.
Shape mirrored(Shape shape, const Frame& about);

}  // namespace wardsim::cleaning
