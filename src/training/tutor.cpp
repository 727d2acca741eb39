#include "training/tutor.h"

#include <algorithm>

#include <fmt/core.h>

#include "sim/hygiene/rules.h"
#include "training/scoring/matching.h"

namespace wardsim {
namespace {

/// Under the in-out rules, cleaning that comes after the door may yet count.
bool may_yet_be_met(const Session& session, const Opportunity& opportunity) {
  if (opportunity.action != HygieneAction::Missed) return false;
  const bool in = opportunity.moments.has(Moment::In);
  if (!in && !opportunity.moments.has(Moment::Out)) return false;
  if (!in) return session.snapshot().time_s <= opportunity.time_s + kDoorGraceS;
  return std::ranges::none_of(
      std::span(session.world().journal().touches).subspan(opportunity.touch), [&](const Touch& touch) {
        return touch.agent == opportunity.agent && (is_in_zone(touch.kind) || touch.kind == TouchKind::Exit);
      });
}

/// Whether an entry that is wrong for this opportunity cannot be an early one for the next.
bool was_meant_for(const Observation& entry, const Opportunity& opportunity) {
  constexpr double kPromptS = 6;
  return entry.moments.without(opportunity.moments) != entry.moments ||
         entry.time_s - opportunity.time_s < kPromptS;
}

bool is_on_visit(const World& world, std::string_view worker) {
  const std::vector<VisitUnderWay> visits = world.visits();
  return std::ranges::any_of(visits,
                             [&](const VisitUnderWay& v) { return world.agents()[v.agent].name == worker; });
}

}  // namespace

bool Tutor::is_settled(const Session& session, const Grade& grade) const {
  const double now_s = session.snapshot().time_s;
  const Opportunity* opportunity = grade.opportunity ? &standing_.truth[*grade.opportunity] : nullptr;
  if (opportunity != nullptr && may_yet_be_met(session, *opportunity)) return false;
  if (!grade.observation) return grade.verdict == Verdict::Missed && now_s >= grade.time_s + kReminderS;
  const Observation& entry = standing_.observations[*grade.observation];
  return (opportunity != nullptr && was_meant_for(entry, *opportunity)) || session.is_held() ||
         now_s > entry.time_s - kEarliestEntryS || !is_on_visit(session.world(), entry.agent);
}

std::string Tutor::key_of(const Grade& grade) const {
  const Observation& entry = standing_.observations[*grade.observation];
  return fmt::format("{} {} {} {} {}", entry.time_s, entry.moments.text(), name_of(entry.action),
                     name_of(grade.verdict), entry.agent);
}

bool Tutor::has_told(const Grade& grade) const {
  if (!grade.observation) return reminded_.contains(standing_.truth[*grade.opportunity].touch);
  return std::ranges::find(told_, key_of(grade)) != told_.end();
}

std::vector<Grade> Tutor::review(const Session& session) {
  constexpr Tick kEvery = kTicksPerSecond / 3;
  const Tick now = session.world().now();
  if (reviewed_ && now < *reviewed_ + kEvery && revision_ == session.revision()) return {};
  reviewed_ = now;
  revision_ = session.revision();
  standing_ = session.standing();

  std::vector<Grade> news;
  std::vector<std::string> told;
  for (const Grade& grade : standing_.score.grades) {
    const bool known = has_told(grade);
    if (!known && !is_settled(session, grade)) continue;
    if (grade.observation)
      told.push_back(key_of(grade));
    else
      reminded_.insert(standing_.truth[*grade.opportunity].touch);
    if (!known) news.push_back(grade);
  }
  told_ = std::move(told);
  return news;
}

}  // namespace wardsim
