// One id for every spelling of a name.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace wardsim {

/// Names that differ only in case or spacing are one name. Ids count up from 0 in order of first use.
class Spellings {
 public:
  /// Counts one use of `text`, and gives its name's id.
  std::size_t use(std::string_view text);
  /// The spelling used most; of equals, the one that got there first.
  const std::string& usual(std::size_t id) const { return spellings_[usual_[id]].text; }
  /// How many ways of spelling there have been, of all the names.
  std::size_t spelling_count() const { return spellings_.size(); }
  std::size_t size() const { return usual_.size(); }
  bool knows(std::string_view text) const;
  /// Whether `text` is no name so far, but the beginning of one.
  bool is_stump(std::string_view text) const;

 private:
  struct Spelling {
    std::string text;
    std::size_t id = 0;
    std::size_t uses = 0;
  };

  std::deque<Spelling> spellings_;
  std::unordered_map<std::string_view, std::size_t> by_text_;
  std::unordered_map<std::string, std::size_t> ids_;
  std::vector<std::size_t> usual_;
};

}  // namespace wardsim
