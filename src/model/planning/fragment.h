// Fragments: short scripted pieces of a story, as their author wrote them (Lourdeaux et al., section IV).
// docs/planning.md gives the format.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"
#include "base/result.h"

namespace wardsim {
class XmlElement;
}

namespace wardsim::planning {

/// How a node answers the weighted sum of its inputs.
enum class Activation {
  Input,    ///< A state node: it keeps its value.
  Sign,     ///< On if the sum is positive.
  And,      ///< On if the sum is that of all its positive weights.
  Or,       ///< On if the sum is at least 1.
  Xor,      ///< On if the sum is exactly 1.
  Fuzzy,    ///< As And over its true-or-false inputs, and its rule must hold of the others.
  Sigmoid,  ///< Kosko's map with memory: the logistic function of its own value plus the sum.
};

/// Those that an operator node may have, from Sign on.
constexpr std::array<std::string_view, 5> kGateNames{"sign", "and", "or", "xor", "fuzzy"};

/// A word for a range of one numeric function, such as "stressed".
struct LinguisticTerm {
  std::string name;
  std::string function;
  std::array<double, 4> corners{};  ///< It starts to apply, applies fully, starts to fade, has faded.
};

constexpr std::size_t kMostNodes = 32;

struct FragmentNode {
  std::string id;
  std::string atom;  ///< In PDDL: a predicate or function for a state node, an action for an operator node.
  Activation activation = Activation::Input;
  std::string rule;  ///< For Fuzzy: "very stressed and experienced, or a little stressed and a novice".
  Vec2 place{0};     ///< In a drawing, from 0 to 1 each way.
  int line = 0;
};

struct FragmentArc {
  std::string from;
  std::string to;
  bool inhibits = false;
};

struct Fragment {
  std::string id;
  std::string title;
  std::vector<std::string> skills;
  int difficulty = 1;
  std::string parameters;    ///< In PDDL: "?p - person ?c - city".
  std::string precondition;  ///< In PDDL; may be empty.
  std::vector<FragmentNode> nodes;
  std::vector<FragmentArc> arcs;
  Diagnostic place;
};

struct FragmentSet {
  std::vector<LinguisticTerm> terms;
  std::vector<std::string> reserved;  ///< Actions that happen only as part of a fragment.
  std::vector<Fragment> fragments;
  Diagnostic place;
};

Result<FragmentSet> read_fragments(const std::filesystem::path& path);
/// One <fragment>. Throws a Refusal.
Fragment read_fragment(const XmlElement& element);
std::string fragment_xml(const Fragment& fragment);

}  // namespace wardsim::planning
