// The class list: a gradebook as Canvas or Moodle exports it, or any table of names and ids.
#pragma once

#include <filesystem>
#include <vector>

#include "base/result.h"
#include "training/class_report/cohort.h"

namespace wardsim {

/// Those on the roster who have no session.
enum class Absentees : bool { Leave, Add };

/// Gives each student the roster's line that has their id, or else their name with its words in any order.
/// Whoever fits no line, or several, gets a warning. Throws a Refusal if the file cannot be read.
void enrol(Cohort& cohort, const std::filesystem::path& roster, Absentees absentees,
           std::vector<Diagnostic>& warnings);

}  // namespace wardsim
