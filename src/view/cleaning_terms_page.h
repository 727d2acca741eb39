// Where an instructor sets a cleaning exercise for a class.
#pragma once

#include <memory>

#include "model/cleaning/exercise.h"
#include "view/page.h"

namespace wardsim {

std::unique_ptr<Page> make_cleaning_terms_page(std::shared_ptr<const cleaning::Exercise> exercise);

}  // namespace wardsim
