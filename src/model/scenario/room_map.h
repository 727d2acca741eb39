// Which room of the ward plays each room of a log.
#pragma once

#include <optional>
#include <string>

#include "model/sensorlog/sensor_log.h"
#include "model/ward/ward.h"

namespace wardsim {

struct RoomMap {
  Table<LoggedRoomId, RoomId> room_of;
  std::optional<std::string> notice;  ///< Says which rooms stand in for which, if any do.
};

/// A room that the ward has, by name, is itself. The others take the remaining patient rooms, both sides in
/// the order of their numbers, so that neighbours stay neighbours. The order of the log's rows does not
/// matter. The ward must have a patient room.
RoomMap map_rooms(const Table<LoggedRoomId, LoggedRoom>& logged, const Ward& ward);

}  // namespace wardsim
