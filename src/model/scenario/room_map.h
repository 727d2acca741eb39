// Which room of the ward plays each room of a log.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/scenario/terms.h"
#include "model/sensorlog/sensor_log.h"
#include "model/ward/ward.h"

namespace wardsim {

/// A room of the ward that is to play one of the log.
struct RoomChoice {
  std::string logged;
  Reference room;
};

/// A scenario's <rooms>.
std::vector<RoomChoice> read_room_choices(const XmlElement& element);

struct RoomMap {
  Table<LoggedRoomId, RoomId> room_of;
  std::optional<std::string> notice;  ///< Says which rooms stand in for which, if any do.
};

/// `choices` come first. Then a room that the ward has, by name, is itself. The others take the remaining
/// patient rooms, both sides in the order of their numbers, so that neighbours stay neighbours. The order of
/// the log's rows does not matter. The ward must have a patient room. Fails if a choice names no room with a
/// door.
Result<RoomMap> map_rooms(const Table<LoggedRoomId, LoggedRoom>& logged, const Ward& ward,
                          std::span<const RoomChoice> choices = {});

/// Sorts "Room 9" before "Room 10".
std::string natural_key(const std::string& name);

}  // namespace wardsim
