#include "model/planning/pddl.h"

#include <map>

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "model/planning/formula_reader.h"

namespace wardsim::planning {
namespace {

constexpr std::size_t kLargestPddlBytes = std::size_t{16} << 20;
constexpr std::size_t kMostDeclarations = 2000;

/// The sections of "(define (KIND name) ...)", that one first.
std::span<const SExpression> sections_of(const SExpression& file, std::string_view kind) {
  const std::string wanted = fmt::format("a {0} is written as (define ({0} NAME) ...)", kind);
  if (file.items.empty() || !file.items.front().is_list()) file.refuse(wanted);
  const SExpression& definition = file.items.front();
  if (definition.head() != "define" || definition.tail().empty() || definition.tail().front().head() != kind)
    definition.refuse(wanted);
  if (file.items.size() > 1) file.items[1].refuse("something follows the end of the " + std::string(kind));
  if (definition.items.size() > kMostDeclarations)
    definition.refuse(fmt::format("a {} holds up to {} sections", kind, kMostDeclarations));
  return definition.tail();
}

void check_requirements(const SExpression& section) {
  for (const SExpression& requirement : section.tail())
    if (!is_listed(
            requirement.name(),
            ":strips :typing :equality :negative-preconditions :fluents :numeric-fluents :action-costs"))
      requirement.refuse(fmt::format("the requirement {} is not supported", cited(requirement.word)));
}

void check_count(const SExpression& section) {
  if (section.items.size() > kMostDeclarations)
    section.refuse(fmt::format("{} holds up to {} entries", section.head(), kMostDeclarations));
}

void read_types(const SExpression& section, Domain& domain) {
  check_count(section);
  // A parent needs no declaration of its own.
  for (const SExpression& item : section.tail())
    if (!item.is_list() && item.word != "-" && !find_named(domain.types, item.word))
      domain.types.add({item.word});
  for (const Typed& type : read_typed_list(domain, section.tail())) {
    std::vector<TypeId>& parents = domain.types[*find_named(domain.types, type.name)].types;
    parents.insert(parents.end(), type.types.begin(), type.types.end());
  }
}

void read_objects(const SExpression& section, const Domain& domain, Table<ObjectId, Typed>& objects) {
  std::map<std::string, ObjectId> known;
  for (const ObjectId object : objects.ids()) known[objects[object].name] = object;
  for (const Typed& object : read_typed_list(domain, section.tail())) {
    const auto [place, is_new] = known.try_emplace(object.name, objects.size());
    if (is_new) objects.add({object.name});
    std::vector<TypeId>& types = objects[place->second].types;
    types.insert(types.end(), object.types.begin(), object.types.end());
  }
}

void read_symbols(const SExpression& section, Domain& domain, bool numeric) {
  check_count(section);
  for (const SExpression& item : section.tail()) {
    if (numeric && !item.is_list()) {
      if (item.word != "-" && item.word != "number") item.refuse("object fluents are not supported");
      continue;
    }
    if (item.head().empty()) item.refuse("a name is missing here");
    if (find_named(domain.symbols, item.head())) item.refuse(cited(item.head()) + " is declared twice");
    domain.symbols.add({std::string(item.head()), read_typed_list(domain, item.tail()).size(), numeric});
  }
}

Schema read_action(const SExpression& section, const Domain& domain) {
  const std::span<const SExpression> items = section.tail();
  if (items.size() % 2 == 0)
    section.refuse("an action has a name, then :parameters, :precondition and :effect");
  Schema schema{items.front().name()};
  if (find_named(domain.actions, schema.name)) section.refuse(cited(schema.name) + " is defined twice");
  for (std::size_t i = 1; i < items.size(); i += 2) {
    const std::string& key = items[i].name();
    const SExpression& value = items[i + 1];
    if (key == ":parameters" && value.is_list())
      schema.parameters = read_parameters(domain, value.items);
    else if (key == ":precondition")
      FormulaReader(domain, domain.constants, schema.parameters).add_condition(value, schema.precondition);
    else if (key == ":effect")
      FormulaReader(domain, domain.constants, schema.parameters).add_effect(value, schema);
    else
      items[i].refuse(fmt::format("{} is not supported in an action", cited(key)));
  }
  return schema;
}

void read_initial_state(const SExpression& section, const Domain& domain, Problem& problem) {
  const FormulaReader reader(domain, problem.objects);
  for (const SExpression& item : section.tail()) {
    if (item.head() == "=") {
      const std::optional<double> value = pddl_number(item.tail(2)[1]);
      if (!value) item.refuse("a function's first value must be a number");
      problem.values.emplace_back(reader.atom(item.tail()[0], true), *value);
    } else if (item.head() == "at" && item.items.size() == 3 && item.items[2].is_list()) {
      item.refuse("timed initial literals are not supported");
    } else if (item.head() != "not") {
      problem.facts.push_back(reader.atom(item, false));
    }
  }
}

void read_metric(const SExpression& section, const Domain& domain, Problem& problem) {
  const std::span<const SExpression> items = section.tail(2);
  if (items[0].word == "minimize" && items[1].items.size() == 1 && items[1].head() == "total-cost")
    problem.cost = FormulaReader(domain, problem.objects).atom(items[1], true).symbol;
  problem.has_other_metric = !problem.cost;
}

[[noreturn]] void refuse_section(const SExpression& section) {
  section.refuse(fmt::format("the section {} is not supported", cited(section.head())));
}

std::string read_pddl(const std::filesystem::path& path) {
  std::error_code error;
  if (const auto size = std::filesystem::file_size(path, error); !error && size > kLargestPddlBytes)
    throw Refusal({path.string(), 0, "a PDDL file may hold up to 16 MB"});
  return to_utf8(require(read_file(path)));
}

}  // namespace

Result<Domain> parse_domain(std::string_view text, const std::string& file) {
  return attempt([&] {
    const SExpression whole = parse_s_expressions(text, file);
    const std::span<const SExpression> sections = sections_of(whole, "domain");
    Domain domain{sections.front().tail(1).front().name()};
    domain.types.add({"object"});
    for (const SExpression& section : sections.subspan(1)) {
      const std::string_view head = section.head();
      if (head == ":requirements")
        check_requirements(section);
      else if (head == ":types")
        read_types(section, domain);
      else if (head == ":constants")
        read_objects(section, domain, domain.constants);
      else if (head == ":predicates" || head == ":functions")
        read_symbols(section, domain, head == ":functions");
      else if (head == ":action")
        domain.actions.add(read_action(section, domain));
      else
        refuse_section(section);
    }
    return domain;
  });
}

Result<Problem> parse_problem(const Domain& domain, std::string_view text, const std::string& file) {
  return attempt([&] {
    const SExpression whole = parse_s_expressions(text, file);
    Problem problem{file, domain.constants};
    bool has_goal = false;
    for (const SExpression& section : sections_of(whole, "problem").subspan(1)) {
      const std::string_view head = section.head();
      has_goal = has_goal || head == ":goal";
      if (head == ":domain") {
        if (const std::string& name = section.tail(1).front().name(); name != domain.name)
          section.refuse(
              fmt::format("this problem is for the domain {}, not {}", cited(name), cited(domain.name)));
      } else if (head == ":requirements") {
        check_requirements(section);
      } else if (head == ":objects") {
        read_objects(section, domain, problem.objects);
      } else if (head == ":init") {
        read_initial_state(section, domain, problem);
      } else if (head == ":goal") {
        FormulaReader(domain, problem.objects).add_condition(section.tail(1).front(), problem.goal);
      } else if (head == ":metric") {
        read_metric(section, domain, problem);
      } else {
        refuse_section(section);
      }
    }
    if (!has_goal) whole.items.front().refuse("the problem has no :goal");
    return problem;
  });
}

Result<Domain> read_domain(const std::filesystem::path& path) {
  return attempt([&] { return require(parse_domain(read_pddl(path), path.string())); });
}

Result<Problem> read_problem(const Domain& domain, const std::filesystem::path& path) {
  return attempt([&] { return require(parse_problem(domain, read_pddl(path), path.string())); });
}

}  // namespace wardsim::planning
