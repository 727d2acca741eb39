#include <algorithm>
#include <memory>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "app/session_result.h"
#include "app/window_options.h"
#include "base/names.h"
#include "base/random.h"
#include "training/curriculum.h"
#include "view/application.h"

namespace wardsim {
namespace {

void add_mode_options(CLI::App& train, SessionOptions& options) {
  train
      .add_option_function<std::string>(
          "--mode", [&](const std::string& name) { options.mode = value_named<Mode>(kModeNames, name); },
          "Otherwise the scenario's, which is usually practice")
      ->check(CLI::IsMember(std::vector<std::string>(kModeNames.begin(), kModeNames.end())));
  train.add_option("--lesson", "Opens the lesson on this moment")
      ->type_name("N")
      ->check(CLI::IsMember({"1", "2", "3", "4", "5"}))
      ->excludes("--scenario");
}

/// The tutorial and the lessons have scenes of their own.
void settle_scene(const CLI::App& train, SessionOptions& options) {
  const bool names_lesson = train.count("--lesson") > 0;
  if (names_lesson && options.mode.value_or(Mode::Lesson) != Mode::Lesson)
    throw CLI::ValidationError("--lesson", "it goes only with --mode lesson");
  const bool is_lesson = names_lesson || options.mode == Mode::Lesson;
  if (!is_lesson && options.mode != Mode::Tutorial) return;
  if (options.log)
    throw CLI::ValidationError("--log", "the tutorial and the lessons play a script, not a log");
  if (options.scenario) return;
  const int lesson = names_lesson ? train.get_option("--lesson")->as<int>() : 1;
  options.scenario =
      (is_lesson ? lesson_options(static_cast<Moment>(lesson - 1)) : tutorial_options()).scenario;
  options.mode.reset();
}

void launch_trainer(Launch& launch) {
  launch.on_finish = print_session_result;
  run_application(launch);
}

}  // namespace

void add_train_command(CLI::App& app) {
  const auto launch = std::make_shared<Launch>();
  CLI::App* train =
      app.add_subcommand("train", "Opens a training session, and prints its score when it ends");
  train->footer(
      "Examples:\n  wardsim train --scenario scenarios/classic.xml --seed 7 --duration 120\n"
      "  wardsim train --mode exam --trainee \"Student 12\"\n  wardsim train --lesson 3");
  add_session_options(*train, launch->session);
  add_mode_options(*train, launch->session);
  train->add_option("--trainee", launch->trainee, "Whose result it is; otherwise the name in the settings")
      ->type_name("NAME");
  train->add_flag("--skip-introduction")->description("Starts in the ward at once");
  add_size_option(*train, "Of the window (default: what suits the display)", kSmallestWindow,
                  [launch](PixelSize size) { launch->window.size = size; });
  add_quality_option(*train, "what suits the machine", launch->window.quality);
  train->callback([launch, train] {
    if (train->count("--seed") == 0) launch->session.seed = fresh_seed();
    launch->session.trainee = launch->trainee;
    settle_scene(*train, launch->session);
    launch->first_screen =
        train->count("--skip-introduction") > 0 ? FirstScreen::Ward : FirstScreen::Introduction;
    // Before any window opens, so that a script gets its error and its exit status.
    launch->setup = require(prepare_session(launch->session));
    print_warnings(launch->setup->stage->notices, launch->setup->stage->log.repairs);
    launch_trainer(*launch);
  });
}

void open_main_menu() {
  Launch launch;
  launch.session.seed = fresh_seed();
  launch_trainer(launch);
}

}  // namespace wardsim
