#include "sim/visitors/guest_figures.h"

#include <algorithm>
#include <utility>

#include "model/motion/animator.h"
#include "model/ward/item_places.h"

namespace wardsim::visiting {
namespace {

/// The pole by the bed, which the drip stand seems to be until it is wheeled away.
std::optional<Vec2> pole_by(const Ward& ward, ZoneId zone) {
  for (const Fixture& fixture : ward.fixtures)
    if (fixture.zone == zone && ward.kinds[fixture.kind].name == "iv-pole") return fixture.placement.position;
  return std::nullopt;
}

}  // namespace

void GuestPortrait::add_visitor(const Guest& guest, LookId look) {
  snapshot_->figures.push_back({guest.agent(), Role::Visitor, look, motion_of(guest)});
}

void GuestPortrait::add_stroller(const Stroller& stroller) {
  Figure& patient = snapshot_->figures[stroller.body().agent().index()];
  MotionInput upright = motion_of(stroller.body());
  if (stroller.is_on_feet()) patient.motion = upright;

  const WardItem rail = rails_of(stage_->ward.fixtures[stage_->ward.zones[stroller.zone()].bed])[1];
  for (WardItem& item : snapshot_->items)
    if (item.kind == rail.kind && item.placement.position == rail.placement.position)
      item.kind = ItemKind::LoweredRail;

  // The stand goes where the clip holds the hand.
  const Action holding{*stage_->clips.find("drip-stand"), 5, 10, upright.placement};
  upright.action = holding;
  const Vec2 hand = to_plan(hands_at(stage_->clips, physique_of(patient), upright)[index_of(Side::Right)]);
  const Vec2 held = hand + left_of(direction_of(upright.placement.heading_rad)) * 0.02f;
  const float grip = glm::smoothstep(0.f, 1.f, stroller.grip(now_));
  const Vec2 parked = grip < 1 ? pole_by(stage_->ward, stroller.zone()).value_or(held) : held;
  if (grip > 0)
    snapshot_->items.push_back(
        {ItemKind::DripStand, {glm::mix(parked, held, grip), upright.placement.heading_rad}});
}

void GuestPortrait::add_talk(const Guest& guest) {
  if (!guest.gesture()) return;
  const Performance& performance = guest.gesture()->performance;
  Figure& self = *figure_of(guest.agent());
  const Vec3 hands = self.motion.placement.model_to_world({0, 1.1f, 0.35f});
  for (const auto& [span, name] : performance.sounds)
    if (span.holds(now_))
      snapshot_->cues.push_back(
          {self.id, std::string(name), hands, to_seconds(span.start), span.duration_s()});

  Figure* partner = figure_of(guest.gesture()->partner);
  if (!partner) return;
  self.motion.look_at = head_of(*partner);
  partner->motion.look_at = head_of(self);
  for (const Utterance& utterance : performance.utterances)
    if (utterance.span.holds(now_))
      add_speech(utterance.speaker == Speaker::Worker ? self : *partner, utterance);

  const std::optional<Action>& action = self.motion.action;
  if (!action || partner->motion.posture != Posture::Lying || partner->motion.action) return;
  const Fixture& bed = stage_->ward.fixtures[stage_->ward.zones[ZoneId(partner->id.index())].bed];
  if (const std::optional<ClipId> twin = stage_->clips[action->clip].twin)
    partner->motion.action =
        Action{*twin, action->time_s, action->duration_s, bed.placement, bed.kind, physique_of(self)};
}

MotionInput GuestPortrait::motion_of(const Guest& guest) const {
  const WalkerId walker = *guest.walker();
  MotionInput motion{.placement = crowd_->placement(walker),
                     .speed_mps = glm::length(crowd_->velocity(walker)),
                     .posture = guest.is_seated() ? Posture::Sitting : Posture::Standing,
                     .look_at = guest.gaze()};
  const Performance::Playing* playing =
      guest.gesture() ? guest.gesture()->performance.playing(now_) : nullptr;
  if (!playing) return motion;
  Action& action =
      motion.action.emplace(Action{playing->clip, static_cast<float>(to_seconds(now_ - playing->span.start)),
                                   playing->span.duration_s(), motion.placement});
  if (const std::optional<FixtureId> id = guest.gesture()->fixture) {
    action.fixture = stage_->ward.fixtures[*id].placement;
    action.fixture_kind = stage_->ward.fixtures[*id].kind;
  }
  return motion;
}

Figure* GuestPortrait::figure_of(std::optional<AgentId> agent) const {
  if (!agent) return nullptr;
  const auto found = std::ranges::find(snapshot_->figures, *agent, &Figure::id);
  return found == snapshot_->figures.end() ? nullptr : &*found;
}

void GuestPortrait::add_speech(Figure& speaker, const Utterance& utterance) {
  if (std::exchange(speaker.motion.speaking, true)) return;
  snapshot_->speech.push_back({speaker.id, speaker.role, speaker.look, std::string(utterance.text),
                               head_of(speaker), to_seconds(utterance.span.start),
                               utterance.span.duration_s()});
}

}  // namespace wardsim::visiting
