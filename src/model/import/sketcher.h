// Furnishes a shell, and gives it the form of a ward file.
#pragma once

#include "model/import/shell.h"

namespace wardsim::importing {

/// Rooms of one shape, with their doors and windows alike, share a type.
WardSketch sketch_ward(const Plan& plan, const Shell& shell, Notes& notes);

}  // namespace wardsim::importing
