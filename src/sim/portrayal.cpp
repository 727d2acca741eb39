#include "sim/portrayal.h"

namespace wardsim {
namespace {

/// In the bed's model space.
constexpr Vec3 kPillowedHead{0, 1.2f, 0.45f};

class Portrait {
 public:
  Portrait(const Shift& shift, const Roster& roster)
      : shift_(&shift), ward_(&shift.stage.ward), roster_(&roster) {
    snapshot_.time_s = shift.now_s();
    for (const ZoneId zone : ward_->zones.ids())
      add_figure(agent_of(zone),
                 {.placement = ward_->fixtures[ward_->zones[zone].bed].placement, .posture = Posture::Lying});
  }

  void add_worker(AgentId id, const StaffMember& member) {
    const WalkerId walker = *member.walker();
    Figure& worker =
        add_figure(id, {shift_->crowd.placement(walker), glm::length(shift_->crowd.velocity(walker))});
    worker.gloves = member.wears_gloves();
    worker.gown = member.wears_gown();
    Figure* patient = member.patient() ? &snapshot_.figures[agent_of(*member.patient()).index()] : nullptr;
    add_action(member, worker, patient);
    if (patient) {
      if (!patient->motion.look_at || patient->motion.action) patient->motion.look_at = head_of(worker);
      if (worker.motion.speed_mps < 0.3f || !member.utterances().empty())
        worker.motion.look_at = head_of(*patient);
    }
    for (const Utterance& utterance : member.utterances())
      if (Figure* speaker = utterance.speaker == Speaker::Worker ? &worker : patient)
        add_speech(*speaker, utterance);
  }

  Snapshot finish() { return std::move(snapshot_); }

 private:
  Figure& add_figure(AgentId id, const MotionInput& motion) {
    return snapshot_.figures.emplace_back(Figure{id, (*roster_)[id].role, (*roster_)[id].look, motion});
  }

  const Physique& physique_of(const Figure& figure) const {
    return shift_->stage.cast.looks[figure.look].physique;
  }

  Vec3 head_of(const Figure& figure) const {
    const Placement& placement = figure.motion.placement;
    return figure.motion.posture == Posture::Lying
               ? placement.model_to_world(kPillowedHead)
               : to_world(placement.position, physique_of(figure).height_m - 0.12f);
  }

  void add_action(const StaffMember& member, Figure& worker, Figure* patient) {
    const Performance::Playing* playing = member.performance().playing(shift_->now);
    if (!playing) return;
    Action action{playing->clip, static_cast<float>(to_seconds(shift_->now - playing->span.start)),
                  playing->span.duration_s(), worker.motion.placement};
    const std::optional<SpotId> spot = member.performance_spot();
    if (const std::optional<FixtureId> fixture = spot ? ward_->spots[*spot].fixture : std::nullopt) {
      action.fixture = ward_->fixtures[*fixture].placement;
      action.fixture_kind = ward_->fixtures[*fixture].kind;
    }
    if (patient) action.partner = physique_of(*patient);
    worker.motion.action = action;

    // Care comes before a second worker's talk.
    const Clip& clip = shift_->stage.clips[playing->clip];
    if (patient && clip.twin && (!patient->motion.action || !clip.loops)) {
      const Fixture& bed = ward_->fixtures[ward_->zones[ZoneId(patient->id.index())].bed];
      patient->motion.action =
          Action{*clip.twin, action.time_s, action.duration_s, bed.placement, bed.kind, physique_of(worker)};
    }
    const Vec3 hands = worker.motion.placement.model_to_world({0, 1.1f, 0.35f});
    for (const auto& [span, name] : member.performance().sounds)
      if (span.holds(shift_->now))
        snapshot_.cues.push_back(
            {worker.id, std::string(name), hands, to_seconds(span.start), span.duration_s()});
  }

  void add_speech(Figure& speaker, const Utterance& utterance) {
    if (std::exchange(speaker.motion.speaking, true)) return;
    snapshot_.speech.push_back({speaker.id, speaker.role, speaker.look, std::string(utterance.text),
                                head_of(speaker), to_seconds(utterance.span.start),
                                utterance.span.duration_s()});
  }

  const Shift* shift_;
  const Ward* ward_;
  const Roster* roster_;
  Snapshot snapshot_;
};

}  // namespace

Snapshot portray(const Shift& shift, const Roster& roster, const Table<WorkerId, StaffMember>& staff) {
  Portrait portrait(shift, roster);
  for (const WorkerId worker : staff.ids())
    if (staff[worker].walker()) portrait.add_worker(agent_of(shift.stage, worker), staff[worker]);
  return portrait.finish();
}

}  // namespace wardsim
