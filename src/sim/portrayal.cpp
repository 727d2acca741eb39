#include "sim/portrayal.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "model/ward/item_places.h"
#include "sim/care/depiction.h"

namespace wardsim {
namespace {

constexpr float kLongestAfterwardsS = 60;

class Portrait {
 public:
  Portrait(const Shift& shift, const Roster& roster)
      : shift_(&shift),
        ward_(&shift.stage.ward),
        roster_(&roster),
        depiction_(shift.stage, shift.now, snapshot_) {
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
      if (!patient->motion.look_at || patient->motion.action)
        patient->motion.look_at = depiction_.head_of(worker);
      if (worker.motion.speed_mps < 0.3f || !member.utterances().empty())
        worker.motion.look_at = depiction_.head_of(*patient);
    }
    for (const Utterance& utterance : member.utterances())
      if (Figure* speaker = utterance.speaker == Speaker::Worker ? &worker : patient)
        depiction_.add_speech(*speaker, utterance);
  }

  Snapshot finish() { return std::move(snapshot_); }

 private:
  Figure& add_figure(AgentId id, const MotionInput& motion) {
    return snapshot_.figures.emplace_back(Figure{id, (*roster_)[id].role, (*roster_)[id].look, motion});
  }

  void add_action(const StaffMember& member, Figure& worker, Figure* patient) const {
    const std::optional<SpotId> spot = member.performance_spot();
    std::optional<Action>& action = worker.motion.action;
    action = depiction_.action_of(member.performance(), worker.motion.placement,
                                  spot ? ward_->spots[*spot].fixture : std::nullopt);
    if (!action) return;
    depiction_.add_sounds(worker, member.performance());
    if (!patient) return;
    action->partner = depiction_.physique_of(*patient);
    // Care comes before a second worker's talk.
    if (!patient->motion.action || !shift_->stage.clips[action->clip].loops)
      depiction_.add_twin(worker, *patient);
  }

  const Shift* shift_;
  const Ward* ward_;
  const Roster* roster_;
  Snapshot snapshot_;
  Depiction depiction_;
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
