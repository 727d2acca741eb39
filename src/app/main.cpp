#include <cstdio>
#include <exception>

#include "app/commands.h"
#include "app/shipped_inputs.h"
#include "view/window/desktop.h"

namespace {

constexpr int kExitFailure = 1;
constexpr int kExitUsage = 2;

int run(int argc, char** argv, bool& from_desktop) {
  using namespace wardsim;
  CLI::App app(
      "Trains hand-hygiene observers in a 3D ward that replays a door-sensor log.\n"
      "With no command, opens the main menu.",
      "wardsim");
  app.set_version_flag("--version", "wardsim " WARDSIM_VERSION);
  app.footer("Example:\n  wardsim train --scenario scenarios/classic.xml");
  app.add_flag("--desktop", from_desktop,
               "For a launcher with no terminal: shows a fatal error in a dialog too");
  app.require_subcommand(0, 1);
  for (const auto add : {add_train_command, add_simulate_command, add_shot_command, add_moments_command,
                         add_score_command, add_log_command, add_ward_command, add_crowd_command,
                         add_assignment_command, add_records_command, add_bench_command, add_plan_command,
                         add_cleaning_command, add_drill_command, add_mocap_command, add_bake_command})
    add(app);
  accept_shipped_inputs(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitUsage;
  }
  if (app.get_subcommands().empty()) open_main_menu();
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  bool from_desktop = false;
  try {
    return run(argc, argv, from_desktop);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    if (from_desktop) wardsim::show_fatal_error(error.what());
    return kExitFailure;
  }
}
