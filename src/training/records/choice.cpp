#include "training/records/choice.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "training/records/calendar.h"

namespace wardsim {
namespace {

void keep_trainee(std::vector<RecordHead>& heads, const std::string& wanted) {
  const auto has_id = [&](const RecordHead& head) {
    return !wanted.empty() && folded(head.facts.student_id) == wanted;
  };
  std::set<std::string> names_with_id;
  for (const RecordHead& head : heads)
    if (has_id(head) && !head.facts.trainee.empty()) names_with_id.insert(folded(head.facts.trainee));
  std::erase_if(heads, [&](const RecordHead& head) {
    const std::string name = folded(head.facts.trainee);
    return name != wanted && !has_id(head) &&
           !(head.facts.student_id.empty() && names_with_id.contains(name));
  });
}

/// In all but the trainee.
bool fits_choice(const RecordHead& head, const RecordChoice& choice) {
  const std::string day = local_text(head.began).substr(0, 10);
  const auto begins_id = [&](const std::string& start) { return head.id.text.starts_with(folded(start)); };
  return folded(head.facts.scenario).find(folded(choice.scenario)) != std::string::npos &&
         (choice.mode.empty() || folded(choice.mode) == head.facts.mode) && day >= choice.since &&
         (choice.until.empty() || day <= choice.until) &&
         (choice.ids.empty() || std::ranges::any_of(choice.ids, begins_id));
}

}  // namespace

Result<std::vector<RecordHead>> choose_heads(const RecordStore& store, const RecordChoice& choice) {
  return attempt([&] {
    std::vector<RecordHead> heads = require(store.list());
    if (choice.trainee) keep_trainee(heads, folded(*choice.trainee));
    std::erase_if(heads, [&](const RecordHead& head) { return !fits_choice(head, choice); });
    return heads;
  });
}

Result<RecordId> only_id(std::span<const RecordHead> heads, std::string_view digits, std::string_view what) {
  if (heads.empty() && digits.empty()) return failure({.message = fmt::format("there are no {}s yet", what)});
  if (heads.size() == 1 || digits.empty()) return heads.back().id;
  return failure({.message = fmt::format("{} id begins with {}; `wardsim records list` gives the ids",
                                         heads.empty() ? fmt::format("no {}'s", what) : "more than one",
                                         cited(digits))});
}

Result<std::vector<Record>> choose_records(const RecordStore& store, const RecordChoice& choice,
                                           WithRecording recordings, std::vector<Diagnostic>& warnings) {
  return attempt([&] {
    std::vector<Record> records;
    std::optional<Diagnostic> fault;
    for (const RecordHead& head : require(choose_heads(store, choice))) {
      if (head.state == RecordState::Running) continue;
      if (Result<Record> record = store.load(head.id, recordings))
        records.push_back(std::move(*record));
      else
        warnings.push_back(fault.emplace(record.error()));
    }
    if (!records.empty()) return records;
    throw Refusal(fault.value_or(
        Diagnostic{.message = require(store.list()).empty()
                                  ? "there are no sessions yet; play one, or import some hand-ins"
                                  : "no session that has ended fits that choice"}));
  });
}

}  // namespace wardsim
