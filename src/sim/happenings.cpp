#include "sim/happenings.h"

#include <algorithm>
#include <ranges>

#include "sim/roster.h"

namespace wardsim {
namespace {

constexpr double kSpillStaysS = 90;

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

void add_remark(const Shift& shift, std::string text, double start_s, Figure& worker, Snapshot& snapshot) {
  constexpr float kRemarkS = 2.2f;
  if (text.empty() || snapshot.time_s >= start_s + kRemarkS || std::exchange(worker.motion.speaking, true))
    return;
  snapshot.speech.push_back({worker.id, worker.role, worker.look, std::move(text),
                             head_position(worker.motion, shift.stage.cast.looks[worker.look].physique),
                             start_s, kRemarkS});
}

}  // namespace

void add_happenings(const Shift& shift, const Director& director, Snapshot& snapshot) {
  for (const Adjustment& happening : director.adjustments() | std::views::reverse) {
    if (happening.time_s < snapshot.time_s - kSpillStaysS) return;
    if (kind_of(happening.action) != BeatKind::Happening) continue;
    const auto found =
        std::ranges::find(snapshot.figures, agent_of(shift.stage, happening.worker), &Figure::id);
    Figure* worker = found == snapshot.figures.end() ? nullptr : &*found;
    add_sound(shift, happening, worker, snapshot);
    if (worker)
      add_remark(shift, director.playbook().wording(name_of(happening.action)).says, happening.time_s,
                 *worker, snapshot);
    if (happening.action == BeatAction::Spill)
      snapshot.items.push_back({ItemKind::Spill, shift.site.threshold(happening.room).inside});
  }
}

}  // namespace wardsim
