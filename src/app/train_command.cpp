#include <memory>
#include <random>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "app/window_options.h"
#include "view/application.h"

namespace wardsim {
namespace {

void print_session_result(const std::string& trainee, const Results& results) {
  const Score& score = results.score;
  print_result(fmt::format(
      "{}{}score {}, {}: {} correct, {} wrong moments, {} wrong action, {} missed, {} false entries, {} "
      "unseen\n",
      trainee, trainee.empty() ? "" : ": ", score.score ? fmt::format("{:.3f}", *score.score) : "undefined",
      results.pass == PassResult::Passed ? "passed" : "not passed", score.correct, score.wrong_moments,
      score.wrong_action, score.missed, score.false_entries, score.unseen));
}

/// A trainee who gives no seed gets a new day every time.
std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000; }

void launch_trainer(Launch& launch) {
  launch.on_results = [&launch](const Results& results) { print_session_result(launch.trainee, results); };
  run_application(launch);
}

}  // namespace

void add_train_command(CLI::App& app) {
  const auto launch = std::make_shared<Launch>();
  CLI::App* train =
      app.add_subcommand("train", "Opens a training session, and prints its score when it ends");
  train->footer("Example:\n  wardsim train --scenario scenarios/classic.xml --seed 7 --duration 120");
  add_session_options(*train, launch->session);
  train->add_option("--trainee", launch->trainee, "A name to show with the score")->type_name("NAME");
  train->add_flag("--skip-introduction")->description("Starts in the ward at once");
  add_size_option(*train, "Of the window (default: what suits the display)", kSmallestWindow,
                  [launch](PixelSize size) { launch->window.size = size; });
  add_quality_option(*train, "what suits the machine", launch->window.quality);
  train->callback([launch, train] {
    if (train->count("--seed") == 0) launch->session.seed = fresh_seed();
    launch->first_screen =
        train->count("--skip-introduction") > 0 ? FirstScreen::Ward : FirstScreen::Introduction;
    // Before any window opens, so that a script gets its error and its exit status.
    launch->setup = require(prepare_session(launch->session));
    print_warnings(launch->setup->stage->notices);
    launch_trainer(*launch);
  });
}

void open_main_menu() {
  Launch launch;
  launch.session.seed = fresh_seed();
  launch_trainer(launch);
}

}  // namespace wardsim
