// A ward as a program lays it out, to be written as a ward file.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/ward/ward.h"

namespace wardsim {

struct SketchedOpening {
  OpeningKind kind = OpeningKind::Door;
  Segment span;  ///< On the outline.
};

struct SketchedFixture {
  std::string kind;
  Placement placement;
  std::string label;
};

/// A room type on its own plan, or an open area on the ward's.
struct SketchedSpace {
  std::string name;
  RoomUse use = RoomUse::Corridor;
  Polygon outline;
  std::vector<SketchedOpening> openings;
  std::vector<SketchedFixture> fixtures;
  std::vector<Stance> spots;
  std::vector<Vec2> waypoints;
};

struct SketchedRoom {
  std::string name;
  std::string label;  ///< Empty for the usual one.
  std::string type;
  Placement placement;
};

struct WardSketch {
  std::string name;
  std::string borrowed_types;  ///< <room-type> elements, to go in as they are.
  std::vector<SketchedSpace> types;
  std::vector<SketchedSpace> areas;
  std::vector<SketchedRoom> rooms;
  Placement entrance;
};

std::string ward_xml(const WardSketch& sketch);

/// Hands out the names of rooms and areas, no two of which may be alike.
class RoomNamer {
 public:
  /// `wanted` if it is free, or else with a number after it.
  std::string claim(const std::string& wanted);

 private:
  std::set<std::string> taken_;
};

}  // namespace wardsim
