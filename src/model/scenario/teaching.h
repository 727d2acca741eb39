// A scenario's <teaching>: what kind of session it is. docs/teaching.md gives the format.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "model/scenario/terms.h"

namespace wardsim {

/// In the order that a student meets them.
enum class Mode { Tutorial, Lesson, Practice, Exam, Safety };

constexpr std::array<Mode, 5> kModes{Mode::Tutorial, Mode::Lesson, Mode::Practice, Mode::Exam, Mode::Safety};
constexpr std::array<std::string_view, 5> kModeNames{"tutorial", "lesson", "practice", "exam", "safety"};

constexpr std::string_view name_of(Mode mode) { return kModeNames[static_cast<std::size_t>(mode)]; }

struct Teaching {
  Mode mode = Mode::Practice;
  std::optional<int> moment;  ///< The one that a lesson teaches and scores, from 1 to 5. Otherwise all.
  int rooms = 6;              ///< Of a safety round.
  int hazards = 8;
};

struct Scenario;

/// A change of mode brings that mode's length and pass mark.
void adopt_mode(Scenario& scenario, Mode mode);

/// Over what the scenario inherits, and before its other elements, which override what the mode brings.
void read_teaching(const XmlElement& element, Scenario& scenario);

}  // namespace wardsim
