// What the director plans with: the files of assets/director, and a scenario's own fragments.
#pragma once

#include <map>
#include <string>

#include "model/planning/script.h"
#include "model/scenario/direction.h"

namespace wardsim {

/// For an action or a linguistic term. Any may be empty.
struct Wording {
  std::string text;
  std::string because;  ///< As the cause of something else.
  std::string says;     ///< What the worker says aloud.
};

struct Playbook {
  planning::Domain domain;
  planning::FragmentSet fragments;
  planning::Repertoire repertoire;
  std::map<std::string, Wording, std::less<>> words;

  /// A name that the words lack stands for itself.
  Wording wording(std::string_view name) const;
};

Result<Playbook> load_playbook(const Direction& direction);

}  // namespace wardsim
