// Lays out a ward of any size from the default ward's room types, so that its rooms need no bake of their
// own.
#pragma once

#include <cstddef>
#include <string>

#include "base/result.h"
#include "model/sensorlog/sensor_log.h"

namespace wardsim {

constexpr std::size_t kMostGeneratedRooms = 1500;

/// The text of a ward file with this many patient rooms, of which about one in thirteen has two beds. Up to
/// 26 of them share a wing with a station; wings lie in a grid as near 16:9 as whole wings allow.
Result<std::string> generate_ward(std::size_t patient_rooms);
/// With a room for each of the log's, under the same name. One that is plainly no bedroom gets no bed.
Result<std::string> generate_ward(const SensorLog& log);

}  // namespace wardsim
