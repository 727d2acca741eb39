// A ward's plan, with its waypoint graph and whatever cannot be reached.
#pragma once

#include <string>

#include "model/ward/survey.h"

namespace wardsim {

/// A whole SVG file, north up.
std::string plan_svg(const WardSurvey& survey);

}  // namespace wardsim
