// A ward, built and checked: its rooms, what stands in them, and where people can walk.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"
#include "base/id.h"
#include "base/result.h"
#include "model/floor/floor.h"
#include "model/floor/waypoint_graph.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim {

using RoomTypeId = Id<struct RoomTypeTag>;
using RoomId = Id<struct RoomTag>;
using DoorwayId = Id<struct DoorwayTag>;
using FixtureId = Id<struct FixtureTag>;
using ZoneId = Id<struct ZoneTag>;
using SpotId = Id<struct SpotTag>;
using PointId = Id<struct PointTag>;

constexpr float kWallThicknessM = 0.15f;
constexpr float kCeilingHeightM = 2.7f;
constexpr float kDoorHeightM = 2.12f;

/// Corridors (alcoves too) and the station are open areas: they have no door, and join edge to edge.
enum class RoomUse { Patient, Utility, Staff, Lounge, Corridor, Station };
constexpr std::array<std::string_view, 6> kRoomUseNames{"patient", "utility",  "staff",
                                                        "lounge",  "corridor", "station"};

constexpr bool is_open_area(RoomUse use) { return use == RoomUse::Corridor || use == RoomUse::Station; }

enum class OpeningKind {
  Door,    ///< Through a wall, between a room and an open area. It stands open.
  Exit,    ///< Through a wall, off the ward. Nothing is modelled beyond it.
  Window,  ///< Through a wall, to daylight.
  Join,    ///< No wall at all: two open areas share this stretch of edge.
};

/// A gap in one edge of an outline.
struct Opening {
  OpeningKind kind = OpeningKind::Door;
  std::size_t edge = 0;  ///< See edge_of().
  float from_m = 0;      ///< Along the edge.
  float to_m = 0;
  float sill_m = 0;
  float head_m = kDoorHeightM;
  std::optional<RoomId> beyond;  ///< In an open area, the room behind a door or a join.
};

struct Furnishing {
  FixtureKindId kind;
  Placement placement;
  std::string label;                ///< The words on a sign.
  std::optional<float> popularity;  ///< With visitors, if not that of its kind.
};

/// What all rooms of one type share, on the type's own plan, so that it can be baked once. Each open area is
/// a type of its own, placed once and unmoved; it includes the doors of the rooms along it, and the fixtures
/// that they hang outside those doors.
struct RoomType {
  std::string name;
  RoomUse use = RoomUse::Patient;
  Polygon outline;  ///< The inner faces of the walls, anticlockwise. It may be concave.
  std::vector<Opening> openings;
  std::vector<Furnishing> furnishings;
};

struct Room {
  std::string name;   ///< As logs spell it, such as "RCP.4104".
  std::string label;  ///< As its sign and the map show it, such as "4104" or "Clean utility".
  RoomTypeId type;
  RoomUse use = RoomUse::Patient;
  Placement placement;
  Polygon outline;                ///< On the ward's plan, as is everything below.
  std::optional<DoorwayId> door;  ///< Absent for open areas.
  std::vector<ZoneId> zones;
  std::vector<SpotId> spots;  ///< Those just outside its door too.
};

/// A door, an exit or a join: what one can walk and see through.
struct Doorway {
  OpeningKind kind = OpeningKind::Door;
  Segment span;                 ///< In the middle of the wall, with `inner` on its left.
  RoomId inner;                 ///< For a door, the room that it belongs to.
  std::optional<RoomId> outer;  ///< Absent for an exit.

  Vec2 inward() const { return left_of(span.direction()); }
};

struct Fixture {
  FixtureKindId kind;
  Placement placement;
  RoomId room;                 ///< The one it stands in.
  std::optional<ZoneId> zone;  ///< The patient it is there for.
  std::optional<float> popularity;
};

/// One patient's place.
struct Zone {
  std::string name;  ///< The room's name and a letter: "RCP.4104/A".
  RoomId room;
  FixtureId bed;
};

/// A place to stand, and the way to face: the pose of an activity waypoint.
struct Spot {
  std::string stance;
  std::optional<FixtureId> fixture;  ///< What is used from here.
  RoomId room;                       ///< The one it stands in.
  Placement placement;
};

/// Something that visitors go to.
struct PointOfInterest {
  std::string name;  ///< A bedside has its zone's.
  Appeal appeal;
  RoomId room;
  std::optional<FixtureId> fixture;
};

struct Ward {
  std::string name;
  FixtureKinds kinds;
  Table<RoomTypeId, RoomType> types;
  Table<RoomId, Room> rooms;
  Table<DoorwayId, Doorway> doorways;
  Table<FixtureId, Fixture> fixtures;
  Table<ZoneId, Zone> zones;
  Table<SpotId, Spot> spots;
  Table<PointId, PointOfInterest> points;
  std::vector<Segment> walls;  ///< Faces of walls and door reveals, with the room on their left.
  Floor floor;                 ///< Rooms and thresholds, less the fixtures.
  WaypointGraph graph;
  Placement entrance;  ///< Where a trainee starts.
  /// What it was made from besides its own file: models, and what they refer to. All lie in its folder or
  /// below.
  std::vector<std::filesystem::path> files;

  /// A point inside a doorway belongs to the nearer side.
  std::optional<RoomId> room_at(Vec2 point) const;
};

/// Reads, builds and checks a ward; docs/ward-files.md gives the format.
Result<Ward> read_ward(const std::filesystem::path& path);
/// Likewise, with no folder to find model files in, so props are left out. `name` is for messages.
Result<Ward> read_ward_text(std::string_view xml, const std::string& name);

}  // namespace wardsim
