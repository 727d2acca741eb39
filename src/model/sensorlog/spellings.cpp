#include "model/sensorlog/spellings.h"

#include <algorithm>

#include "base/text.h"

namespace wardsim {

std::size_t Spellings::use(std::string_view text) {
  text = bare_id(text);
  auto found = by_text_.find(text);
  if (found == by_text_.end()) {
    const auto [name, is_new] = ids_.try_emplace(folded(text), usual_.size());
    if (is_new) usual_.push_back(spellings_.size());
    spellings_.push_back({std::string(text), name->second});
    found = by_text_.emplace(spellings_.back().text, spellings_.size() - 1).first;
  }
  Spelling& spelling = spellings_[found->second];
  if (++spelling.uses > spellings_[usual_[spelling.id]].uses) usual_[spelling.id] = found->second;
  return spelling.id;
}

bool Spellings::knows(std::string_view text) const { return ids_.contains(folded(text)); }

bool Spellings::is_stump(std::string_view text) const {
  const std::string name = folded(text);
  return !ids_.contains(name) &&
         std::ranges::any_of(ids_, [&](const auto& id) { return id.first.starts_with(name); });
}

}  // namespace wardsim
