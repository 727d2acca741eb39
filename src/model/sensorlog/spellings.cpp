#include "model/sensorlog/spellings.h"

#include <algorithm>

#include "base/text.h"

namespace wardsim {
namespace {

/// "RCP. 4104" and "Room 1" need no space. "Ann Ali" and "1 12" do, or they would be "Anna Li" and "11 2".
std::string spelling_key(std::string_view text) {
  const auto is_letter = [](char c) {
    return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
  };
  const std::string name = folded(text);
  std::string key;
  for (std::size_t i = 0; i < name.size(); ++i)
    if (name[i] != ' ' || (is_digit(name[i - 1]) && is_digit(name[i + 1])) ||
        (is_letter(name[i - 1]) && is_letter(name[i + 1])))
      key += name[i];
  return key;
}

}  // namespace

std::size_t Spellings::use(std::string_view text) {
  text = bare_id(text);
  auto found = by_text_.find(text);
  if (found == by_text_.end()) {
    const auto [name, is_new] = ids_.try_emplace(spelling_key(text), usual_.size());
    if (is_new) usual_.push_back(spellings_.size());
    spellings_.push_back({std::string(text), name->second});
    found = by_text_.emplace(spellings_.back().text, spellings_.size() - 1).first;
  }
  Spelling& spelling = spellings_[found->second];
  if (++spelling.uses > spellings_[usual_[spelling.id]].uses) usual_[spelling.id] = found->second;
  return spelling.id;
}

bool Spellings::knows(std::string_view text) const { return ids_.contains(spelling_key(text)); }

bool Spellings::is_stump(std::string_view text) const {
  const std::string name = spelling_key(text);
  return !ids_.contains(name) &&
         std::ranges::any_of(ids_, [&](const auto& id) { return id.first.starts_with(name); });
}

}  // namespace wardsim
