// The five lessons, and which of them are done.
#pragma once

#include <optional>

#include "training/curriculum.h"
#include "view/ui/widgets.h"

namespace wardsim {

struct LessonsChoice {
  std::optional<Moment> lesson;  ///< Without one, the way back.
};

std::optional<LessonsChoice> draw_lessons_screen(Ui& ui, const PathProgress& progress);

}  // namespace wardsim
