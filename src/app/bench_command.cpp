#include "app/commands.h"

namespace wardsim {

void add_bench_command(CLI::App& /*app*/) {}

}  // namespace wardsim
