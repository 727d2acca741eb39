// Seeded floors and crowds of no particular design, for property tests.
#pragma once

#include <cstdint>

#include "crowd_scenes/trial.h"

namespace wardsim {

/// Rooms on a grid at any angle, all connected, with doors of 0.6 to 1.5 m and some furniture.
Floor random_building(std::uint64_t seed);
/// Bent and blind passages of 0.62 to 1 m, in most of which nobody can pass, off one small room.
Floor random_maze(std::uint64_t seed);
/// A jagged hall with obstacles, which may leave gaps of any width.
Floor random_hall(std::uint64_t seed);

/// People of mixed widths, speeds and starting times, each bound for a random place.
Trial random_crowd(const Floor& floor, int people, std::uint64_t seed);

/// What a lone walker walks between two random places at least 5 m apart, over the true shortest path of a
/// disc. The half metre that is left on arrival counts as walked.
float route_ratio(const Floor& floor, std::uint64_t seed, float against_radius_m);

}  // namespace wardsim
