#include "model/sensorlog/role.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.h"

namespace wardsim {
namespace {

/// In order of precedence: a nursing assistant is an auxiliary, a medical technician is neither.
constexpr std::array<std::pair<Role, std::string_view>, 5> kTitleWords = {{
    {Role::Doctor, "physician surgeon"},
    {Role::Auxiliary,
     "auxiliary auxiliaries support assistant aide aid orderly orderlies porter cna hca pct pca"},
    {Role::Nurse, "nurse nursing midwife midwives midwifery rn lpn lvn np sister matron"},
    {Role::Other, "therapist therapy technician tech pharmacist dietitian"},
    {Role::Doctor,
     "doctor dr md provider resident intern attending fellow consultant registrar hospitalist "
     "intensivist anaesthetist anesthesiologist medic medical"},
}};

bool has_word_of(std::string_view title, std::string_view words) {
  while (!title.empty()) {
    const std::string_view word = title.substr(0, title.find(' '));
    if (is_listed(word, words) || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1), words)))
      return true;
    title = trimmed(title.substr(word.size()));
  }
  return false;
}

}  // namespace

Role job_role(std::string_view title) {
  std::string words = folded(title);
  std::erase(words, '.');
  std::ranges::replace_if(words, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  for (const auto& [role, known] : kTitleWords)
    if (has_word_of(trimmed(words), known)) return role;
  return Role::Other;
}

}  // namespace wardsim
