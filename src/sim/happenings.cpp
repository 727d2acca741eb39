#include "sim/happenings.h"

#include <ranges>

#include "sim/care/depiction.h"
#include "sim/roster.h"

namespace wardsim {
namespace {

constexpr double kSpillStaysS = 90;
constexpr float kRemarkS = 2.2f;

void add_sound(const Shift& shift, const Adjustment& happening, const Figure* worker, Snapshot& snapshot) {
  const Ward& ward = shift.stage.ward;
  const ZoneId patient = ward.rooms[happening.room].zones.front();
  Cue cue{agent_of(patient), "call-bell", to_world(shift.site.door_of(happening.room), 2.2f),
          happening.time_s, 2};
  if (happening.action == BeatAction::SoundAlarm) {
    cue.name = "alarm";
    cue.duration_s = 20;
  } else if (happening.action == BeatAction::Page && worker) {
    cue = {worker->id, "pager", to_world(worker->motion.placement.position, 1), happening.time_s, 1.5f};
  } else if (happening.action != BeatAction::RingBell && happening.action != BeatAction::CallNextDoor) {
    return;
  }
  if (snapshot.time_s < cue.start_s + cue.duration_s) snapshot.cues.push_back(std::move(cue));
}

}  // namespace

void add_happenings(const Shift& shift, const Director& director, Snapshot& snapshot) {
  const Depiction depiction(shift.stage, shift.now, snapshot);
  for (const Adjustment& happening : director.adjustments() | std::views::reverse) {
    if (happening.time_s < snapshot.time_s - kSpillStaysS) return;
    if (kind_of(happening.action) != BeatKind::Happening) continue;
    Figure* worker = depiction.figure_of(agent_of(shift.stage, happening.worker));
    add_sound(shift, happening, worker, snapshot);
    const std::string remark = director.playbook().wording(name_of(happening.action)).says;
    if (worker && !remark.empty() && snapshot.time_s < happening.time_s + kRemarkS)
      depiction.add_speech(*worker, remark, happening.time_s, kRemarkS);
    if (happening.action == BeatAction::Spill)
      snapshot.items.push_back({ItemKind::Spill, shift.site.threshold(happening.room).inside});
  }
}

}  // namespace wardsim
