#include "app/commands.h"

namespace wardsim {

void add_mocap_command(CLI::App& app) {
  app.add_subcommand("mocap", "Turns motion capture into a skeleton and a clip");
}

}  // namespace wardsim
