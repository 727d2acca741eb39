#include <cstdio>
#include <exception>

#include "app/commands.h"

namespace {

constexpr int kExitFailure = 1;
constexpr int kExitUsage = 2;

int run(int argc, char** argv) {
  using namespace wardsim;
  CLI::App app(
      "Trains hand-hygiene observers in a 3D ward that replays a door-sensor log.\n"
      "With no command, opens the main menu.",
      "wardsim");
  app.set_version_flag("--version", "wardsim " WARDSIM_VERSION);
  app.footer("Example:\n  wardsim train --scenario scenarios/classic.xml");
  app.require_subcommand(0, 1);
  for (const auto add :
       {add_train_command, add_simulate_command, add_shot_command, add_moments_command, add_score_command,
        add_log_command, add_ward_command, add_crowd_command, add_assignment_command, add_records_command,
        add_bench_command, add_plan_command, add_cleaning_command, add_drill_command, add_mocap_command})
    add(app);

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
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return kExitFailure;
  }
}
