#include "app/session_options.h"

#include <fmt/core.h>

namespace wardsim {

CLI::Validator number_from(double least, double most) {
  const auto check = [=](const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool valid = !text.empty() && *end == '\0' && value >= least && value <= most;
    return valid ? std::string() : fmt::format("{} is not a number from {:g} to {:g}", text, least, most);
  };
  return {check, ""};
}

void add_session_options(CLI::App& command, SessionOptions& options) {
  constexpr double kLatestS = 1e10;
  command.add_option_function<std::string>(
      "--scenario", [&](const std::string& path) { options.scenario = path; },
      "A scenario's XML, or an assignment");
  command.add_option_function<std::string>(
      "--log", [&](const std::string& path) { options.log = path; }, "The door-sensor log to replay");
  command.add_option("--seed", options.seed, "Decides the care given, and who cleans their hands")
      ->each([&](const std::string& /*seed*/) { options.seed_is_chosen = true; });
  command.add_option("--start", options.start_s, "Seconds on the log's clock")
      ->check(number_from(-kLatestS, kLatestS));
  command.add_option("--duration", options.duration_s, "Seconds")->check(number_from(0.1, kLatestS));
  command.add_option("--objective", options.objectives, "What the director should stage; repeat it for more")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command
      .add_option_function<std::string>(
          "--date-order",
          [&](const std::string& order) {
            options.log_options.date_order = order == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
          },
          "How to read a date such as 01/02/2024 in the log")
      ->check(CLI::IsMember({"dmy", "mdy"}));
  command.add_flag("--skip-bad-rows", options.log_options.skip_bad_rows,
                   "Report and drop rows of the log that cannot be read");
}

}  // namespace wardsim
