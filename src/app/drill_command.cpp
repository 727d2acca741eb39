#include "app/commands.h"

namespace wardsim {

void add_drill_command(CLI::App& app) { app.add_subcommand("drill", "Runs an evacuation drill"); }

}  // namespace wardsim
