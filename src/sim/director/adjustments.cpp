#include "sim/director/adjustments.h"

#include "sim/care/relief.h"
#include "sim/care/visit_steps.h"
#include "sim/director/lesson_care.h"

namespace wardsim {
namespace {

bool call_relief(const Shift& shift, Prospect& prospect, std::optional<Order> care) {
  std::optional<ReliefOffer> offer = offer_relief(shift, prospect.room, 0, kCalledStayS);
  // The plan rests on this worker's experience and stress.
  if (!offer || offer->appointment.worker != prospect.worker) return false;
  if (care) offer->appointment.orders = {*care};
  prospect.visit = send(shift, *offer);
  return true;
}

bool call_next_door(const Shift& shift, const Attention& attention, Story& story) {
  const std::size_t visit = *story.prospect.visit;
  const std::optional<Appointment> next = visit_next_door(shift, attention, shift.rota[visit].appointment);
  if (!next) return false;
  shift.rota.leave_open(visit);
  story.next_visit = send(shift, {*next, {.tail_s = ample_corridor_s(shift.stage), .opens = false}});
  return true;
}

bool commit_care(const Shift& shift, std::size_t visit, Objective lesson, Random& random) {
  std::optional<LessonCare> care = care_for(shift, shift.rota[visit], lesson, random);
  if (care) shift.rota.order(visit, std::move(care->orders), care->exit_s);
  return care.has_value();
}

bool change_visit(const Shift& shift, const Attention& attention, const Beat& beat, Story& story,
                  Random& random) {
  const std::size_t visit = *story.prospect.visit;
  Rota& rota = shift.rota;
  const StaffMember& member = shift.staff[story.prospect.worker];
  const bool is_on_the_way_out =
      beat.action == BeatAction::SkipRubAfter || beat.action == BeatAction::CallNextDoor || story.next_visit;
  const std::size_t slot = is_on_the_way_out                           ? exit_slot(rota[visit])
                           : beat.action == BeatAction::SkipRubBetween ? 1
                                                                       : 0;
  if (member.visit() != visit || member.open_slot() > slot) return false;

  if (beat.action == BeatAction::NeedsCare) return commit_care(shift, visit, beat.lesson, random);
  if (beat.action == BeatAction::NeedsIsolation) {
    rota.isolate(story.prospect.room, shift.now_s());
    return true;
  }
  if (rota[visit].tasks.empty()) return false;
  switch (beat.action) {
    case BeatAction::CallNextDoor:
      return call_next_door(shift, attention, story);
    case BeatAction::KeepClean:
      rota.keep_clean(visit);
      break;
    case BeatAction::SpoilRub:
      rota.spoil_rub(visit);
      break;
    case BeatAction::GlovesInstead:
      rota.wear_gloves(visit);
      break;
    default:
      rota.skip_cleaning(story.next_visit.value_or(visit), story.next_visit ? 0 : slot);
  }
  return true;
}

}  // namespace

bool adjust(const Shift& shift, const Attention& attention, const Beat& beat, Story& story, Random& random) {
  switch (beat.action) {
    case BeatAction::RingBell:
      return call_relief(shift, story.prospect, std::nullopt);
    case BeatAction::SoundAlarm:
      return call_relief(shift, story.prospect, alarm_care(shift.stage, story.prospect.room));
    case BeatAction::Page:
    case BeatAction::Spill:
    case BeatAction::EmptyDispenser:
      return shift.staff[story.prospect.worker].walker().has_value();
    default:
      return story.prospect.visit && change_visit(shift, attention, beat, story, random);
  }
}

}  // namespace wardsim
