#include "model/sensorlog/role.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/split.h"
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

bool is_among(std::string_view word, std::string_view known) {
  return is_listed(word, known) || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1), known));
}

}  // namespace

Role job_role(std::string_view title) {
  std::string letters = folded(title);
  std::erase(letters, '.');
  std::ranges::replace_if(letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  for (const auto& [role, known] : kTitleWords)
    for (const std::string& word : words_of(letters))
      if (is_among(word, known)) return role;
  return Role::Other;
}

}  // namespace wardsim
