#include <memory>

#include "app/commands.h"
#include "app/console.h"
#include "sim/hygiene/hygiene_files.h"
#include "sim/hygiene/rules.h"

namespace wardsim {

void add_moments_command(CLI::App& app) {
  struct Arguments {
    std::string touches;
    std::string rules = "who";
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* command =
      app.add_subcommand("moments", "Prints the hand-hygiene opportunities in a list of touches");
  command->add_option("TOUCHES", arguments->touches, "CSV: time_s,agent,event,zone")->required();
  command->add_option("--rules", arguments->rules, "WHO's five moments, or one at each entry and exit")
      ->check(CLI::IsMember({"who", "in-out"}))
      ->capture_default_str();
  command->footer("Example:\n  wardsim moments out/touches.csv --rules in-out");
  command->callback([arguments] {
    const Rules rules = arguments->rules == "who" ? Rules::Who : Rules::InOut;
    print_result(opportunities_csv(find_opportunities(require(read_touches(arguments->touches)), rules)));
  });
}

}  // namespace wardsim
