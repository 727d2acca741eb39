#include "model/planning/fragment.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/markup.h"
#include "base/split.h"
#include "base/text.h"
#include "base/xml.h"

namespace wardsim::planning {
namespace {

std::vector<std::string> folded_words(std::string_view text) { return words_of(folded(text)); }

LinguisticTerm read_term(const XmlElement& element) {
  element.allow({"name", "of", "corners"});
  const std::vector<float> corners = element.numbers("corners");
  if (corners.size() != 4 || !std::ranges::is_sorted(corners))
    element.refuse("'corners' needs four numbers, none less than the one before");
  return {folded(element.text("name")),
          folded(element.text("of")),
          {corners[0], corners[1], corners[2], corners[3]}};
}

FragmentNode read_node(const XmlElement& element) {
  FragmentNode node{.id = element.text("id"),
                    .place = glm::clamp(element.vec2("at", Vec2(0)), 0.f, 1.f),
                    .line = element.diagnostic({}).line};
  if (element.name() == "state") {
    element.allow({"id", "of", "at"});
    node.atom = element.text("of");
    return node;
  }
  element.allow({"id", "does", "gate", "when", "at"});
  node.atom = element.text("does");
  node.rule = element.text("when", "");
  const int usual = static_cast<int>(node.rule.empty() ? Activation::And : Activation::Fuzzy) - 1;
  node.activation = static_cast<Activation>(1 + element.choice<int>("gate", kGateNames, usual));
  if ((node.activation == Activation::Fuzzy) == node.rule.empty())
    element.refuse("'when' goes with the fuzzy gate, and with no other");
  return node;
}

}  // namespace

Fragment read_fragment(const XmlElement& element) {
  element.allow({"id", "title", "skill", "difficulty", "parameters", "requires"},
                {"state", "operator", "arc"});
  Fragment fragment{.id = element.text("id"),
                    .title = element.text("title", element.text("id")),
                    .skills = folded_words(element.text("skill", "")),
                    .difficulty = static_cast<int>(element.number_in("difficulty", 1, 9, 1)),
                    .parameters = element.text("parameters", ""),
                    .precondition = element.text("requires", ""),
                    .place = element.diagnostic({})};
  for (const XmlElement& child : element.children()) {
    if (child.name() != "arc") {
      fragment.nodes.push_back(read_node(child));
      continue;
    }
    child.allow({"from", "to", "inhibits"});
    for (const std::string& from : folded_words(child.text("from")))
      fragment.arcs.push_back({from, folded(child.text("to")), child.flag("inhibits")});
  }
  for (FragmentNode& node : fragment.nodes) node.id = folded(node.id);
  if (fragment.nodes.size() > kMostNodes)
    element.refuse(fmt::format("a fragment holds up to {} nodes", kMostNodes));
  return fragment;
}

Result<FragmentSet> read_fragments(const std::filesystem::path& path) {
  return attempt([&] {
    const XmlFile file(path, "fragments", 1);
    const XmlElement root = file.root();
    root.allow({"version", "reserved"}, {"term", "fragment"});
    FragmentSet set{.reserved = folded_words(root.text("reserved", "")), .place = root.diagnostic({})};
    for (const XmlElement& term : root.children("term")) set.terms.push_back(read_term(term));
    for (const XmlElement& element : root.children("fragment")) {
      if (std::ranges::count(set.fragments, element.text("id"), &Fragment::id) > 0)
        element.refuse("there is already a fragment called " + cited(element.text("id")));
      set.fragments.push_back(read_fragment(element));
    }
    return set;
  });
}

std::string fragment_xml(const Fragment& fragment) {
  std::string xml = fmt::format(
      "<fragment id=\"{}\" title=\"{}\" skill=\"{}\" difficulty=\"{}\" parameters=\"{}\" requires=\"{}\">\n",
      markup_text(fragment.id), markup_text(fragment.title),
      markup_text(fmt::to_string(fmt::join(fragment.skills, " "))), fragment.difficulty,
      markup_text(fragment.parameters), markup_text(fragment.precondition));
  for (const FragmentNode& node : fragment.nodes) {
    const bool is_state = node.activation == Activation::Input;
    xml += fmt::format(R"(  <{} id="{}" {}="{}" at="{:.3f} {:.3f}")", is_state ? "state" : "operator",
                       markup_text(node.id), is_state ? "of" : "does", markup_text(node.atom), node.place.x,
                       node.place.y);
    if (!is_state)
      xml += fmt::format(" gate=\"{}\"", kGateNames[static_cast<std::size_t>(node.activation) - 1]);
    if (node.activation == Activation::Fuzzy) xml += fmt::format(" when=\"{}\"", markup_text(node.rule));
    xml += "/>\n";
  }
  for (const FragmentArc& arc : fragment.arcs)
    xml += fmt::format("  <arc from=\"{}\" to=\"{}\"{}/>\n", markup_text(arc.from), markup_text(arc.to),
                       arc.inhibits ? " inhibits=\"yes\"" : "");
  return xml + "</fragment>\n";
}

}  // namespace wardsim::planning
