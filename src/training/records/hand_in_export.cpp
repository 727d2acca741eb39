#include <algorithm>

#include <fmt/format.h>

#include "base/files.h"
#include "base/letters.h"
#include "base/text.h"
#include "training/records/hand_in.h"
#include "training/records/hand_in_format.h"

namespace wardsim {
namespace {

/// A computer in a lab holds other students' sessions too.
void keep_own(std::vector<Record>& records, std::string_view name) {
  if (trimmed(name).empty()) return;
  std::erase_if(records, [&](const Record& record) {
    const std::string trainee = folded(record.head.facts.trainee);
    return !trainee.empty() && trainee != folded(name);
  });
  if (records.empty())
    throw Refusal(
        {.message = fmt::format("every session was played under another name than {}", cited(name))});
}

}  // namespace

std::string hand_in_file_name(std::string_view trainee) {
  constexpr std::size_t kLongestStem = 100;
  std::string stem;
  for (const char c : trainee) {
    if (stem.size() >= kLongestStem && !continues_letter(c)) break;
    if (!keyword({&c, 1}).empty())
      stem += c;
    else if (!stem.empty() && !stem.ends_with('-'))
      stem += '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  return fmt::format("{}{}", stem.empty() ? "hand-in" : stem, kHandInExtension);
}

std::string titled_file_name(std::string_view title, std::string_view extension) {
  return std::filesystem::path(hand_in_file_name(keyword(title).empty() ? "untitled" : title))
      .replace_extension(extension);
}

Result<HandInSummary> export_hand_in(const RecordStore& store, const HandInChoice& choice,
                                     const std::filesystem::path& path) {
  return attempt([&] {
    HandInSummary summary;
    std::vector<Record> records =
        require(choose_records(store, choice.sessions, choice.recordings, summary.warnings));
    keep_own(records, choice.name);
    for (Record& record : records) {
      SessionFacts& facts = record.head.facts;
      if (trimmed(facts.trainee).empty()) facts.trainee = trimmed(choice.name);
      if (facts.student_id.empty()) facts.student_id = trimmed(choice.student_id);
      // The student's folders are nobody else's business.
      facts.scenario_file = std::filesystem::path(facts.scenario_file).filename();
      facts.log_file = std::filesystem::path(facts.log_file).filename();
      if (std::ranges::count(summary.trainees, folded(facts.trainee), folded) == 0)
        summary.trainees.push_back(facts.trainee);
    }
    if (summary.trainees.size() > 1 && !choice.student_id.empty())
      throw Refusal({.message = fmt::format("one student id cannot serve {} and {}; choose one trainee",
                                            cited(summary.trainees[0]), cited(summary.trainees[1]))});
    summary.sessions = records.size();
    require(write_file(path, hand_in_text(records)));
    return summary;
  });
}

}  // namespace wardsim
