#include "sim/director/predictions.h"

#include <algorithm>

#include "sim/care/staff_member.h"
#include "sim/care/visit_steps.h"
#include "sim/hygiene/rules.h"

namespace wardsim {
namespace {

/// Past the time at which the rota has it.
constexpr double kTimeToLiveS = 20;

Outlook decision_outlook(const Shift& shift, const Attention& attention, const Story& story,
                         std::size_t slot) {
  constexpr float kStillNearM = kWitnessM - 2;
  constexpr float kGoneM = kWitnessM + 3;
  const std::size_t visit = *story.prospect.visit;
  const Appointment& planned = shift.rota[visit].appointment;
  const StaffMember& member = shift.staff[planned.worker];
  const Vec2 door = shift.site.door_of(planned.room);
  const bool is_under_way = member.visit() == visit;
  if (is_under_way && member.open_slot() == slot && member.is_deciding())
    return attention.focus_distance_m(door) <= kStillNearM ? Outlook::Observed : Outlook::Failed;
  const bool has_passed =
      is_under_way ? member.open_slot() > slot : shift.journal.visits[visit].left_s.has_value();
  const bool is_late = shift.now_s() > (slot == 0 ? planned.enter_s : planned.exit_s) + kTimeToLiveS;
  return has_passed || is_late || attention.focus_distance_m(door) > kGoneM ? Outlook::Failed
                                                                            : Outlook::Waiting;
}

bool fulfils(const Opportunity& opportunity, const Beat& beat) {
  const Moments& moments = opportunity.moments;
  const bool is_missed = opportunity.action == HygieneAction::Missed;
  switch (beat.action) {
    case BeatAction::MissesBefore:
    case BeatAction::MissesAfter:
      return is_missed && moments.has(static_cast<Moment>(beat.lesson));
    case BeatAction::TouchesInGloves:
      return opportunity.gloves;
    case BeatAction::TouchesNextPatient:
      return moments.has(Moment::BeforePatient) && moments.has(Moment::AfterPatient);
    default:
      return true;
  }
}

/// Whether the worker's touch of the last tick settled the opportunity that the beat foretells.
bool has_just_happened(const Shift& shift, const Beat& beat, const Story& story) {
  constexpr double kRunUpS = 60;
  const std::vector<Touch>& all = shift.journal.touches;
  const std::string& name = shift.people[story.prospect.worker].name;
  const auto own_since = [&](double from_s) {
    std::vector<Touch> own;
    std::copy_if(std::ranges::lower_bound(all, from_s, {}, &Touch::time_s), all.end(),
                 std::back_inserter(own), [&](const Touch& touch) { return touch.agent == name; });
    return own;
  };
  const double last_tick_s = to_seconds(shift.now - 1);
  if (own_since(last_tick_s).empty()) return false;
  const std::vector<Opportunity> found = find_opportunities(
      own_since(shift.rota[*story.prospect.visit].appointment.enter_s - kRunUpS), Rules::Who);
  return !found.empty() && found.back().time_s >= last_tick_s && fulfils(found.back(), beat);
}

Outlook touch_outlook(const Shift& shift, const Attention& attention, const Beat& beat, const Story& story) {
  const StaffMember& member = shift.staff[story.prospect.worker];
  if (!member.walker()) return Outlook::Failed;
  if (has_just_happened(shift, beat, story))
    return attention.distance_m(shift.crowd.position(*member.walker())) <= kWitnessM ? Outlook::Observed
                                                                                     : Outlook::Failed;
  const Appointment& planned = shift.rota[story.next_visit.value_or(*story.prospect.visit)].appointment;
  return shift.now_s() > planned.exit_s + kTimeToLiveS ? Outlook::Failed : Outlook::Waiting;
}

}  // namespace

Outlook outlook_of(const Shift& shift, const Attention& attention, const Beat& beat, const Story& story) {
  if (beat.action == BeatAction::TraineeIsNear)
    return attention.focus_distance_m(shift.site.door_of(story.prospect.room)) <= kWitnessM
               ? Outlook::Observed
               : Outlook::Failed;
  if (!story.prospect.visit) return Outlook::Failed;
  switch (beat.action) {
    case BeatAction::ReachesDoor:
      return decision_outlook(shift, attention, story, 0);
    case BeatAction::GoesIn:
      return shift.staff[story.prospect.worker].open_slot() > 0 ? Outlook::Observed : Outlook::Waiting;
    case BeatAction::LeavesFirstBed:
      return decision_outlook(shift, attention, story, 1);
    case BeatAction::EndsCare:
      return decision_outlook(shift, attention, story, exit_slot(shift.rota[*story.prospect.visit]));
    default:
      return touch_outlook(shift, attention, beat, story);
  }
}

}  // namespace wardsim
