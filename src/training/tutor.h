// Marking entries while a session runs. Only a touch settles an opportunity, so an entry made during a rub
// has no answer until the worker touches something.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "training/session.h"

namespace wardsim {

/// An opportunity that was seen is pointed out if it has no entry after this long.
constexpr double kReminderS = 15;

class Tutor {
 public:
  /// As often as every tick. Returns the grades, in standing(), that have been settled since the last call.
  std::vector<Grade> review(const Session& session);

  /// As of the last review.
  const Results& standing() const { return standing_; }
  /// Whether the trainee has been given this grade of standing().
  bool has_told(const Grade& grade) const;

 private:
  bool is_settled(const Session& session, const Grade& grade) const;
  std::string key_of(const Grade& grade) const;

  Results standing_;
  std::vector<std::string> told_;   ///< Of the entries as they now are.
  std::set<std::size_t> reminded_;  ///< Opportunities, by their touch.
  std::optional<Tick> reviewed_;
  int revision_ = 0;
};

}  // namespace wardsim
