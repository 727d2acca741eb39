#include "sim/visitors/guest_figures.h"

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
  const Vec2 hand =
      to_plan(hands_at(stage_->clips, depiction_.physique_of(patient), upright)[index_of(Side::Right)]);
  const Vec2 held = hand + left_of(direction_of(upright.placement.heading_rad)) * 0.02f;
  const float grip = glm::smoothstep(0.f, 1.f, stroller.grip(now_));
  const Vec2 parked = grip < 1 ? pole_by(stage_->ward, stroller.zone()).value_or(held) : held;
  if (grip > 0)
    snapshot_->items.push_back(
        {ItemKind::DripStand, {glm::mix(parked, held, grip), upright.placement.heading_rad}});
}

void GuestPortrait::add_talk(const Guest& guest) {
  if (!guest.gesture()) return;
  const Gesture& gesture = *guest.gesture();
  Figure& self = *depiction_.figure_of(guest.agent());
  depiction_.add_sounds(self, gesture.performance);

  Figure* partner = gesture.partner ? depiction_.figure_of(*gesture.partner) : nullptr;
  if (!partner) return;
  self.motion.look_at = depiction_.head_of(*partner);
  partner->motion.look_at = depiction_.head_of(self);
  for (const Utterance& utterance : gesture.performance.utterances)
    if (utterance.span.holds(now_))
      depiction_.add_speech(utterance.speaker == Speaker::Worker ? self : *partner, utterance);
  if (self.motion.action && partner->motion.posture == Posture::Lying && !partner->motion.action)
    depiction_.add_twin(self, *partner);
}

MotionInput GuestPortrait::motion_of(const Guest& guest) const {
  const WalkerId walker = *guest.walker();
  MotionInput motion{.placement = crowd_->placement(walker),
                     .speed_mps = glm::length(crowd_->velocity(walker)),
                     .posture = guest.is_seated() ? Posture::Sitting : Posture::Standing,
                     .look_at = guest.gaze()};
  if (const std::optional<Gesture>& gesture = guest.gesture())
    motion.action = depiction_.action_of(gesture->performance, motion.placement, gesture->fixture);
  return motion;
}

}  // namespace wardsim::visiting
