#include "app/commands.h"

namespace wardsim {

void add_records_command(CLI::App& /*app*/) {}

}  // namespace wardsim
