#include "app/commands.h"

namespace wardsim {

void add_plan_command(CLI::App& /*app*/) {}

}  // namespace wardsim
