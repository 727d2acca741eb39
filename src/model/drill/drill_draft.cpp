#include "model/drill/drill_draft.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "base/text.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostExits = 32;
constexpr std::size_t kMostNamedDoors = 500;
constexpr float kDoorWithinM = 1;

}  // namespace

std::vector<XmlElement> at_most(std::size_t most, const XmlElement& parent, std::string_view name) {
  std::vector<XmlElement> found = parent.children(name);
  if (found.size() > most)
    found[most].refuse(
        fmt::format("a <{}> holds at most {} of <{}>", parent.name(), most, found[most].name()));
  return found;
}

std::string name_in(const XmlElement& element, const char* attribute) {
  constexpr std::size_t kLongestName = 100;
  std::string name = element.text(attribute);
  if (trimmed(name).empty() || name.size() > kLongestName)
    element.refuse(fmt::format("'{}' must have from 1 to {} characters", attribute, kLongestName));
  return name;
}

DrillPlaces::DrillPlaces(const XmlElement& root, const Stage& stage)
    : stage_(&stage), walls_(stage.ward.floor) {
  for (const XmlElement& element : at_most(kMostNamedDoors, root, "door")) name_door(element);
  name_exits();
  if (exits_.empty() || exits_.size() > kMostExits)
    root.child("ward").value_or(root).refuse(
        fmt::format("the ward has {} of <exit>, and a drill needs from 1 to {}", exits_.size(), kMostExits));
}

void DrillPlaces::name_door(const XmlElement& element) {
  element.allow({"name", "at"});
  const std::string name = name_in(element, "name");
  const auto& doorways = stage_->ward.doorways;
  const auto distance = [at = element.vec2("at")](const Doorway& way) { return distance_to(way.span, at); };
  const auto nearest = std::ranges::min_element(doorways, {}, distance);
  if (nearest == doorways.end() || distance(*nearest) > kDoorWithinM)
    element.refuse(fmt::format("no door, exit or join of two areas is within {} m of here", kDoorWithinM));
  const DoorwayId id(nearest - doorways.begin());
  if (!doors_.emplace(folded(name), id).second)
    element.refuse(fmt::format("another <door> is already called {}", cited(name)));
  if (!given_names_.emplace(id, name).second)
    element.refuse(fmt::format("this door is already called {}", cited(given_names_[id])));
}

/// One that has no <door> takes its area's label, and a number if that is taken.
void DrillPlaces::name_exits() {
  const Ward& ward = stage_->ward;
  for (const DoorwayId id : ward.doorways.ids()) {
    if (ward.doorways[id].kind != OpeningKind::Exit) continue;
    const std::string& label = ward.rooms[ward.doorways[id].inner].label;
    for (int number = 1; !given_names_.contains(id); ++number) {
      const std::string name = number == 1 ? label : fmt::format("{} {}", label, number);
      if (doors_.emplace(folded(name), id).second) given_names_[id] = name;
    }
    exits_.add({given_names_[id], id});
  }
}

ExitId DrillPlaces::exit(const XmlElement& element, const char* attribute) const {
  const std::string name = element.text(attribute);
  std::vector<std::string_view> names;
  for (const ExitId id : exits_.ids()) {
    if (folded(exits_[id].name) == folded(name)) return id;
    names.push_back(exits_[id].name);
  }
  element.refuse(fmt::format("there is no exit {}; the ward has {}", cited(name), fmt::join(names, ", ")));
}

DoorwayId DrillPlaces::door(const XmlElement& element, const char* attribute) const {
  const std::string name = element.text(attribute);
  if (const auto found = doors_.find(folded(name)); found != doors_.end()) return found->second;
  const std::optional<RoomId> room = stage_->find_room(name);
  if (!room || !stage_->ward.rooms[*room].door)
    element.refuse(fmt::format("{} is not a <door>, an exit or a room with a door", cited(name)));
  return *stage_->ward.rooms[*room].door;
}

RoomId DrillPlaces::room(const XmlElement& element, std::string_view name) const {
  const std::optional<RoomId> found = stage_->find_room(trimmed(name));
  if (!found) element.refuse(fmt::format("the ward has no room or area {}", cited(trimmed(name))));
  return *found;
}

std::vector<RoomId> DrillPlaces::rooms(const XmlElement& element, const char* attribute) const {
  const std::string names = element.text(attribute, "");
  std::vector<RoomId> found;
  for (const auto name : std::views::split(names, ','))
    found.push_back(room(element, std::string_view(name.begin(), name.end())));
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

Vec2 DrillPlaces::indoors(const XmlElement& element) const {
  const Vec2 at = element.vec2("at");
  if (!stage_->ward.room_at(at))
    element.refuse(fmt::format("({}, {}) is in no room of the ward", at.x, at.y));
  return at;
}

Vec2 DrillPlaces::on_floor(const XmlElement& element) const {
  const Vec2 at = indoors(element);
  const std::optional<Vec2> clear =
      walls_.on_floor(at) ? walls_.pushed_clear(at, kBodyRadiusM) : std::nullopt;
  if (!clear) element.refuse(fmt::format("furniture leaves no room to stand at ({}, {})", at.x, at.y));
  return *clear;
}

}  // namespace wardsim
