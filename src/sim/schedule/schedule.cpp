#include "sim/schedule/schedule.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "model/sensorlog/timestamp.h"
#include "sim/schedule/diary.h"

namespace wardsim {
namespace {

Appointment logged_appointment(const Stage& stage, std::size_t index) {
  const Visit& visit = stage.log.visits[index];
  Appointment appointment{visit.worker, stage.room_of[visit.room], visit.enter_s, visit.exit_s, index};
  if (stage.scenario.script.empty()) return appointment;
  const ScriptedVisit& script = stage.scenario.script[index];
  for (const ScriptedTask& task : script.tasks) {
    const ActivityId activity = stage.activity(task.activity);
    appointment.orders.push_back(
        {activity, *stage.spot_for(activity, appointment.room, task.bed), task.cleans_before});
  }
  appointment.cleans_after = script.cleans_after;
  return appointment;
}

void choose_isolation_rooms(const Stage& stage, std::uint64_t seed, Diary& diary) {
  std::vector<RoomId> singles = diary.patient_rooms();
  std::erase_if(singles, [&](RoomId room) { return stage.ward.rooms[room].zones.size() > 1; });
  Random random(seed, "isolation");
  for (int i = 0; i < stage.scenario.isolation_rooms && !singles.empty(); ++i) {
    const auto chosen = singles.begin() + random.below(singles.size());
    diary.isolate(*chosen);
    singles.erase(chosen);
  }
}

void hire_relief(Diary& diary) {
  constexpr int kPool = 16;
  for (int i = 0; i < kPool; ++i)
    diary.hire("relief", true, {.role = i % 6 == 4 ? Role::Doctor : Role::Nurse, .is_relief = true});
}

}  // namespace

Schedule make_schedule(const Stage& stage, std::uint64_t seed, const Period& period) {
  if (stage.scenario.visiting.alone) return {};
  constexpr double kMarginS = 900;
  const double day_s =
      std::floor(std::max(period.start_s, stage.log.start_s()) / kSecondsPerDay) * kSecondsPerDay;
  const Period span{day_s - kMarginS, period.end_s};

  constexpr double kMostDaysAdded = 14;
  const bool adds = stage.scenario.life.busyness > 0 || !stage.scenario.life.presences.empty();
  if (adds && period.end_s - std::max(period.start_s, span.start_s) > kMostDaysAdded * kSecondsPerDay)
    throw Refusal(
        {stage.scenario.file.string(), 0,
         "this scenario adds people to the log, which it can do for up to 14 days at a time; give a "
         "shorter --duration, or use scenarios/classic.xml"});

  Diary diary(stage);
  choose_isolation_rooms(stage, seed, diary);
  for (std::size_t i = 0; i < stage.log.visits.size(); ++i)
    if (stage.log.visits[i].exit_s >= span.start_s && stage.log.visits[i].enter_s <= span.end_s + kMarginS)
      diary.add(logged_appointment(stage, i));
  add_presences(stage, seed, span, diary);
  add_busyness(stage, seed, span, diary);
  if (stage.scenario.life.nearby || !stage.scenario.direction.objectives.empty()) hire_relief(diary);
  return diary.finish();
}

}  // namespace wardsim
