// Leading a trainee through the tutorial or a lesson. The ward waits whenever they have something to do.
#pragma once

#include <optional>

#include "training/session.h"

namespace wardsim {

enum class GuideStep {
  Look,  ///< The first three are the tutorial's.
  Walk,
  Follow,
  Watch,
  Record,     ///< The ward waits for the right entry.
  OnYourOwn,  ///< A lesson's visits after its first.
  Done,
};

constexpr std::array<std::string_view, 7> kGuideStepNames{"look",   "walk", "follow", "watch",
                                                          "record", "own",  "done"};

constexpr std::string_view name_of(GuideStep step) { return kGuideStepNames[static_cast<std::size_t>(step)]; }

class Guide {
 public:
  explicit Guide(Session& session);

  /// After each Tutor::review(). It holds the ward, takes back a wrong answer, and in a lesson follows staff.
  void lead(Session& session, const Results& standing);

  GuideStep step() const { return step_; }
  /// How much of the looking or the walking has been done, from 0 to 1.
  float share_done() const;
  /// What is to be recorded, in that step.
  const std::optional<Opportunity>& asked() const { return asked_; }
  bool is_over(const Session& session) const;

 private:
  void teach_moving(const Session& session);
  void ask(Session& session, const Results& standing);
  GuideStep step_on_ward(Session& session, const Results& standing);

  GuideStep step_;
  Gaze gaze_;
  float moved_ = 0;  ///< Radians turned, then metres walked.
  std::optional<Opportunity> asked_;
  std::optional<AgentId> led_to_;
  std::optional<double> done_s_;
};

}  // namespace wardsim
