// A scenario's <teaching>: what kind of session it is. docs/teaching.md gives the format.
#pragma once

#include <array>
#include <string_view>

#include "model/scenario/terms.h"

namespace wardsim {

/// In the order that a student meets them.
enum class Mode { Tutorial, Lesson, Practice, Exam, Safety };

constexpr std::array<std::string_view, 5> kModeNames{"tutorial", "lesson", "practice", "exam", "safety"};

constexpr std::string_view name_of(Mode mode) { return kModeNames[static_cast<std::size_t>(mode)]; }

struct Teaching {
  Mode mode = Mode::Practice;
};

/// Over what the scenario inherits.
void read_teaching(const XmlElement& element, Teaching& teaching);

}  // namespace wardsim
