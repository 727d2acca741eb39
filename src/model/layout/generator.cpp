#include "model/layout/generator.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "model/layout/room_words.h"
#include "model/layout/sketch.h"

namespace wardsim {
namespace {

constexpr std::size_t kRoomsPerWing = 26;
/// Along a corridor, each bedroom or utility room takes one slot with its wall.
constexpr float kSlotM = 4.4f + kWallThicknessM;
constexpr float kStaffRoomM = 6 + kWallThicknessM;
/// The station takes two slots, the utility room one, and the staff and day rooms three between them.
constexpr std::size_t kServiceSlots = 6;
/// A full wing has these too, in a slot each.
constexpr std::array kStores{"Medication", "Dirty utility", "Store"};
constexpr float kCorridorM = 3;
/// From one corridor to the next: double rooms on one side, singles on the other, and a gap for daylight.
constexpr float kWingPitchM = 18.5f;

struct WantedRoom {
  std::string name;
  bool has_bed = true;
};

/// The default ward's <room-type> elements, as it spells them.
std::string default_room_types() {
  constexpr std::string_view kClosing = "</room-type>";
  const std::filesystem::path path = shipped_path("assets/wards/default.xml");
  const std::string text = to_utf8(require(read_file(path)));
  const std::size_t first = text.find("<room-type");
  const std::size_t last = text.rfind(kClosing);
  if (first == std::string::npos || last == std::string::npos)
    throw Refusal({path.string(), 0, "it has no <room-type> to build a ward from"});
  return text.substr(first, last + kClosing.size() - first);
}

Polygon rectangle(Vec2 low, Vec2 size) {
  return {low, low + Vec2(size.x, 0), low + size, low + Vec2(0, size.y)};
}

/// Each wing is a corridor that runs east, and begins with a junction from which a passage runs north.
class WingGrid {
 public:
  explicit WingGrid(std::span<const WantedRoom> rooms) : rooms_(rooms) {
    constexpr float kRowsPerColumn = 2.6f;
    const std::size_t least_wings = (rooms.size() + kRoomsPerWing - 1) / kRoomsPerWing;
    columns_ = std::max(1L, std::lround(std::sqrt(least_wings / kRowsPerColumn)));
    rows_ = (least_wings + columns_ - 1) / columns_;
    const std::size_t fullest = (rooms.size() + wings() - 1) / wings();
    service_slots_ = kServiceSlots + fullest * kStores.size() / kRoomsPerWing;
    slots_ = std::max((fullest + service_slots_ + 1) / 2, service_slots_);
    for (const WantedRoom& room : rooms) namer_.claim(room.name);
  }

  WardSketch lay_out(std::string name) && {
    sketch_.name = std::move(name);
    sketch_.borrowed_types = default_room_types();
    for (std::size_t wing = 0; wing < wings(); ++wing) add_wing(wing);
    sketch_.entrance = {Vec2(kCorridorM / 2), 0};
    return std::move(sketch_);
  }

 private:
  std::size_t wings() const { return rows_ * columns_; }
  float wing_m() const { return kCorridorM + kWallThicknessM + slots_ * kSlotM; }

  std::string name_for(std::string_view what, std::size_t wing) {
    return namer_.claim(wings() == 1 ? std::string(what) : fmt::format("{} {}", what, wing + 1));
  }

  void add_wing(std::size_t wing) {
    const std::size_t row = wing / columns_;
    const std::size_t column = wing % columns_;
    const Vec2 corner(column * wing_m(), row * kWingPitchM);
    add_corridor(wing, corner, column == 0, column + 1 == columns_);
    if (row + 1 < rows_) {
      add_passage(name_for("West passage", wing), corner);
      if (column + 1 == columns_) add_passage(name_for("East passage", wing), corner + Vec2(wing_m(), 0));
    }
    const std::size_t first = rooms_.size() * wing / wings();
    const std::span<const WantedRoom> own =
        rooms_.subspan(first, rooms_.size() * (wing + 1) / wings() - first);
    const std::size_t northern = std::min(own.size(), slots_);
    add_north_side(own.first(northern), corner + Vec2(kCorridorM) + kWallThicknessM);
    add_south_side(wing, own.subspan(northern), corner + Vec2(wing_m() - kWallThicknessM, -kWallThicknessM));
  }

  void add_corridor(std::size_t wing, Vec2 corner, bool westmost, bool eastmost) {
    const float length_m = wing_m() + (eastmost ? kCorridorM : 0);
    SketchedSpace corridor{.name = name_for("Corridor", wing),
                           .outline = rectangle(corner, {length_m, kCorridorM})};
    const auto add_end = [&](float x, float junction_x, bool has_exit) {
      if (has_exit)
        corridor.openings.push_back({OpeningKind::Exit, {corner + Vec2(x, 0.7), corner + Vec2(x, 2.3)}});
      corridor.waypoints.push_back(corner + Vec2(junction_x, kCorridorM / 2));
    };
    add_end(0, kCorridorM / 2, westmost);
    if (eastmost) add_end(length_m, length_m - kCorridorM / 2, true);
    if (wing == 0)
      corridor.fixtures = {{"dispenser", {{0.8, 0}, kPi / 2}},
                           {"poster", {{1.6, 0}, kPi / 2}},
                           {"notice-board", {{2.9, 0}, kPi / 2}}};
    sketch_.areas.push_back(std::move(corridor));
  }

  void add_passage(std::string name, Vec2 junction) {
    const Vec2 corner = junction + Vec2(0, kCorridorM);
    constexpr Vec2 kSize(kCorridorM, kWingPitchM - kCorridorM);
    sketch_.areas.push_back(
        {.name = std::move(name), .outline = rectangle(corner, kSize), .waypoints = {corner + kSize / 2.f}});
  }

  void add_room(const WantedRoom& room, const char* bedroom, const Placement& placement) {
    sketch_.rooms.push_back(
        {.name = room.name, .type = room.has_bed ? bedroom : "utility", .placement = placement});
  }

  void add_north_side(std::span<const WantedRoom> rooms, Vec2 start) {
    constexpr std::array kTypes{"single",     "single-bay", "single",    "double",
                                "single-bay", "single",     "single-bay"};
    for (std::size_t i = 0; i < rooms.size(); ++i)
      add_room(rooms[i], kTypes[i % kTypes.size()], {start + Vec2(i * kSlotM, 0), 0});
  }

  /// From the east, with the services in the middle.
  void add_south_side(std::size_t wing, std::span<const WantedRoom> rooms, Vec2 start) {
    const std::size_t services_from = (slots_ - service_slots_) / 2;
    const auto at = [&](std::size_t slot, float further_m = 0) {
      return Placement{start - Vec2(slot * kSlotM + further_m, 0), kPi};
    };
    for (std::size_t i = 0; i < rooms.size(); ++i)
      add_room(rooms[i], i % 2 == 0 ? "single-bay" : "single",
               at(i < services_from ? i : i + service_slots_));
    const auto add_service = [&](const char* label, const char* type, const Placement& placement) {
      sketch_.rooms.push_back({name_for(label, wing), label, type, placement});
    };
    add_service("Clean utility", "utility", at(services_from));
    add_station(name_for("Nurses' station", wing), at(services_from + 1));
    add_service("Staff room", "staff-room", at(services_from + 3));
    add_service("Day room", "day-room", at(services_from + 3, kStaffRoomM));
    for (std::size_t slot = kServiceSlots; slot < service_slots_; ++slot)
      add_service(kStores[slot - kServiceSlots], "utility", at(services_from + slot));
  }

  /// `slot` is where a room would be placed: it runs along +x, and away from the corridor along +y.
  void add_station(std::string name, const Placement& slot) {
    constexpr float kWidthM = 2 * kSlotM - kWallThicknessM;
    constexpr float kDepthM = 4.2f;
    SketchedSpace station{.name = std::move(name),
                          .use = RoomUse::Station,
                          .outline = rectangle({0, -kWallThicknessM}, {kWidthM, kDepthM + kWallThicknessM})};
    for (Vec2& corner : station.outline) corner = slot.apply(corner);
    const auto add = [&](const char* kind, Vec2 at, std::string label = {}) {
      station.fixtures.push_back({kind, slot.apply(Placement{at, -kPi / 2}), std::move(label)});
    };
    add("sign", {kWidthM / 2, 1.05}, "Nurses' station");
    for (const float side : {-1.f, 1.f}) {
      add("counter", {kWidthM / 2 + side * 1.2f, 1.55});
      add("worktop", {kWidthM / 2 + side * 2.1f, kDepthM});
      station.waypoints.push_back(slot.apply(Vec2(kWidthM / 2 + side * 3.4f, 2.3)));
    }
    add("notice-board", {kWidthM / 2, kDepthM});
    add("clock", {0.7, kDepthM});
    sketch_.areas.push_back(std::move(station));
  }

  std::span<const WantedRoom> rooms_;
  std::size_t columns_ = 1;
  std::size_t rows_ = 1;
  std::size_t slots_ = 0;  ///< On each side of a wing.
  std::size_t service_slots_ = 0;
  RoomNamer namer_;
  WardSketch sketch_;
};

Status check_room_count(std::size_t rooms) {
  if (rooms >= 1 && rooms <= kMostGeneratedRooms) return {};
  return failure({.message = fmt::format("a generated ward has from 1 to {} rooms, not {}",
                                         kMostGeneratedRooms, rooms)});
}

}  // namespace

Result<std::string> generate_ward(std::size_t patient_rooms) {
  return attempt([&] {
    require(check_room_count(patient_rooms));
    const std::size_t first_number = patient_rooms < 900 ? 101 : 1001;
    std::vector<WantedRoom> rooms(patient_rooms);
    for (std::size_t i = 0; i < patient_rooms; ++i) rooms[i].name = std::to_string(first_number + i);
    return ward_xml(WingGrid(rooms).lay_out(
        fmt::format("Ward of {} room{}", patient_rooms, patient_rooms == 1 ? "" : "s")));
  });
}

Result<std::string> generate_ward(const SensorLog& log) {
  return attempt([&] {
    require(check_room_count(log.rooms.size()));
    std::vector<WantedRoom> rooms;
    for (const LoggedRoom& room : log.rooms) {
      const std::optional<RoomUse> use =
          use_from_words(room.description.empty() ? room.name : room.description);
      rooms.push_back({room.name, use.value_or(RoomUse::Patient) == RoomUse::Patient});
    }
    // There is nothing to observe without a patient, whatever the log calls its rooms.
    if (std::ranges::none_of(rooms, &WantedRoom::has_bed))
      for (WantedRoom& room : rooms) room.has_bed = true;
    // Shorter names first, so that room 9 is next to room 10.
    std::ranges::sort(rooms, {}, [](const WantedRoom& room) {
      return std::tuple(!room.has_bed, room.name.size(), room.name);
    });
    return ward_xml(WingGrid(rooms).lay_out("Ward for a log"));
  });
}

}  // namespace wardsim
