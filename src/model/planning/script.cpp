#include "model/planning/script.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/split.h"
#include "base/text.h"
#include "model/planning/formula_reader.h"

namespace wardsim::planning {
namespace {

class ScriptBuilder {
 public:
  ScriptBuilder(const Domain& domain, std::span<const LinguisticTerm> terms, const Fragment& fragment)
      : domain_(&domain),
        terms_(terms),
        fragment_(&fragment),
        script_{fragment.id, fragment.title, fragment.skills, fragment.difficulty,
                read_parameters(domain, parse(fragment.parameters, fragment.place.line).items)} {}

  Script build() {
    const FormulaReader reader(*domain_, domain_->constants, script_.parameters);
    for (const SExpression& part : parse(fragment_->precondition, fragment_->place.line).items)
      reader.add_condition(part, script_.precondition);
    check_arcs();
    order_nodes();
    for (const FragmentNode* node : nodes_) add_node(reader, *node);
    if (script_.actions.empty()) refuse(fragment_->place.line, "it has no operator node");
    return script_;
  }

 private:
  SExpression parse(const std::string& text, int line) const {
    return parse_s_expressions(text, fragment_->place.file, line);
  }

  [[noreturn]] void refuse(int line, const std::string& cause) const {
    throw Refusal(
        {fragment_->place.file, line, fmt::format("in the fragment {}, {}", cited(fragment_->id), cause)});
  }

  void check_arcs() const {
    const std::vector<FragmentNode>& nodes = fragment_->nodes;
    for (const FragmentNode& node : nodes)
      if (std::ranges::count(nodes, node.id, &FragmentNode::id) > 1)
        refuse(node.line, "two nodes are called " + cited(node.id));
    for (const FragmentArc& arc : fragment_->arcs) {
      for (const std::string& end : {arc.from, arc.to})
        if (std::ranges::count(nodes, end, &FragmentNode::id) == 0)
          refuse(fragment_->place.line, "there is no node " + cited(end));
      if (const auto to = std::ranges::find(nodes, arc.to, &FragmentNode::id);
          to->activation == Activation::Input)
        refuse(to->line, fmt::format("an arc leads to {}, but state nodes are only inputs", cited(arc.to)));
    }
  }

  std::size_t place_of(const std::string& id) const {
    return std::ranges::find(nodes_, id, &FragmentNode::id) - nodes_.begin();
  }

  void order_nodes() {
    const std::vector<FragmentNode>& all = fragment_->nodes;
    for (const FragmentNode& node : all)
      if (node.activation == Activation::Input) nodes_.push_back(&node);
    const auto is_next = [&](const FragmentNode& node) {
      return place_of(node.id) == nodes_.size() &&
             std::ranges::all_of(fragment_->arcs, [&](const FragmentArc& arc) {
               return arc.to != node.id || place_of(arc.from) < nodes_.size();
             });
    };
    while (nodes_.size() < all.size()) {
      const auto next = std::ranges::find_if(all, is_next);
      if (next == all.end()) refuse(fragment_->place.line, "the arcs run in a circle");
      nodes_.push_back(&*next);
    }
  }

  bool is_numeric(std::size_t node) const {
    return node < script_.states.size() && domain_->symbols[script_.states[node].symbol].is_numeric;
  }

  void add_node(const FormulaReader& reader, const FragmentNode& node) {
    const SExpression given = parse(node.atom, node.line);
    if (given.items.size() != 1) refuse(node.line, cited(node.id) + " needs one atom, such as (at ?p ?c)");
    const SExpression& atom = given.items.front();
    Concept& added = script_.map.concepts.emplace_back(Concept{node.activation});
    if (node.activation == Activation::Input) {
      script_.states.push_back(reader.atom(atom));
      return;
    }
    const std::optional<SchemaId> schema = find_named(domain_->actions, atom.head());
    if (!schema) refuse(node.line, "there is no action " + cited(atom.head()));
    script_.actions.push_back(
        {*schema, reader.terms(atom.tail(domain_->actions[*schema].parameters.size()))});

    std::vector<std::size_t> measures;
    for (const FragmentArc& arc : fragment_->arcs) {
      if (arc.to != node.id) continue;
      if (is_numeric(place_of(arc.from)))
        measures.push_back(place_of(arc.from));
      else
        added.inputs.push_back({place_of(arc.from), arc.inhibits ? -1.0 : 1.0});
    }
    if (node.activation == Activation::Fuzzy)
      added.rule = read_rule(node, measures);
    else if (!measures.empty())
      refuse(node.line,
             fmt::format("a number leads to {}, which needs the fuzzy gate for that", cited(node.id)));
  }

  FuzzyRule read_rule(const FragmentNode& node, std::span<const std::size_t> measures) const {
    FuzzyRule rule(1);
    std::vector<Hedge> hedges;
    for (const std::string& word : words_of(folded(node.rule), " ,")) {
      if (word == "or")
        rule.emplace_back();
      else if (is_listed(word, "very highly"))
        hedges.push_back(Hedge::Very);
      else if (is_listed(word, "little somewhat slightly"))
        hedges.push_back(Hedge::ALittle);
      else if (word == "not")
        hedges.push_back(Hedge::Not);
      else if (!is_listed(word, "a an and"))
        rule.back().push_back(read_claim(node, word, std::exchange(hedges, {}), measures));
    }
    if (!hedges.empty() || std::ranges::any_of(rule, &std::vector<FuzzyClaim>::empty))
      refuse(node.line, fmt::format("a term is missing in {}", cited(node.rule)));
    return rule;
  }

  FuzzyClaim read_claim(const FragmentNode& node, const std::string& word, std::vector<Hedge> hedges,
                        std::span<const std::size_t> measures) const {
    const auto term = std::ranges::find(terms_, word, &LinguisticTerm::name);
    if (term == terms_.end()) refuse(node.line, "there is no term " + cited(word));
    const auto measure = std::ranges::find(measures, term->function, [&](std::size_t state) {
      return domain_->symbols[script_.states[state].symbol].name;
    });
    if (measure == measures.end())
      refuse(node.line, fmt::format("{} needs an arc to {} from a state node of ({} ...)", cited(word),
                                    cited(node.id), term->function));
    const bool is_denied = std::ranges::count(hedges, Hedge::Not) % 2 == 1;
    return {*measure, term->corners, std::move(hedges), is_denied ? "not " + word : word};
  }

  const Domain* domain_;
  std::span<const LinguisticTerm> terms_;
  const Fragment* fragment_;
  Script script_;
  std::vector<const FragmentNode*> nodes_;  ///< In the map's order.
};

}  // namespace

Result<Repertoire> build_repertoire(const Domain& domain, const FragmentSet& fragments) {
  return attempt([&] {
    Repertoire repertoire;
    for (const Fragment& fragment : fragments.fragments)
      repertoire.scripts.push_back(ScriptBuilder(domain, fragments.terms, fragment).build());
    for (const std::string& name : fragments.reserved) {
      const std::optional<SchemaId> schema = find_named(domain.actions, name);
      if (!schema)
        throw Refusal({fragments.place.file, fragments.place.line, "there is no action " + cited(name)});
      repertoire.reserved.push_back(*schema);
    }
    return repertoire;
  });
}

}  // namespace wardsim::planning
