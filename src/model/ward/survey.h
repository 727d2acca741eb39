// Reading a ward for those who make or check one: it need not be a file, and it need not all be reachable.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/ward/ward.h"

namespace wardsim {

/// A door, an exit, a place to stand or a waypoint that nobody can walk to from the entrance.
struct OutOfReach {
  Diagnostic diagnostic;
  Vec2 position{0};
  RoomId room;
};

struct WardSurvey {
  Ward ward;  ///< Not fit to play unless all of it can be reached.
  /// Of a room whose door is out of reach, only the door.
  std::vector<OutOfReach> out_of_reach;
};

Result<WardSurvey> survey_ward(const std::filesystem::path& path);
/// `name` is for messages.
Result<WardSurvey> survey_ward_text(std::string_view xml, const std::string& name);

}  // namespace wardsim
