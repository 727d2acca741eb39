// What the grades of one session say about each moment, and what to practise next.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "training/scoring/score.h"

namespace wardsim {

/// The ways in which an observer can get a moment wrong.
enum class ObserverSlip {
  Unrecorded,   ///< No entry was made for it.
  LeftOut,      ///< Of the entry that was made.
  Added,        ///< To an entry, or as one, where it was not due.
  WrongAction,  ///< With the right moments.
};

constexpr std::array<std::string_view, 4> kObserverSlipNames = {"unrecorded", "left_out", "added",
                                                                "wrong_action"};

struct MomentReview {
  Tally correct;  ///< Of the opportunities that count and have this moment.
  Tally met;      ///< By the staff, of the same.
  std::array<int, kObserverSlipNames.size()> slips{};
};

using MomentReviews = std::array<MomentReview, kMomentNames.size()>;

/// `grades` are those of `truth` and `entries`.
MomentReviews review_moments(std::span<const Grade> grades, std::span<const Opportunity> truth,
                             std::span<const Observation> entries);

struct Advice {
  enum class Topic {
    Finding,  ///< Too few opportunities were seen.
    Moment,
    Entries,  ///< The moments were right, but entries were late, repeated or for the wrong person.
    Nothing,
  };

  Topic topic = Topic::Nothing;
  Moment moment = Moment::BeforePatient;         ///< The one with the most slips.
  ObserverSlip slip = ObserverSlip::Unrecorded;  ///< Its commonest.
  int count = 0;                                 ///< Of that slip, or of false entries.
};

Advice advise(const Score& score, const MomentReviews& reviews, PassResult pass);

}  // namespace wardsim
