#include "model/scenario/room_map.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "base/xml.h"

namespace wardsim {
namespace {

template <class Key, class Value>
void sort_naturally(std::vector<Key>& ids, const Table<Key, Value>& rooms) {
  std::map<std::string, Key> sorted;
  for (const Key id : ids) sorted.emplace(natural_key(rooms[id].name), id);
  std::ranges::transform(sorted, ids.begin(), [](const auto& entry) { return entry.second; });
}

/// By the folded name that a log would have for each.
Result<std::map<std::string, RoomId>> rooms_by_name(const Ward& ward, std::span<const RoomChoice> choices) {
  std::map<std::string, RoomId> own;
  for (const RoomId id : ward.rooms.ids())
    if (ward.rooms[id].door) own.emplace(folded(ward.rooms[id].name), id);
  std::map<std::string, RoomId> chosen = own;
  for (const auto& [logged, room] : choices) {
    const auto found = own.find(folded(room.name));
    if (found == own.end())
      return failure(
          {room.place.file, room.place.line,
           fmt::format("the ward has no room {} with a door, to play {}", cited(room.name), cited(logged))});
    chosen[folded(logged)] = found->second;
  }
  return chosen;
}

}  // namespace

std::string natural_key(const std::string& name) {
  std::string key;
  std::string digits;
  for (const char c : folded(name) + ' ') {
    if (std::isdigit(static_cast<unsigned char>(c)) != 0) {
      digits += c;
      continue;
    }
    if (!digits.empty()) key += fmt::format("{:0>20}", std::exchange(digits, {}));
    key += c;
  }
  return key + name;
}

std::vector<RoomChoice> read_room_choices(const XmlElement& element) {
  element.allow({}, {"room"});
  std::vector<RoomChoice> choices;
  for (const XmlElement& room : element.children()) {
    room.allow({"logged", "as"});
    choices.push_back({room.text("logged"), reference(room, "as")});
  }
  return choices;
}

Result<RoomMap> map_rooms(const Table<LoggedRoomId, LoggedRoom>& logged, const Ward& ward,
                          std::span<const RoomChoice> choices) {
  const Result<std::map<std::string, RoomId>> by_name = rooms_by_name(ward, choices);
  if (!by_name) return failure(by_name.error());
  std::vector<RoomId> patient_rooms;
  for (const RoomId id : ward.rooms.ids())
    if (ward.rooms[id].use == RoomUse::Patient) patient_rooms.push_back(id);
  sort_naturally(patient_rooms, ward.rooms);

  RoomMap map{Table<LoggedRoomId, RoomId>(logged.size())};
  std::vector<LoggedRoomId> strangers;
  std::vector<RoomId> vacant = patient_rooms;
  for (const LoggedRoomId id : logged.ids()) {
    const auto found = by_name->find(folded(logged[id].name));
    if (found == by_name->end()) {
      strangers.push_back(id);
    } else {
      map.room_of[id] = found->second;
      std::erase(vacant, found->second);
    }
  }
  if (strangers.empty()) return map;

  constexpr std::size_t kMostListed = 3;
  sort_naturally(strangers, logged);
  std::vector<std::string> pairs;
  for (std::size_t i = 0; i < strangers.size(); ++i) {
    const RoomId room =
        i < vacant.size() ? vacant[i] : patient_rooms[(i - vacant.size()) % patient_rooms.size()];
    map.room_of[strangers[i]] = room;
    if (i < kMostListed)
      pairs.push_back(fmt::format("{} to {}", logged[strangers[i]].name, ward.rooms[room].name));
  }
  map.notice = fmt::format(
      "{} of the log's rooms {} not on this ward, and {} mapped to its patient rooms: {}{}{}",
      strangers.size(), strangers.size() == 1 ? "is" : "are", strangers.size() == 1 ? "is" : "are",
      fmt::join(pairs, ", "), strangers.size() > kMostListed ? ", and so on in order" : "",
      strangers.size() > vacant.size() ? "; there are too few, so some share a room" : "");
  return map;
}

}  // namespace wardsim
