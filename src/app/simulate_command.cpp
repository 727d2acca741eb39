#include <memory>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "training/reports/replay.h"

namespace wardsim {

void add_simulate_command(CLI::App& app) {
  struct Arguments {
    SessionOptions session;
    std::string folder;
    std::optional<double> tracks_hz;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* command =
      app.add_subcommand("simulate", "Plays a log with no window, all of it unless told otherwise");
  command->footer(
      "Example:\n  wardsim simulate --log sensorlogs/day-01.csv --seed 7 --out day-01 --tracks 5\n"
      "  wardsim simulate --scenario scenarios/exhibition.xml --out hall");
  add_session_options(*command, arguments->session);
  command->add_option("--out", arguments->folder, "The folder to write to")->required();
  command->add_option("--tracks", arguments->tracks_hz, "Also write tracks.csv, this many times a second")
      ->check(number_from(0.001, kTicksPerSecond));

  command->callback([arguments] {
    const std::shared_ptr<const Stage> stage = require(load_stage(arguments->session));
    const SessionOptions session = as_fixed_by(stage->scenario, arguments->session);
    print_warnings(stage->notices, stage->log.repairs);
    const ReplayOptions options{session.seed, session.start_s, session.duration_s, arguments->tracks_hz};
    print_result(require(replay_to_folder(stage, options, arguments->folder, console_progress())));
  });
}

}  // namespace wardsim
