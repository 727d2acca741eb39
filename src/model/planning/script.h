// A fragment, checked against a domain and built into a cognitive map.
#pragma once

#include <string>
#include <vector>

#include "model/planning/cognitive_map.h"
#include "model/planning/pddl.h"

namespace wardsim::planning {

/// An operator node.
struct ScriptedAction {
  SchemaId schema;
  std::vector<Term> terms;
};

/// The map's concepts are the states, then the actions.
struct Script {
  std::string id;
  std::string title;
  std::vector<std::string> skills;
  int difficulty = 1;
  std::vector<Typed> parameters;
  Condition precondition;
  std::vector<Atom> states;
  std::vector<ScriptedAction> actions;  ///< No arc runs back to an earlier one.
  CognitiveMap map;
};

struct Repertoire {
  std::vector<Script> scripts;
  std::vector<SchemaId> reserved;  ///< Actions that happen only as part of a script.
};

Result<Repertoire> build_repertoire(const Domain& domain, const FragmentSet& fragments);

}  // namespace wardsim::planning
