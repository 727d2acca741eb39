#include "training/guide.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "training/curriculum.h"
#include "training/tutor.h"

namespace wardsim {
namespace {

constexpr float kTurnToLearnRad = 1.2f;
constexpr float kWalkToLearnM = 1.5f;
/// The ward stops a little after a touch, with the hand plainly on what it touched.
constexpr double kStopAfterS = 0.05;
constexpr double kFarewellS = 4;

/// An early entry can be matched with a moment that the lesson does not teach, which is not to be asked for.
bool is_guided(const Session& session, const Opportunity& opportunity) {
  if (session.mode() == Mode::Tutorial) return true;
  const std::optional<Moment> taught = moment_taught(session.setup().stage->scenario);
  return session.world().journal().scenes[opportunity.touch].visit == 0 &&
         (!taught || opportunity.moments.has(*taught));
}

}  // namespace

Guide::Guide(Session& session)
    : step_(session.mode() == Mode::Tutorial ? GuideStep::Look : GuideStep::Watch), gaze_(session.gaze()) {
  session.hold(step_ == GuideStep::Look);
}

float Guide::share_done() const {
  return std::min(moved_ / (step_ == GuideStep::Look ? kTurnToLearnRad : kWalkToLearnM), 1.f);
}

void Guide::teach_moving(const Session& session) {
  const Gaze before = std::exchange(gaze_, session.gaze());
  moved_ += step_ == GuideStep::Look ? std::abs(wrap_angle(gaze_.heading_rad - before.heading_rad))
                                     : glm::distance(gaze_.eye, before.eye);
  // Someone who has found out how to follow need not be kept.
  if (session.followed()) step_ = GuideStep::Follow;
  if (step_ == GuideStep::Follow || share_done() < 1) return;
  step_ = step_ == GuideStep::Look ? GuideStep::Walk : GuideStep::Follow;
  moved_ = 0;
}

void Guide::ask(Session& session, const Results& standing) {
  const std::vector<Grade>& grades = standing.score.grades;
  const auto open = std::ranges::find_if(grades, [&](const Grade& grade) {
    return grade.opportunity && grade.verdict != Verdict::Correct &&
           session.snapshot().time_s >= grade.time_s + kStopAfterS &&
           is_guided(session, standing.truth[*grade.opportunity]);
  });
  asked_ = open == grades.end() ? std::nullopt : std::optional(standing.truth[*open->opportunity]);
  if (!asked_ || standing.observations.size() != session.observations().size()) return;
  // One at a time, since removing an entry renumbers the rest.
  const auto wrong = std::ranges::find_if(
      grades, [](const Grade& grade) { return grade.observation && grade.verdict != Verdict::Correct; });
  if (wrong != grades.end()) session.remove(*wrong->observation);
}

GuideStep Guide::step_on_ward(Session& session, const Results& standing) {
  const std::vector<PlayedVisit>& played = session.world().journal().visits;
  const std::vector<VisitUnderWay> visits = session.world().visits();
  const bool to_come = std::ranges::any_of(played, [](const PlayedVisit& visit) { return !visit.left_s; });
  const bool to_record = std::ranges::any_of(standing.score.grades, [&](const Grade& grade) {
    return grade.verdict == Verdict::Missed && session.snapshot().time_s < grade.time_s + 2 * kReminderS;
  });
  const bool touched_lately =
      !session.world().journal().touches.empty() &&
      session.snapshot().time_s < session.world().journal().touches.back().time_s + 1.5;
  if (visits.empty() && !to_come && !to_record && !touched_lately) return GuideStep::Done;

  const auto current = std::ranges::min_element(visits, {}, &VisitUnderWay::enter_s);
  if (session.mode() == Mode::Tutorial)
    return session.followed() || (visits.empty() && !to_come) ? GuideStep::Watch : GuideStep::Follow;
  if (current != visits.end() && std::exchange(led_to_, current->agent) != current->agent)
    session.follow(current->agent);
  const bool first_is_on =
      !played.empty() &&
      (!played.front().left_s || touched_lately ||
       (current != visits.end() && current->enter_s == played.front().appointment.enter_s));
  return first_is_on && step_ != GuideStep::OnYourOwn ? GuideStep::Watch : GuideStep::OnYourOwn;
}

void Guide::lead(Session& session, const Results& standing) {
  if (step_ == GuideStep::Done) return;
  if (step_ < GuideStep::Follow) teach_moving(session);
  if (step_ >= GuideStep::Follow) {
    ask(session, standing);
    step_ = asked_ ? GuideStep::Record : step_on_ward(session, standing);
  }
  if (step_ == GuideStep::Done) done_s_ = session.snapshot().time_s;
  session.hold(step_ < GuideStep::Follow || step_ == GuideStep::Record ||
               (step_ == GuideStep::Follow && session.nearest_visit()));
}

bool Guide::is_over(const Session& session) const {
  return done_s_ && session.snapshot().time_s >= *done_s_ + kFarewellS;
}

}  // namespace wardsim
