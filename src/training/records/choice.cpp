#include "training/records/choice.h"

#include <algorithm>

#include "base/text.h"
#include "training/records/calendar.h"

namespace wardsim {

bool RecordChoice::takes(const RecordHead& head) const {
  const SessionFacts& facts = head.facts;
  const std::string day = local_text(head.began).substr(0, 10);
  const auto is_named = [&](const std::string& name) {
    return name == folded(facts.trainee) || (!name.empty() && name == folded(facts.student_id));
  };
  const auto begins_id = [&](const std::string& start) { return head.id.text.starts_with(folded(start)); };
  return (!trainee || is_named(folded(*trainee))) &&
         folded(facts.scenario).find(folded(scenario)) != std::string::npos &&
         (mode.empty() || folded(mode) == facts.mode) && day >= since && (until.empty() || day <= until) &&
         (ids.empty() || std::ranges::any_of(ids, begins_id));
}

Result<std::vector<RecordHead>> choose_heads(const RecordStore& store, const RecordChoice& choice) {
  Result<std::vector<RecordHead>> heads = store.list();
  if (heads) std::erase_if(*heads, [&](const RecordHead& head) { return !choice.takes(head); });
  return heads;
}

Result<std::vector<Record>> choose_records(const RecordStore& store, const RecordChoice& choice,
                                           WithRecording recordings, std::vector<Diagnostic>& warnings) {
  return attempt([&] {
    const std::vector<RecordHead> heads = require(store.list());
    std::vector<Record> records;
    std::optional<Diagnostic> fault;
    for (const RecordHead& head : heads) {
      if (head.state == RecordState::Running || !choice.takes(head)) continue;
      if (Result<Record> record = store.load(head.id, recordings))
        records.push_back(std::move(*record));
      else
        warnings.push_back(fault.emplace(record.error()));
    }
    if (!records.empty()) return records;
    throw Refusal(fault.value_or(
        Diagnostic{.message = heads.empty() ? "there are no sessions yet; play one, or import some hand-ins"
                                            : "no session that has ended fits that choice"}));
  });
}

}  // namespace wardsim
