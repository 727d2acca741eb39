#include "training/scoring/matching.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <map>
#include <string>

#include "base/text.h"

namespace wardsim {
namespace {

/// Whole microseconds, so that 75.1 - 30.1 is 45 and equal sums compare equal.
std::int64_t delay_us(double due_s, double entry_s) { return std::llround((entry_s - due_s) * 1e6); }

/// How good a matching is; the members are in order of weight.
struct Merit {
  int correct = 0;
  int matched = 0;
  std::int64_t closeness_us = 0;
  int seen = 0;

  auto operator<=>(const Merit&) const = default;

  Merit with(const Opportunity& opportunity, const Observation& entry) const {
    return {correct + (describes(entry, opportunity) ? 1 : 0), matched + 1,
            closeness_us - std::abs(delay_us(opportunity.time_s, entry.time_s)),
            seen + (opportunity.seen ? 1 : 0)};
  }
};

enum class Move : std::uint8_t { SkipOpportunity, SkipEntry, Pair };

/// The best last move for one opportunity and each entry in its reach, which begins at `first`.
struct Band {
  std::size_t first = 0;
  std::vector<Move> moves;
};

/// Sequence alignment of one worker's opportunities with the entries about that worker. Only pairs in reach
/// are looked at, so the cost grows with the length of the session and not with its square.
class Alignment {
 public:
  Alignment(std::span<const Opportunity> truth, std::span<const Observation> entries)
      : truth_(truth), entries_(entries) {}

  void add_opportunity(std::size_t index) { due_.push_back(index); }
  void add_entry(std::size_t index) { made_.push_back(index); }

  void solve(std::vector<std::optional<std::size_t>>& entry_of) {
    std::ranges::stable_sort(due_, {}, [&](std::size_t i) { return truth_[i].time_s; });
    std::ranges::stable_sort(made_, {}, [&](std::size_t i) { return entries_[i].time_s; });
    std::vector<Band> bands;
    bands.reserve(due_.size());
    for (const std::size_t index : due_) bands.push_back(extend(truth_[index]));

    std::size_t left = made_.size();
    for (std::size_t i = due_.size(); i-- > 0;) {
      const Band& band = bands[i];
      left = std::min(left, band.first + band.moves.size());
      while (left > band.first && band.moves[left - 1 - band.first] == Move::SkipEntry) --left;
      if (left > band.first && band.moves[left - 1 - band.first] == Move::Pair)
        entry_of[due_[i]] = made_[--left];
    }
  }

 private:
  Band extend(const Opportunity& opportunity) {
    const auto too_early = [&](std::size_t i) {
      return entries_[i].time_s < opportunity.time_s && !is_in_reach(opportunity.time_s, entries_[i].time_s);
    };
    Band band{static_cast<std::size_t>(std::ranges::partition_point(made_, too_early) - made_.begin())};
    std::size_t end = band.first;
    while (end < made_.size() && is_in_reach(opportunity.time_s, entries_[made_[end]].time_s)) ++end;
    best_.resize(end + 1, best_.back());

    Merit diagonal = best_[band.first];
    for (std::size_t j = band.first; j < end; ++j) {
      const Merit paired = diagonal.with(opportunity, entries_[made_[j]]);
      diagonal = best_[j + 1];
      best_[j + 1] = std::max({diagonal, best_[j], paired});
      band.moves.push_back(best_[j + 1] == diagonal   ? Move::SkipOpportunity
                           : best_[j + 1] == best_[j] ? Move::SkipEntry
                                                      : Move::Pair);
    }
    return band;
  }

  std::span<const Opportunity> truth_;
  std::span<const Observation> entries_;
  std::vector<std::size_t> due_;
  std::vector<std::size_t> made_;
  std::vector<Merit> best_ = {Merit{}};  ///< With the opportunities so far and the first so many entries.
};

}  // namespace

bool is_in_reach(double due_s, double entry_s) {
  const auto delay = static_cast<double>(delay_us(due_s, entry_s));
  return delay >= kEarliestEntryS * 1e6 && delay <= kLatestEntryS * 1e6;
}

bool describes(const Observation& entry, const Opportunity& opportunity) {
  return entry.moments == opportunity.moments && entry.action == opportunity.action;
}

std::vector<std::optional<std::size_t>> match_entries(std::span<const Opportunity> truth,
                                                      std::span<const Observation> entries) {
  std::map<std::string, Alignment> workers;
  const auto worker = [&](const std::string& name) -> Alignment& {
    return workers.try_emplace(folded(name), truth, entries).first->second;
  };
  for (std::size_t i = 0; i < truth.size(); ++i) worker(truth[i].agent).add_opportunity(i);
  for (std::size_t i = 0; i < entries.size(); ++i) worker(entries[i].agent).add_entry(i);

  std::vector<std::optional<std::size_t>> entry_of(truth.size());
  for (auto& [name, alignment] : workers) alignment.solve(entry_of);
  return entry_of;
}

}  // namespace wardsim
