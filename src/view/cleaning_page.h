// Cleaning mode, from its choice of practice or exam to its results.
#pragma once

#include <memory>
#include <optional>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

namespace cleaning {
struct Exercise;
}

struct CleaningRequest {
  std::shared_ptr<const cleaning::Exercise> exercise;  ///< Otherwise the shipped one.
  std::optional<bool> exam;                            ///< Otherwise as the exercise or the trainee chooses.
  /// From stage_cleaning(), if the window was launched with it.
  std::shared_ptr<const Stage> stage;
};

/// What the menu opens. `launch` must outlive it.
std::unique_ptr<Page> make_cleaning_page(const Launch& launch, CleaningRequest request = {});

}  // namespace wardsim
