#include "sim/portrayal.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "model/ward/item_places.h"

namespace wardsim {
namespace {

constexpr float kLongestAfterwardsS = 60;

class Portrait {
 public:
  Portrait(const Shift& shift, const Roster& roster)
      : shift_(&shift), ward_(&shift.stage.ward), roster_(&roster) {
    snapshot_.time_s = shift.now_s();
    for (const ZoneId zone : ward_->zones.ids())
      add_figure(agent_of(zone),
                 {.placement = ward_->fixtures[ward_->zones[zone].bed].placement, .posture = Posture::Lying});
  }

  void add_fittings() {
    for (const Zone& zone : ward_->zones) {
      const Fixture& bed = ward_->fixtures[zone.bed];
      std::ranges::copy(rails_of(bed), std::back_inserter(snapshot_.items));
      snapshot_.items.push_back(call_bell_of(bed));
    }
    for (const RoomId room : shift_->rota.isolation_rooms())
      snapshot_.items.push_back(isolation_sign_of(*ward_, room));
  }

  /// What care has left a patient doing, such as eating, until their zone is next touched.
  void add_afterwards() {
    const Journal& journal = shift_->journal;
    const Stage& stage = shift_->stage;
    std::set<ZoneId> touched;
    for (std::size_t i = journal.touches.size(); i-- > 0;) {
      const auto since_s = static_cast<float>(shift_->now_s() - journal.touches[i].time_s);
      if (since_s > kLongestAfterwardsS) break;
      const TouchScene& scene = journal.scenes[i];
      if (!scene.zone || !scene.activity || !touched.insert(*scene.zone).second) continue;
      const std::optional<ClipId> clip =
          stage.clips.find(stage.activities[*scene.activity].name + "-afterwards");
      if (!clip || !stage.clips[*clip].lying || since_s >= stage.clips[*clip].duration_s ||
          shift_->is_up(*scene.zone))
        continue;
      const Fixture& bed = ward_->fixtures[ward_->zones[*scene.zone].bed];
      snapshot_.figures[agent_of(*scene.zone).index()].motion.action =
          Action{*clip, since_s, stage.clips[*clip].duration_s, bed.placement, bed.kind};
    }
  }

  void add_worker(AgentId id, const StaffMember& member) {
    const WalkerId walker = *member.walker();
    Figure& worker =
        add_figure(id, {member.placement(shift_->crowd), glm::length(shift_->crowd.velocity(walker))});
    if (member.cart()) snapshot_.items.push_back(member.cart()->item(shift_->crowd, walker));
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

  Vec3 head_of(const Figure& figure) const { return head_position(figure.motion, physique_of(figure)); }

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

Snapshot portray(const Shift& shift, const Roster& roster) {
  Portrait portrait(shift, roster);
  portrait.add_fittings();
  portrait.add_afterwards();
  for (const WorkerId worker : shift.staff.ids())
    if (shift.staff[worker].walker()) portrait.add_worker(agent_of(shift.stage, worker), shift.staff[worker]);
  return portrait.finish();
}

}  // namespace wardsim
