#include <memory>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "model/planning/partial_order.h"
#include "model/planning/solver.h"

namespace wardsim {
namespace {

struct PlanArguments {
  std::string domain;
  std::string problem;
  std::optional<std::string> fragments;
  double time_limit_s = 60;
  planning::SolverOptions solver;
  bool first = false;
  bool links = false;
};

std::string plan_text(const planning::Task& task, const planning::Plan& plan, bool with_links) {
  constexpr std::array<std::string_view, 3> kLinkNames{"causal", "authored", "protective"};
  std::string text = fmt::format("; length {}, cost {}\n", plan.size(), planning::cost_of(task, plan));
  for (const planning::PlanStep& step : plan) {
    if (step.scene && !step.continues)
      text += fmt::format("; fragment {}\n", task.repertoire->scripts[task.scenes[*step.scene].script].id);
    text += task.text(step.action) + "\n";
  }
  if (with_links)
    for (const planning::Link& link : planning::partial_order_of(task, plan).links)
      text += fmt::format("; link {} {} {}\n", link.from + 1, link.to + 1,
                          kLinkNames[static_cast<std::size_t>(link.kind)]);
  return text;
}

/// So that the lines without a ';' are always one plan.
std::string commented(std::string_view lines) {
  std::string text;
  for (const char c : lines) {
    if (c != ';' && (text.empty() || text.back() == '\n')) text += "; ";
    text += c;
  }
  return text;
}

std::string why_no_plan(planning::SearchStatus status, double time_limit_s) {
  if (status == planning::SearchStatus::Exhausted) return "no plan exists";
  if (status == planning::SearchStatus::OutOfRoom) return "out of memory at 1 GB; a plan may still exist";
  return fmt::format("out of time after {} s; a plan may still be found with a longer --time-limit",
                     time_limit_s);
}

void run_planner(PlanArguments arguments) {
  using namespace planning;
  const auto start = std::chrono::steady_clock::now();
  const auto taken = [&] { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start); };
  const Domain domain = require(read_domain(arguments.domain));
  const Problem problem = require(read_problem(domain, arguments.problem));
  const Repertoire repertoire = require(build_repertoire(
      domain, arguments.fragments ? require(read_fragments(*arguments.fragments)) : FragmentSet{}));
  const planning::Task task = require(ground(domain, problem, repertoire));
  arguments.solver.time_limit = std::chrono::duration<double>(arguments.time_limit_s) - taken();
  arguments.solver.improves = !arguments.first;
  const Solution solution = solve(task, arguments.solver);

  std::string text = problem.has_other_metric ? "; the :metric is not followed: each action costs 1\n" : "";
  for (std::size_t i = 0; i < solution.plans.size(); ++i) {
    const std::string plan = plan_text(task, solution.plans[i], arguments.links);
    text += i == 0 ? plan : fmt::format("; alternative {}\n{}", i + 1, commented(plan));
  }
  text += fmt::format("; nodes {}\n; seconds {:.6f}\n", solution.explored, taken().count());
  if (arguments.fragments)
    text += fmt::format("; fragment_seconds {:.6f}\n; fragments_processed {}\n; maps_run {}\n",
                        solution.scene_time.count(), solution.scene_calls, solution.maps_run);
  if (solution.plans.empty()) text += "; " + why_no_plan(solution.status, arguments.time_limit_s) + "\n";
  print_result(text);
  if (solution.plans.empty())
    throw Refusal({arguments.problem, 0, why_no_plan(solution.status, arguments.time_limit_s)});
}

}  // namespace

void add_plan_command(CLI::App& app) {
  const auto arguments = std::make_shared<PlanArguments>();
  planning::SearchOptions& search = arguments->solver.search;
  CLI::App* command = app.add_subcommand("plan", "Solves a PDDL problem with the director's planner");
  command->add_option("DOMAIN", arguments->domain, "PDDL: STRIPS with types, equality, negation and numbers")
      ->required();
  command->add_option("PROBLEM", arguments->problem, "PDDL")->required();
  command->add_option("--fragments", arguments->fragments, "XML: sequences to search beside the actions");
  command->add_option("--time-limit", arguments->time_limit_s, "Seconds")
      ->check(number_from(1e-9, 1e9))
      ->capture_default_str();
  command
      ->add_option("--solutions", search.solutions,
                   "Finds so many different plans; all but the best are comments")
      ->check(CLI::Range(1, 100));
  command->add_option("--skill", search.skills, "Uses only fragments with this skill; may be repeated")
      ->allow_extra_args(false);
  command->add_option("--difficulty", search.difficulty, "Prefers fragments of this difficulty");
  command->add_option("--alpha", search.alpha, "The weight of that preference")
      ->check(number_from(0, 1000))
      ->capture_default_str();
  command->add_option("--beta", search.beta, "The weight of length in the first search: 0 is greedy, 1 is A*")
      ->check(number_from(0, 1000))
      ->capture_default_str();
  command->add_flag("--first", arguments->first,
                    "Stops at the first plan, and does not look for a shorter one");
  command->add_flag("--links", arguments->links, "Also prints the partial order");
  command->footer(
      "Example:\n  wardsim plan docs/examples/porters-domain.pddl docs/examples/porters-problem.pddl");
  command->callback([arguments] { run_planner(*arguments); });
}

}  // namespace wardsim
