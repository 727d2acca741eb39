#include "app/commands.h"

namespace wardsim {

void add_cleaning_command(CLI::App& app) {
  app.add_subcommand("cleaning", "Cleaning mode: decontaminates a room's equipment");
}

}  // namespace wardsim
