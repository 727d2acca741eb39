#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <fmt/core.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/random.h"
#include "model/planning/partial_order.h"
#include "model/planning/solver.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim::planning {
namespace {

std::string example(std::string_view name) { return shipped_path("docs/examples") / name; }

/// A problem with all that it refers to.
struct Job {
  Job(std::string_view domain_text, std::string_view problem_text, std::string_view fragments = "")
      : domain(require(parse_domain(domain_text, "domain"))),
        repertoire(require(build_repertoire(
            domain, fragments.empty() ? FragmentSet{}
                                      : require(read_fragments(Scratch().write("f.xml", fragments)))))),
        task(require(ground(domain, require(parse_problem(domain, problem_text, "problem")), repertoire))) {}

  std::string text(const Plan& plan) const {
    std::string all;
    for (const PlanStep& step : plan) all += task.text(step.action);
    return all;
  }

  Domain domain;
  Repertoire repertoire;
  Task task;
};

/// The porters' domain written out in C++, with no help from the planner's reader. Place 0 is the lodge.
struct Hospital {
  static constexpr int kPlaces = 5;
  static constexpr int kWheeled = -1;

  struct Situation {
    int porter = 0;
    int energy = 3;
    std::array<int, 2> patients{};

    auto operator<=>(const Situation&) const = default;
  };

  explicit Hospital(std::uint64_t seed) {
    Random random(seed);
    const auto place = [&] { return static_cast<int>(random.below(kPlaces)); };
    for (int i = 0; i < 6; ++i) {
      const std::pair ends{place(), place()};
      corridors.insert({ends, {ends.second, ends.first}});
    }
    start = {place(), 1 + static_cast<int>(random.below(3)), {place(), place()}};
    goal = {place(), place()};
  }

  std::string problem() const {
    std::string facts;
    for (const auto& [from, to] : corridors) facts += fmt::format("(corridor r{} r{})", from, to);
    return fmt::format(
        "(DEFINE (problem p) (:domain PORTERS) (:objects p - porter q0 q1 - patient r0 r1 r2 r3 r4 - place)"
        "(:init (lodge r0) (at p r{}) (= (energy p) {}) (at q0 r{}) (at q1 r{}) {})"
        "(:goal (and (at q0 r{}) (at q1 r{}))))",
        start.porter, start.energy, start.patients[0], start.patients[1], facts, goal[0], goal[1]);
  }

  std::map<std::string, Situation> moves(const Situation& now) const {
    std::map<std::string, Situation> next;
    for (const auto& [from, to] : corridors)
      if (from == now.porter && to != from && now.energy > 0)
        next[fmt::format("(walk p r{} r{})", from, to)] = {to, now.energy - 1, now.patients};
    if (now.porter == 0 && now.energy < 3) next["(rest p r0)"] = {0, 3, now.patients};
    for (std::size_t q = 0; q < 2; ++q) {
      if (now.patients[q] == now.porter && now.patients[1 - q] != kWheeled)
        (next[fmt::format("(collect p q{} r{})", q, now.porter)] = now).patients[q] = kWheeled;
      if (now.patients[q] == kWheeled)
        (next[fmt::format("(deliver p q{} r{})", q, now.porter)] = now).patients[q] = now.porter;
    }
    return next;
  }

  /// Breadth first.
  std::optional<std::size_t> shortest() const {
    std::set<Situation> seen{start};
    std::vector<Situation> layer{start};
    for (std::size_t length = 0; !layer.empty(); ++length)
      for (const Situation& now : std::exchange(layer, {})) {
        if (now.patients == goal) return length;
        for (const auto& [name, next] : moves(now))
          if (seen.insert(next).second) layer.push_back(next);
      }
    return std::nullopt;
  }

  bool accepts(const Task& task, const Plan& plan) const {
    Situation now = start;
    for (const PlanStep& step : plan) {
      const std::map<std::string, Situation> next = moves(now);
      if (!next.contains(task.text(step.action))) return false;
      now = next.at(task.text(step.action));
    }
    return now.patients == goal;
  }

  std::set<std::pair<int, int>> corridors;
  Situation start;
  std::array<int, 2> goal{};
};

constexpr std::string_view kTransfer = R"x(<fragments version="1">
  <fragment id="transfer" parameters="?p - porter ?q - patient ?a ?b - place" requires="(at ?p ?a) (corridor ?a ?b)">
    <operator id="leave" does="(deliver ?p ?q ?b)"/> <operator id="go" does="(walk ?p ?a ?b)" gate="xor"/>
    <operator id="take" does="(collect ?p ?q ?a)"/>
    <state id="here" of="(at ?q ?a)"/> <state id="held" of="(wheeling ?p ?q)"/>
    <arc from="here" to="take"/> <arc from="take held" to="go"/> <arc from="go" to="leave"/>
  </fragment></fragments>)x";

// The paper's example: a carer can be made to fail only if that is believable.
constexpr std::string_view kCarers =
    R"x((define (domain carers) (:types carer) (:predicates (failed) (paged ?c))
  (:functions (stress ?c) (skill ?c))
  (:action page :parameters (?c - carer) :precondition (not (paged ?c)) :effect (and (paged ?c) (increase (stress ?c) 5)))
  (:action fail :parameters (?c - carer) :effect (failed))))x";

constexpr std::string_view kFailing = R"x(<fragments version="1" reserved="fail">
  <term name="stressed" of="stress" corners="0 10 99 99"/>
  <term name="novice" of="skill" corners="0 0 2 6"/> <term name="experienced" of="skill" corners="4 8 99 99"/>
  <fragment id="slip" skill="errors" parameters="?c - carer">
    <state id="s" of="(stress ?c)"/> <state id="k" of="(skill ?c)"/>
    <operator id="fail" does="(fail ?c)" when="very stressed and experienced, or a little stressed and a novice"/>
    <arc from="s k" to="fail"/>
  </fragment></fragments>)x";

std::string carer_with(int stress, int skill) {
  return fmt::format(
      "(define (problem p) (:objects c - carer) (:init (= (stress c) {}) (= (skill c) {})) (:goal (failed)))",
      stress, skill);
}

std::string refusal_of(std::string_view domain_sections) {
  const Result<Domain> domain = parse_domain(
      fmt::format("(define (domain d)\n(:predicates (p) (q ?x))\n{})", domain_sections), "d.pddl");
  return domain ? "accepted" : domain.error().text();
}

}  // namespace

TEST_CASE("the planner agrees with a breadth-first search of a separate model, with and without a fragment") {
  const std::string domain = require(read_file(example("porters-domain.pddl")));
  const std::string_view fragments = GENERATE(std::string_view(), kTransfer);
  int solvable = 0;
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    CAPTURE(seed);
    const Hospital hospital(seed);
    const Job job(domain, hospital.problem(), fragments);
    const Solution solution = solve(job.task, {});
    const std::optional<std::size_t> shortest = hospital.shortest();
    REQUIRE(solution.status == (shortest ? SearchStatus::Done : SearchStatus::Exhausted));
    if (!shortest) continue;
    ++solvable;
    CHECK(hospital.accepts(job.task, solution.plans.front()));
    CHECK(solution.plans.front().size() <= *shortest + 1);
    CHECK(solution.maps_run <= 6 * 3);
  }
  CHECK(solvable > 30);
  CHECK(solvable < 130);
}

TEST_CASE("any order that keeps a plan's links reaches the goal, and the links leave some freedom") {
  const Job job(
      require(read_file(example("porters-domain.pddl"))),
      "(define (problem p) (:objects a b - porter q r - patient h w k x - place) (:init (at a h) (at b k)"
      "(at q w) (at r x) (= (energy a) 2) (= (energy b) 2) (corridor h w) (corridor w h) (corridor k x) "
      "(corridor x k))"
      "(:goal (and (at q h) (at r k))))");
  const Plan plan = solve(job.task, {}).plans.at(0);
  const PartialOrder order = partial_order_of(job.task, plan);
  Random random(1);
  std::set<std::string> orders;
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<std::size_t> taken;
    Plan shuffled;
    const auto is_taken = [&](std::size_t step) { return std::ranges::count(taken, step) > 0; };
    while (taken.size() < plan.size())
      if (const std::size_t step = random.below(plan.size());
          !is_taken(step) && std::ranges::all_of(order.ancestors(step), is_taken)) {
        taken.push_back(step);
        shuffled.push_back(plan[step]);
      }
    REQUIRE(reaches_goal(job.task, shuffled));
    orders.insert(job.text(shuffled));
  }
  // Two porters in separate wings have four steps each, which interleave in 8! / (4! 4!) ways.
  CHECK(orders.size() == 70);
  CHECK_FALSE(reaches_goal(job.task, Plan(plan.rbegin(), plan.rend())));
}

TEST_CASE("a fuzzy precondition makes the planner raise stress first, but only as far as the carer needs") {
  // "Very stressed" holds from a stress of 7.1, "a little stressed" from 2.5.
  const auto [stress, skill, expected] = GENERATE(table<int, int, std::string>({{3, 1, "(fail c)"},
                                                                                {2, 1, "(page c)(fail c)"},
                                                                                {8, 9, "(fail c)"},
                                                                                {7, 9, "(page c)(fail c)"},
                                                                                {2, 9, ""},
                                                                                {9, 5, ""}}));
  const Job job(kCarers, carer_with(stress, skill), kFailing);
  const Solution solution = solve(job.task, {});
  CHECK((solution.plans.empty() ? "" : job.text(solution.plans.front())) == expected);
}

TEST_CASE("a plan says which terms made a step believable, and what led to them") {
  const Job job(kCarers, carer_with(4, 9), kFailing);
  const PartialOrder order = partial_order_of(job.task, solve(job.task, {}).plans.at(0));
  CHECK(order.grounds.at(1) == std::vector<std::string>{"stressed", "experienced"});
  REQUIRE(order.links.size() == 1);
  CHECK(order.links.front().kind == LinkKind::Causal);
  CHECK(solve(job.task, {{.skills = {"leadership"}}}).status == SearchStatus::Exhausted);
}

TEST_CASE("n solutions differ, and do not depend on how many nodes are explored at a time") {
  const Job job(require(read_file(example("porters-domain.pddl"))),
                require(read_file(example("porters-problem.pddl"))));
  const auto plans_by = [&](std::size_t nodes) {
    Search search(job.task, {.beta = 1, .solutions = 2});
    for (std::size_t before = 0; search.advance(nodes) == SearchStatus::Going; before = search.explored())
      CHECK(search.explored() <= before + nodes + 1);
    std::vector<std::string> texts;
    for (const Plan& plan : search.plans()) texts.push_back(job.text(plan));
    return texts;
  };
  CHECK(plans_by(1) == plans_by(1000));

  const Job choice(
      "(define (domain d) (:constants a b c) (:predicates (done)) (:action do :parameters (?x) :effect "
      "(done)))",
      "(define (problem p) (:goal (done)))");
  const Solution solution = solve(choice.task, {{.solutions = 5}});
  std::set<std::string> texts;
  for (const Plan& plan : solution.plans) texts.insert(choice.text(plan));
  CHECK(texts == std::set<std::string>{"(do a)", "(do b)", "(do c)"});
}

TEST_CASE("what the planner does not read is refused by name, with its line") {
  using Catch::Contains;
  CHECK(refusal_of("(:action a :precondition (and (p) (not (p))) :effect (p))") == "accepted");
  CHECK_THAT(refusal_of("(:requirements :adl)"), Contains("d.pddl:3:") && Contains(":adl"));
  CHECK_THAT(refusal_of("(:durative-action a)"), Contains(":durative-action"));
  CHECK_THAT(refusal_of("(:derived (p) (p))"), Contains(":derived"));
  CHECK_THAT(refusal_of("(:action a\n:precondition (or (p) (p)))"),
             Contains("d.pddl:4:") && Contains("(or ...)"));
  CHECK_THAT(refusal_of("(:action a :effect (when (p) (p)))"), Contains("(when ...)"));
  CHECK_THAT(refusal_of("(:action a :effect (forall (?x) (q ?x)))"), Contains("(forall ...)"));
  CHECK_THAT(refusal_of("(:action a :effect (q))"), Contains("takes 1 argument"));
  CHECK_THAT(refusal_of("(:action a :effect (q ?y))"), Contains("no parameter"));
  CHECK_THAT(refusal_of("(:action a :effect (p)"), Contains("never closed"));
  CHECK_THAT(refusal_of(std::string(200, '(')), Contains("100 deep"));
}

TEST_CASE("damaged PDDL is read or refused, and never crashes") {
  const std::string domain = require(read_file(example("porters-domain.pddl")));
  const std::string problem = require(read_file(example("porters-problem.pddl")));
  Random random(7);
  int refused = 0;
  constexpr int kTrials = 1500;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::array<std::string, 2> texts{domain, problem};
    std::string& text = texts[random.below(2)];
    // Whole words, so that the brackets mostly stay in balance.
    const std::size_t at = text.find(' ', random.below(text.size() - 40));
    constexpr std::array<std::string_view, 8> kWords{"", " ()", " -", " 1", " ?p", " (and)", " (=)", " not"};
    text.replace(at, random.chance(0.5) ? text.find_first_of(" ()", at + 1) - at : 0,
                 kWords[random.below(kWords.size())]);
    refused += attempt([&] { solve(Job(texts[0], texts[1]).task, {.improves = false}); }) ? 0 : 1;
  }
  CHECK(refused > kTrials / 4);
  CHECK(refused < kTrials);
}

TEST_CASE("a fragment is written as it was read, and a faulty one is refused with its cause") {
  const Scratch scratch;
  const Fragment first = require(read_fragments(scratch.write("a.xml", kFailing))).fragments.at(0);
  const std::string xml = "<fragments version='1'>" + fragment_xml(first) + "</fragments>";
  const Fragment again = require(read_fragments(scratch.write("b.xml", xml))).fragments.at(0);
  CHECK(again.nodes.at(2).rule == "very stressed and experienced, or a little stressed and a novice");
  CHECK(fragment_xml(again) == fragment_xml(first));

  const auto [from, to, cause] =
      GENERATE(table<std::string, std::string, std::string>({{"a novice\"", "a genius\"", "no term"},
                                                             {"from=\"s k\"", "from=\"s\"", "needs an arc"},
                                                             {"from=\"s k\"", "from=\"s k fail\"", "circle"},
                                                             {"to=\"fail\"", "to=\"s\"", "only inputs"},
                                                             {"(fail ?c)", "(win ?c)", "no action"}}));
  std::string faulty(kFailing);
  faulty.replace(faulty.find(from), from.size(), to);
  CHECK_THROWS_WITH(Job(kCarers, carer_with(1, 1), faulty),
                    Catch::Contains(cause) && Catch::Contains("f.xml:"));
}

TEST_CASE("the plan command prints one plan, and tells no plan from out of time") {
  const Scratch scratch;
  const auto found = run_wardsim(
      {"plan", example("porters-domain.pddl"), example("porters-problem.pddl"), "--solutions", "3"});
  CHECK(found.exit_code == 0);
  std::istringstream lines(found.out);
  int actions = 0;
  for (std::string line; std::getline(lines, line);) actions += line.starts_with(';') ? 0 : 1;
  // To the ward, across to x-ray and back again is five walks, with one rest, two collections and two
  // deliveries.
  CHECK(actions == 10);

  const std::string counter = scratch.write("d.pddl",
                                            "(define (domain d) (:predicates (never)) (:functions (n))"
                                            "(:action up :effect (increase (n) 2)))");
  const auto ask = [&](std::string_view goal) {
    return run_wardsim(
        {"plan", counter,
         scratch.write("p.pddl", fmt::format("(define (problem p) (:init (= (n) 0)) (:goal {}))", goal)),
         "--time-limit", "0.05"});
  };
  CHECK(ask("(= (n) 4)").exit_code == 0);
  for (const auto& [goal, verdict] : {std::pair{"(never)", "no plan exists"},
                                      {"(< (n) 0)", "no plan exists"},
                                      {"(= (n) 3)", "out of time"}}) {
    const auto run = ask(goal);
    CHECK(run.exit_code == 1);
    CHECK_THAT(run.err, Catch::Contains(verdict));
  }
}

}  // namespace wardsim::planning
