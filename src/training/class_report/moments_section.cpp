#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/page/document.h"
#include "training/class_report/sections.h"

namespace wardsim {
namespace {

constexpr std::string_view kNothingLabel = "none";

/// How often each thing that happened was recorded as each other.
class Confusion {
 public:
  void count(std::string_view happened, std::string_view recorded) {
    ++counts_[{std::string(happened), std::string(recorded)}];
  }
  bool empty() const { return counts_.empty(); }

  /// Answers that were never the truth share one column once there are many.
  CountMatrix matrix(std::string rows_title) const {
    constexpr std::size_t kMostColumns = 12;
    std::set<std::string> happened;
    std::set<std::string> named;
    for (const auto& [pair, times] : counts_) {
      happened.insert(pair.first);
      named.insert({pair.first, pair.second});
    }
    CountMatrix table{std::move(rows_title), "Recorded as", in_order(happened),
                      in_order(named.size() > kMostColumns ? happened : named)};
    std::erase(table.columns, kNothingLabel);
    if (named.size() > kMostColumns) table.columns.emplace_back("other");
    const std::size_t other = table.columns.size() - 1;
    if (named.contains(std::string(kNothingLabel))) table.columns.emplace_back(kNothingLabel);
    table.counts.assign(table.rows.size(), std::vector<int>(table.columns.size()));
    for (const auto& [pair, times] : counts_) {
      const std::size_t column = place(table.columns, pair.second);
      table.counts[place(table.rows, pair.first)][column < table.columns.size() ? column : other] += times;
    }
    return table;
  }

  /// Such as "5 taken for 4 (12 times)", commonest first.
  std::vector<std::string> commonest_mistakes() const {
    std::multimap<int, std::string, std::greater<>> mistakes;
    for (const auto& [pair, times] : counts_)
      if (pair.first != pair.second && pair.first != kNothingLabel && pair.second != kNothingLabel &&
          times > 1)
        mistakes.emplace(times, fmt::format("{} taken for {} ({} times)", pair.first, pair.second, times));
    std::vector<std::string> commonest;
    for (const auto& [times, text] : mistakes)
      if (commonest.size() < 3) commonest.push_back(text);
    return commonest;
  }

 private:
  /// Single moments, then combinations, then nothing.
  static std::vector<std::string> in_order(const std::set<std::string>& labels) {
    std::vector<std::string> ordered(labels.begin(), labels.end());
    std::ranges::stable_sort(ordered, {}, [](const std::string& label) {
      return std::pair(label == kNothingLabel, std::ranges::count(label, '+'));
    });
    return ordered;
  }
  static std::size_t place(const std::vector<std::string>& labels, const std::string& label) {
    return std::ranges::find(labels, label) - labels.begin();
  }

  std::map<std::pair<std::string, std::string>, int> counts_;
};

void count_confusion(const Results& results, Confusion& moments, Confusion& actions) {
  for (const Grade& grade : results.score.grades) {
    if (grade.verdict == Verdict::Unseen) continue;
    const Opportunity* truth = grade.opportunity ? &results.truth[*grade.opportunity] : nullptr;
    const Observation* entry = grade.observation ? &results.observations[*grade.observation] : nullptr;
    moments.count(truth ? truth->moments.text() : kNothingLabel,
                  entry ? entry->moments.text() : kNothingLabel);
    if (truth && entry) actions.count(name_of(truth->action), name_of(entry->action));
  }
}

}  // namespace

Html moments_section(const Cohort& cohort) {
  RecordList sessions = cohort.sessions;
  std::erase_if(sessions, [](const Record* record) { return is_guided(*record) || !is_observing(record); });
  Confusion moments;
  Confusion actions;
  for (const Record* record : sessions) count_confusion(record->outcome.results, moments, actions);
  if (moments.empty()) return {};

  std::string lead = "Over every finished session, the tutorial and lessons apart.";
  if (const std::vector<std::string> mistakes = moments.commonest_mistakes(); !mistakes.empty())
    lead += fmt::format(" The commonest mistakes: {}.", fmt::join(mistakes, ", "));
  return html_section(
      "Confusion between moments", lead,
      html_figure("Moments", html_matrix(moments.matrix("Due")),
                  "Outlined cells agree. The column “none” holds opportunities that were in view and not "
                  "recorded; the row “none” holds entries made with nothing due.") +
          html_pair(right_by_moment_figure(sessions),
                    actions.empty() ? Html() : html_figure("Actions", html_matrix(actions.matrix("Done")))));
}

}  // namespace wardsim
