// Grading an observer against the truth. docs/scoring.md states the rules.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sim/hygiene/opportunity.h"
#include "training/scoring/observation.h"

namespace wardsim {

enum class Verdict {
  Correct,
  WrongMoments,
  WrongAction,  ///< With the right moments.
  Missed,       ///< It could be seen, and was not recorded.
  Unseen,       ///< It could not be seen, and was not recorded: it does not count.
  FalseEntry,
};

constexpr std::array<std::string_view, 6> kVerdictNames = {"correct", "wrong_moments", "wrong_action",
                                                           "missed",  "unseen",        "false_entry"};

constexpr std::string_view name_of(Verdict verdict) {
  return kVerdictNames[static_cast<std::size_t>(verdict)];
}

/// The likeliest story behind a false entry.
enum class FalseEntryReason {
  NothingDue,
  Repeated,     ///< `Grade::near` was in reach, but another entry has it.
  OutOfOrder,   ///< `Grade::near` was in reach and free, but the entries came in another order.
  TooEarly,     ///< It describes `Grade::near`, which was not yet in reach.
  TooLate,      ///< It describes `Grade::near`, which was no longer in reach.
  WrongWorker,  ///< It describes `Grade::near`, which was someone else's.
  NotStaff,     ///< Its role is that of a visitor or a patient, who have no opportunities.
};

constexpr std::array<std::string_view, 7> kFalseEntryReasonNames = {
    "nothing_due", "repeated", "out_of_order", "too_early", "too_late", "wrong_worker", "not_staff"};

constexpr std::string_view name_of(FalseEntryReason reason) {
  return kFalseEntryReasonNames[static_cast<std::size_t>(reason)];
}

/// The verdict on one opportunity, or on one false entry. Indices are into the arguments of score().
struct Grade {
  double time_s = 0;
  Verdict verdict = Verdict::Correct;
  std::optional<std::size_t> opportunity;  ///< Absent for a false entry.
  std::optional<std::size_t> observation;  ///< Absent if missed or unseen.

  // Of a match.
  Moments moments_left_out;
  Moments moments_added;
  bool action_right = false;
  std::optional<bool> role_right;    ///< Absent unless both sides give a role.
  std::optional<bool> gloves_right;  ///< Absent unless the entry says, and the worker missed.

  // Of a false entry.
  FalseEntryReason reason = FalseEntryReason::NothingDue;
  std::optional<std::size_t> near;  ///< The opportunity that `reason` speaks of.
};

/// So many right, of so many.
struct Tally {
  int right = 0;
  int total = 0;

  void count(bool is_right) {
    right += is_right ? 1 : 0;
    ++total;
  }
  /// Undefined with nothing counted.
  std::optional<double> share() const {
    return total > 0 ? std::optional(static_cast<double>(right) / total) : std::nullopt;
  }
};

/// Shares run from 0 to 1, and are absent where they are undefined.
struct Score {
  int opportunities = 0;  ///< Those that count: seen, or recorded anyway.
  int correct = 0;
  int wrong_moments = 0;
  int wrong_action = 0;
  int missed = 0;
  int unseen = 0;
  int false_entries = 0;
  std::optional<double> score;  ///< correct / (opportunities + false_entries)
  std::optional<double> kappa_moments;
  std::optional<double> kappa_action;
  std::optional<double> observed_compliance;  ///< Over all the entries.
  std::optional<double> true_compliance;      ///< Over the opportunities that count.
  Tally roles;
  Tally gloves;
  std::vector<Grade> grades;  ///< Every opportunity and every false entry, in order of time.
};

/// Neither list need be sorted. Workers' names match whatever their letter case.
Score score(std::span<const Opportunity> truth, std::span<const Observation> observations);

struct PassMark {
  double score = 0.9;
  int least_opportunities = 1;
};

enum class PassResult { Passed, BelowMark, TooFewOpportunities };

PassResult pass_result(const Score& score, const PassMark& mark);

}  // namespace wardsim
