// A cohort's results, for other programs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "training/class_report/cohort.h"

namespace wardsim {

// A row for each student and a grade out of 100 for each assessment. Practice is left out if there is
// anything else.
std::string canvas_csv(const Cohort& cohort);
std::string moodle_csv(const Cohort& cohort);
/// A course site finds a student by an id alone.
void warn_of_missing_ids(const Cohort& cohort, std::vector<Diagnostic>& warnings);

/// A JSON array with a statement for each finished session. A session always gives the same statement id, so
/// a learning record store counts it once.
std::string xapi_statements(const Cohort& cohort, std::string_view site);

/// Every entry, with its verdict. The first six columns are those that `score` reads.
std::string observations_csv(const Cohort& cohort);

}  // namespace wardsim
