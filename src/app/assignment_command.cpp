#include "app/commands.h"

namespace wardsim {

void add_assignment_command(CLI::App& /*app*/) {}

}  // namespace wardsim
