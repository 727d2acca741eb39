// A person who is only a few pixels across.
#pragma once

#include "art/people/part.h"

namespace wardsim {

/// A far figure with about half of its triangles.
people::Part speck_of(const people::Part& figure);

}  // namespace wardsim
