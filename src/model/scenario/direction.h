// A scenario's <director>: what the ward is to bring about. docs/director.md gives the format.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/planning/fragment.h"
#include "model/scenario/terms.h"

namespace wardsim {

enum class Objective {
  Missed1,
  Missed2,
  Missed3,
  Missed4,
  Missed5,
  GlovesForHygiene,
  BedToBed,
  Isolation,
  Weakest,  ///< Becomes one of the first five, from the trainee's records, before the session starts.
};

constexpr std::array<std::string_view, 9> kObjectiveNames{"missed-1",   "missed-2",  "missed-3",
                                                          "missed-4",   "missed-5",  "gloves-for-hygiene",
                                                          "bed-to-bed", "isolation", "weakest"};
constexpr int kHardestDirection = 3;

constexpr std::string_view name_of(Objective objective) {
  return kObjectiveNames[static_cast<std::size_t>(objective)];
}

struct Direction {
  std::vector<Objective> objectives;  ///< With none there is no director.
  int difficulty = 2;
  /// Each takes the place of the shipped fragment with its id, or else joins them.
  std::vector<planning::Fragment> fragments;
};

/// Over what the scenario inherits.
void read_direction(const XmlElement& element, Direction& direction);
/// The whole <director> element.
std::string direction_xml(const Direction& direction);
/// In place of those it has, unless `names` is empty.
Status set_objectives(Direction& direction, std::span<const std::string> names);

}  // namespace wardsim
