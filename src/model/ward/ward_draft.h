// A ward as its file gives it, before anything is joined up. Each part knows its line, for messages.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/xml.h"
#include "model/ward/survey.h"

namespace wardsim {

template <class T>
struct Drafted {
  T value;
  int line = 0;
};

struct RoomTypeDraft {
  std::string name;
  RoomUse use = RoomUse::Patient;
  Polygon outline;
  std::vector<Drafted<Opening>> openings;
  std::vector<Drafted<Furnishing>> furnishings;
  std::vector<Drafted<Stance>> spots;
  std::vector<Drafted<Waypoint>> waypoints;
  std::vector<Drafted<PointOfInterest>> points;
};

struct RoomDraft {
  std::string name;
  std::string label;
  RoomTypeId type;
  Placement placement;
  int line = 0;
};

/// Types and rooms keep their ids in the Ward.
struct WardDraft {
  std::string file;
  std::string name;
  FixtureKinds kinds;
  Table<RoomTypeId, RoomTypeDraft> types;  ///< Only those that are placed.
  Table<RoomId, RoomDraft> rooms;
  Drafted<Placement> entrance;

  [[noreturn]] void refuse(int line, std::string message) const {
    throw Refusal({file, line, std::move(message)});
  }
};

// The steps of read_ward(), in order. Each throws a Refusal.

/// With no folder to find their files in, props are left out.
WardDraft read_ward_draft(const XmlElement& root, const std::optional<std::filesystem::path>& folder);
/// Fills in the rooms, and the doorways and walls between them.
void connect_rooms(const WardDraft& draft, Ward& ward);
/// Places fixtures, and finds the patient zones and the spots.
void furnish_rooms(const WardDraft& draft, Ward& ward);
void find_points(const WardDraft& draft, Ward& ward);
void lay_floor(const WardDraft& draft, Ward& ward);
/// Builds the graph, and finds what it does not join to the entrance. Adds the spots of optional stances that
/// it does.
std::vector<OutOfReach> lay_waypoints(const WardDraft& draft, Ward& ward);

}  // namespace wardsim
