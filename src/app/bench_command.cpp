#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/display.h"
#include "app/session_options.h"
#include "app/window_options.h"
#include "base/names.h"
#include "view/bench/report.h"

namespace wardsim {
namespace {

bool draws(const BenchOptions& options) {
  return std::ranges::any_of(options.views, [](BenchView view) { return view != BenchView::None; });
}

std::vector<BenchView> parse_bench_views(const std::vector<std::string>& names) {
  std::vector<BenchView> views;
  for (const std::string& name : names) {
    const std::optional<BenchView> view = value_named<BenchView>(kBenchViewNames, name);
    if (!view) throw CLI::ValidationError("--view", "expected top, first-person or none");
    views.push_back(*view);
  }
  return views;
}

void check_bench(const BenchOptions& options) {
  if (draws(options) && std::ranges::max(options.agents) > kMostDrawnAgents)
    throw CLI::ValidationError(
        "--agents", fmt::format("at most {} can be drawn; time more with --view none", kMostDrawnAgents));
  if (options.as_played && std::ranges::count(options.views, BenchView::None) > 0)
    throw CLI::ValidationError("--as-played", "a session is played in real time, so it needs a view");
}

void bench(const BenchOptions& options, const std::filesystem::path& out) {
  check_bench(options);
  if (draws(options)) ensure_display(options.size);
  // Now, rather than after all the measuring.
  require(check_bench_folder(out));
  const BenchListener listener{console_progress(),
                               [](const std::string& note) { fmt::print(stderr, "{}\n", note); }};
  const BenchResults results = require(run_bench(options, listener));
  require(write_bench_files(out, options, results));
  print_result(bench_summary(results));
}

}  // namespace

void add_bench_command(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  const auto out = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("bench", "Measures the frame rate against the number of agents");
  command->footer(
      "Examples:\n"
      "  wardsim bench --agents 10,50,200 --view top --out results\n"
      "  wardsim bench --agents 10,200 --compare --warmup 2 --seconds 10 --out quick\n"
      "  wardsim bench --agents 100,10000 --view none --out simulation\n"
      "  wardsim bench --as-played --view first-person --out session");
  CLI::Option* agents = command
                            ->add_option("--agents", options->agents,
                                         "The counts to measure (default: 10,50,200). More than "
                                         "the ward holds get a larger, generated ward")
                            ->delimiter(',')
                            ->type_name("N,N,...")
                            ->check(CLI::Range(1, static_cast<int>(kMostBenchAgents)));
  command
      ->add_flag("--as-played", options->as_played,
                 "Times a training session, with its own people, in place of --agents")
      ->excludes(agents);
  command
      ->add_option_function<std::vector<std::string>>(
          "--view",
          [options](const std::vector<std::string>& names) { options->views = parse_bench_views(names); },
          "top (default), first-person, or none for the simulation alone; or several, with commas")
      ->delimiter(',')
      ->type_name("VIEW");
  CLI::Option* plain = command->add_flag_callback(
      "--plain", [options] { options->modes = {BenchMode::Plain}; },
      "Draws everything in full detail, with no culling");
  command
      ->add_flag_callback(
          "--compare", [options] { options->modes = {BenchMode::Default, BenchMode::Plain}; },
          "Measures both with and without --plain")
      ->excludes(plain);
  add_quality_option(*command, "low in software, high on a GPU", options->quality);
  add_size_option(*command, "Of the window (default: 1280x720)", {64, 64},
                  [options](PixelSize size) { options->size = size; });
  command->add_option("--warmup", options->warmup_s, "Seconds before each measurement (default: 30)")
      ->type_name("SECONDS")
      ->check(number_from(0, 3600));
  command->add_option("--seconds", options->seconds, "How long each measurement lasts (default: 60)")
      ->type_name("SECONDS")
      ->check(number_from(0.1, 7200));
  command->add_flag("--pictures", options->pictures, "Also saves the last frame of each measurement");
  command->add_option("--out", *out, "The folder for bench.csv, samples.csv, chart.svg and machine.json")
      ->type_name("DIR")
      ->required();
  add_session_options(*command, options->session);
  command->callback([options, out] { bench(*options, *out); });
}

}  // namespace wardsim
