#include <memory>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "sim/hygiene/hygiene_files.h"
#include "training/scoring/score_report.h"

namespace wardsim {

void add_score_command(CLI::App& app) {
  struct Arguments {
    std::string truth;
    std::string observations;
    PassMark mark;
    bool json = false;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* command = app.add_subcommand("score", "Scores an observer's entries against the truth");
  command->add_option("--truth", arguments->truth, "CSV: time_s,agent,moments,action,gloves[,seen,role]")
      ->required();
  command
      ->add_option("--observations", arguments->observations,
                   "CSV: time_s,agent,moments,action[,role,gloves]")
      ->required();
  command->add_option("--pass-mark", arguments->mark.score, "The least score that passes")
      ->check(number_from(0, 1))
      ->capture_default_str();
  command
      ->add_option("--least-opportunities", arguments->mark.least_opportunities,
                   "How many must count for a pass")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();
  command->add_flag("--json", arguments->json, "Print JSON");
  command->footer("Example:\n  wardsim score --truth out/opportunities.csv --observations mine.csv");
  command->callback([arguments] {
    const std::vector<Opportunity> truth = require(read_opportunities(arguments->truth));
    const std::vector<Observation> entries = require(read_observations(arguments->observations));
    print_result((arguments->json ? score_report_json : score_report_text)(truth, entries, arguments->mark));
  });
}

}  // namespace wardsim
