// What the commands print. Results go to stdout, everything else to stderr.
#pragma once

#include <span>
#include <string_view>

#include "base/parallel.h"
#include "base/result.h"
#include "model/sensorlog/repair_list.h"

namespace wardsim {

/// Throws a Refusal if stdout cannot take it.
void print_result(std::string_view text);

/// Prints the first few, then how many more there are.
void print_warnings(std::span<const Diagnostic> warnings, const RepairList& repairs = {});

/// A bar on a terminal; elsewhere a line for each stage.
Progress console_progress();

}  // namespace wardsim
