// What the benchmark prints and writes.
#pragma once

#include <filesystem>
#include <string>

#include "view/bench/bench.h"

namespace wardsim {

/// For a terminal: the machine, the rows and the fitted laws.
std::string bench_summary(const BenchResults& results);

/// Makes the folder, and fails if files cannot be written in it.
Status check_bench_folder(const std::filesystem::path& folder);
/// bench.csv, samples.csv, chart.svg, machine.json and any pictures.
Status write_bench_files(const std::filesystem::path& folder, const BenchOptions& options,
                         const BenchResults& results);

}  // namespace wardsim
