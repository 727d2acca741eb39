#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "base/names.h"
#include "base/text.h"
#include "training/assignment/assignment.h"
#include "training/assignment/drafting.h"

namespace wardsim {
namespace {

struct AssignmentArguments {
  SessionOptions session;
  std::string out;
  std::optional<std::string> title;
  std::optional<std::string> description;
  std::optional<std::string> ward;
  bool fit_ward = false;
  std::vector<std::string> rooms;
  std::optional<std::string> mode;
  std::optional<std::string> rules;
  std::optional<std::string> compliance;
  std::optional<double> busyness;
  std::optional<double> pass_mark;
  std::optional<int> least_opportunities;
};

template <class Names>
CLI::Validator one_of_names(const Names& names) {
  return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
}

Compliance compliance_named(const std::string& word) {
  const std::optional<double> share = parse_number(word);
  if (share && (*share < 0 || *share > 1))
    throw CLI::ValidationError("--compliance", "expected a share from 0 to 1, or a preset");
  return share ? even_compliance(*share) : require(compliance_preset(word));
}

RoomChoice room_choice_of(const std::string& pair) {
  const std::size_t equals = pair.rfind('=');
  if (equals == std::string::npos) throw CLI::ValidationError("--room", "expected LOGGED=ROOM");
  return {pair.substr(0, equals), {pair.substr(equals + 1)}};
}

void adjust_scenario(Scenario& scenario, const AssignmentArguments& given) {
  if (given.mode) adopt_mode(scenario, *value_named<Mode>(kModeNames, *given.mode));
  if (given.rules) scenario.rules = *value_named<Rules>(kRulesNames, *given.rules);
  if (given.compliance) scenario.compliance = compliance_named(*given.compliance);
  if (given.ward) {
    scenario.ward = *given.ward;
    scenario.rooms.clear();
  }
  for (const std::string& pair : given.rooms) scenario.rooms.push_back(room_choice_of(pair));
  scenario.title = given.title.value_or(std::filesystem::path(given.out).stem().string());
  scenario.description = given.description.value_or(given.session.scenario ? scenario.description : "");
  scenario.life.busyness = given.busyness.value_or(scenario.life.busyness);
  scenario.pass_mark = given.pass_mark.value_or(scenario.pass_mark);
  scenario.least_opportunities = given.least_opportunities.value_or(scenario.least_opportunities);

  const SessionOptions fixed = as_fixed_by(scenario, given.session);
  scenario.start_s = fixed.start_s;
  scenario.duration_s = fixed.duration_s.value_or(scenario.duration_s);
  if (fixed.seed_is_chosen) scenario.seed = fixed.seed;
  if (scenario.duration_s < 1 || scenario.duration_s > kLongestSessionS)
    throw Refusal({.message = fmt::format("an assignment lasts from 1 to {} s", kLongestSessionS)});
}

void make_assignment(const AssignmentArguments& given) {
  Scenario scenario = require(scenario_for(given.session));
  adjust_scenario(scenario, given);
  std::shared_ptr<const Stage> stage = require(stage_for(std::move(scenario), given.session));
  if (given.fit_ward) stage = std::make_shared<const Stage>(require(with_fitted_ward(*stage)));
  for (const std::string& pair : given.rooms) {
    const std::string logged = room_choice_of(pair).logged;
    if (std::ranges::none_of(stage->log.rooms,
                             [&](const LoggedRoom& room) { return folded(room.name) == folded(logged); }))
      throw Refusal({stage->log_file.string(), 0, fmt::format("this log has no room {}", cited(logged))});
  }
  print_warnings(stage->notices, stage->log.repairs);
  require(write_assignment(*stage, given.out));
  print_result(assignment_summary(*stage));
}

void add_assignment_maker(CLI::App& parent) {
  const auto given = std::make_shared<AssignmentArguments>();
  CLI::App* make =
      parent.add_subcommand("make", "Packs a log, a ward and a set-up into one file for students");
  make->footer(
      "With --seed every student gets the same care and the same mistakes; with --start, the same stretch.\n"
      "Example:\n  wardsim assignment make --log export.xlsx --mode exam --seed 7 --out week-3.assignment");
  add_session_options(*make, given->session);
  make->add_option("--out", given->out, "The file to write")->type_name("FILE")->required();
  make->add_option("--title", given->title, "Reports group sessions by it (default: the file's name)");
  make->add_option("--description", given->description, "A sentence for the students");
  make->add_option("--ward", given->ward, "A ward's XML (default: the scenario's)")->type_name("FILE");
  make->add_option("--room", given->rooms,
                   "Which of the ward's rooms plays one of the log's; repeat it for more")
      ->type_name("LOGGED=ROOM")
      ->allow_extra_args(false);
  make->add_flag("--fit-ward", given->fit_ward, "Generate a ward with the log's own rooms")
      ->excludes("--ward")
      ->excludes("--room");
  make->add_option("--mode", given->mode, "What kind of session it is")
      ->check(one_of_names(kAssignedModeNames));
  make->add_option("--rules", given->rules, "What counts as an opportunity")
      ->check(one_of_names(kRulesNames));
  make->add_option("--compliance", given->compliance, "A share from 0 to 1, or a preset such as by-role");
  make->add_option("--busyness", given->busyness,
                   "0 adds no visits; 1 has one begin every 20 s; 2, every 10 s")
      ->check(number_from(0, 2));
  make->add_option("--pass-mark", given->pass_mark, "A share from 0 to 1")->check(number_from(0, 1));
  make->add_option("--least-opportunities", given->least_opportunities, "How many must be seen to pass")
      ->check(CLI::Range(1, 1000));
  make->callback([given] { make_assignment(*given); });
}

}  // namespace

void add_assignment_command(CLI::App& app) {
  CLI::App* assignment = app.add_subcommand("assignment", "Makes and describes assignments");
  assignment->require_subcommand(1);
  assignment->footer(
      "Example:\n  wardsim assignment make --log sensorlogs/day-01.csv --out week-1.assignment");
  add_assignment_maker(*assignment);

  const auto file = std::make_shared<std::string>();
  CLI::App* show = assignment->add_subcommand("show", "Checks an assignment, and says what is in it");
  show->footer("Example:\n  wardsim assignment show week-1.assignment");
  show->add_option("FILE", *file, "The assignment")->required();
  show->callback([file] { print_result(assignment_summary(*require(load_stage({.scenario = *file})))); });
}

}  // namespace wardsim
