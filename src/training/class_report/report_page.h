// The HTML report.
#pragma once

#include <string>
#include <string_view>

#include "training/class_report/cohort.h"

namespace wardsim {

/// A student's report if the cohort is one student, and otherwise the class's. `title` may be empty.
std::string report_page(const Cohort& cohort, std::string_view title);

}  // namespace wardsim
