// A drill while it is being read, with the names that its elements call things by.
#pragma once

#include <map>
#include <string>

#include "base/xml.h"
#include "model/drill/drill.h"
#include "model/floor/walls.h"

namespace wardsim {

constexpr float kLongestDrillS = 7200;

/// Every method throws a Refusal at a name or a place that the ward lacks.
class DrillPlaces {
 public:
  /// Takes in the <door> elements of `root`. `stage` must outlive it.
  DrillPlaces(const XmlElement& root, const Stage& stage);

  const Table<ExitId, DrillExit>& exits() const { return exits_; }
  ExitId exit(const XmlElement& element, const char* attribute) const;
  /// By a <door>'s name, an exit's or a room's.
  DoorwayId door(const XmlElement& element, const char* attribute) const;
  RoomId room(const XmlElement& element, std::string_view name) const;
  /// Separated by commas.
  std::vector<RoomId> rooms(const XmlElement& element, const char* attribute) const;
  /// The element's `at`, which must be in a room.
  Vec2 indoors(const XmlElement& element) const;
  /// Likewise, and clear of furniture.
  Vec2 on_floor(const XmlElement& element) const;

 private:
  void name_door(const XmlElement& element);
  void name_exits();

  const Stage* stage_;
  Walls walls_;
  std::map<std::string, DoorwayId> doors_;  ///< By folded name.
  std::map<DoorwayId, std::string> given_names_;
  Table<ExitId, DrillExit> exits_;
};

/// The children with this name, of which there may be `most`.
std::vector<XmlElement> at_most(std::size_t most, const XmlElement& parent, std::string_view name);
/// The attribute, which must not be blank.
std::string name_in(const XmlElement& element, const char* attribute);

// The steps of read_drill(), in order. Each throws a Refusal.
void read_sensors(const XmlElement& root, const DrillPlaces& places, Drill& drill);
void read_dangers(const XmlElement& root, const DrillPlaces& places, Drill& drill);
void read_incidents(const XmlElement& root, const DrillPlaces& places, Drill& drill);
void read_participants(const XmlElement& root, const DrillPlaces& places, Drill& drill);

}  // namespace wardsim
