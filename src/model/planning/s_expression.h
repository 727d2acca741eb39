// The brackets of PDDL.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace wardsim::planning {

/// A word in lower case, or a list. Its methods throw a Refusal that names its place.
struct SExpression {
  std::string word;  ///< Empty for a list.
  std::vector<SExpression> items;
  const std::string* file = nullptr;
  int line = 0;

  bool is_list() const { return word.empty(); }
  [[noreturn]] void refuse(std::string message) const;
  /// Refuses a list.
  const std::string& name() const;
  /// The first word of a list; empty for an empty one. Refuses a word.
  std::string_view head() const;
  /// What follows the head. If `count` is given, refuses any other number.
  std::span<const SExpression> tail(std::optional<std::size_t> count = {}) const;
};

/// All that the text holds, as one list. `file` must outlive it.
SExpression parse_s_expressions(std::string_view text, const std::string& file, int first_line = 1);

}  // namespace wardsim::planning
