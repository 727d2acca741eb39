#include <memory>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "app/window_options.h"
#include "model/drill/feed.h"
#include "training/drill_report/drill_files.h"
#include "view/application.h"
#include "view/drill_page.h"

namespace wardsim {
namespace {

struct DrillArguments {
  std::string scenario;
  std::string folder;
  std::uint64_t seed = 1;
  RunOptions running;
  std::optional<std::string> readings;
  std::vector<float> fire;
  RouteCosts costs;  ///< Each counts only if its flag was given.
  bool compare = false;
  bool watch = false;
  WindowOptions window;
};

DrillTrial trial_asked_for(const CLI::App& command, const DrillArguments& arguments) {
  DrillTrial trial{require(load_drill(arguments.scenario, {arguments.readings, arguments.watch})),
                   arguments.seed};
  print_warnings(trial.stage->notices);
  if (!arguments.fire.empty())
    trial.stage = require(with_fire_at(*trial.stage, {arguments.fire[0], arguments.fire[1]}));
  trial.costs = trial.stage->drill.costs;
  if (command.count("--crowding") > 0) trial.costs.crowding = arguments.costs.crowding;
  if (command.count("--hazards") > 0) trial.costs.hazards = arguments.costs.hazards;
  return trial;
}

void run_to_folder(const DrillTrial& trial, const DrillArguments& arguments) {
  const Progress progress = console_progress();
  const DrillRuns all = run_drill(trial, arguments.running, progress);
  const std::vector<DrillRuns> alternatives =
      arguments.compare ? run_alternatives(trial, arguments.running, progress) : std::vector<DrillRuns>();
  require(write_drill_files(arguments.folder, all, alternatives));
  print_result(drill_summary_text(all, alternatives));
}

void watch_drill(const DrillTrial& trial, const DrillArguments& arguments, bool is_written) {
  DrillOrder order{trial, arguments.running.tracks_hz};
  if (!arguments.folder.empty()) order.folder = arguments.folder;
  order.is_written = is_written;
  // Before any window opens, so that a script gets its error.
  std::unique_ptr<Page> page = make_drill_page(order);
  const Launch launch{.first_page = [&](const Launch& /*launch*/) { return std::move(page); },
                      .setup = setup_for(*trial.stage),
                      .window = arguments.window};
  run_application(launch);
}

void run_drill_command(const CLI::App& command, const DrillArguments& arguments) {
  if (arguments.folder.empty() && !arguments.watch) throw CLI::RequiredError("--out");
  const DrillTrial trial = trial_asked_for(command, arguments);
  const bool is_live = arguments.watch && has_piped_feed(trial.stage->drill);
  const bool runs_now = !arguments.folder.empty() && !is_live;
  if (!runs_now && (arguments.running.runs > 1 || arguments.compare))
    throw CLI::ValidationError("--watch",
                               is_live ? "readings from a pipe make one run; leave out --runs and --compare"
                                       : "--runs and --compare need --out");
  if (!arguments.folder.empty()) require(write_drill_floor(arguments.folder, *trial.stage));
  // Before the window, so that closing it early loses nothing.
  if (runs_now) run_to_folder(trial, arguments);
  if (arguments.watch) watch_drill(trial, arguments, runs_now);
}

void add_what_if_options(CLI::App& command, DrillArguments& arguments) {
  command.add_flag("--crowding,!--no-crowding", arguments.costs.crowding,
                   "Whether routes avoid crowds (default: as the drill says)");
  command.add_flag("--hazards,!--no-hazards", arguments.costs.hazards,
                   "Whether routes avoid hazards (default: as the drill says)");
  command.add_flag("--compare", arguments.compare,
                   "Also runs the other choices of those two, and reports all four");
  command
      .add_option("--fire", arguments.fire,
                  "Starts a fire here, in metres on the plan, in place of the drill's own cause")
      ->type_name("X,Y")
      ->delimiter(',')
      ->expected(2)
      ->check(number_from(-1e5, 1e5));
  command
      .add_option("--readings", arguments.readings,
                  "A CSV file or a pipe of sensor readings: id, value, timestamp")
      ->type_name("FILE")
      ->excludes("--fire");
}

}  // namespace

void add_drill_command(CLI::App& app) {
  const auto arguments = std::make_shared<DrillArguments>();
  CLI::App* command =
      app.add_subcommand("drill", "Runs an evacuation drill, and writes its figures and its report");
  command->footer(
      "Examples:\n"
      "  wardsim drill --scenario scenarios/drills/crowd-near.xml --runs 100 --out near\n"
      "  wardsim drill --scenario scenarios/drills/crowd-near.xml --runs 20 --compare --out costs\n"
      "  wardsim drill --scenario scenarios/drills/night-ward.xml --watch --out night");
  command->add_option("--scenario", arguments->scenario, "The drill's XML")->type_name("FILE")->required();
  command->add_option("--out", arguments->folder, "The folder to write to; only --watch can do without")
      ->type_name("DIR");
  command
      ->add_option("--seed", arguments->seed, "Of the first run; each run after it has the next (default: 1)")
      ->check(number_from(0, 1e18));
  command->add_option("--runs", arguments->running.runs, "How many seeds to run")
      ->check(CLI::Range(1, kMostDrillRuns));
  command
      ->add_option("--threads", arguments->running.threads,
                   "At most (default: every core); the files are the same")
      ->check(CLI::Range(1, 1024));
  command
      ->add_option("--tracks", arguments->running.tracks_hz,
                   "Samples a second in tracks.csv, which is of the first run (default: 5)")
      ->type_name("HZ")
      ->check(number_from(0.001, kTicksPerSecond));
  add_what_if_options(*command, *arguments);
  command->add_flag("--watch", arguments->watch, "Shows the first run in a window");
  add_size_option(*command, "Of the window (default: what suits the display)", kSmallestWindow,
                  [arguments](PixelSize size) { arguments->window.size = size; });
  add_quality_option(*command, "what suits the machine", arguments->window.quality);
  command->callback([arguments, command] { run_drill_command(*command, *arguments); });
}

}  // namespace wardsim
