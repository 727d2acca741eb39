#include "model/motion/performance.h"

#include <algorithm>
#include <cmath>

#include "model/motion/choreography.h"
#include "model/motion/postures.h"
#include "model/motion/stage.h"

namespace wardsim::motion {
namespace {

constexpr Vec3 kMiddleOfHead{0, 1.62f, 0};

/// The two keys round an instant. Before the first, `from` is null.
template <class Key>
struct KeyPair {
  const Key* from = nullptr;
  const Key* to = nullptr;
  float share = 1;
};

/// `keys` must not be empty. A clip that does not loop holds its last key.
template <class Key>
KeyPair<Key> keys_round(const std::vector<Key>& keys, float at_s, const Clip& clip) {
  const auto next = std::ranges::upper_bound(keys, at_s, {}, &Key::at_s);
  const Key& first = keys.front();
  const Key& last = keys.back();
  if (next != keys.begin() && next != keys.end())
    return {&*(next - 1), &*next, ease((next - 1)->at_s, next->at_s, at_s)};
  if (clip.loops) {
    const float since_last_s = at_s - last.at_s + (next == keys.begin() ? clip.duration_s : 0);
    return {&last, &first, ease(0, clip.duration_s - last.at_s + first.at_s + 1e-4f, since_last_s)};
  }
  if (next == keys.end()) return {&last, &last, 1};
  return {nullptr, &first, ease(0, first.at_s, at_s)};
}

ArmGoal moved_by(const Frame& frame, ArmGoal goal) {
  goal.hand = frame * goal.hand;
  return goal;
}

ArmGoal arcing(const ArmGoal& from, const ArmGoal& to, float share, Vec3 arc, Side side) {
  ArmGoal goal = blend(from, to, share, side);
  goal.hand.position += arc * (4 * share * (1 - share));
  return goal;
}

/// Bowing outwards parts the hands first, and takes them round the hips.
ArmGoal letting_go(const ArmGoal& held, const ArmGoal& goal, float share, Side side) {
  const float far = ease(0.05f, 0.3f, glm::distance(held.hand.position, goal.hand.position));
  return arcing(held, goal, share, sided(Vec3(0.05f, 0.02f, 0.02f), side) * far, side);
}

/// An arm that has nothing to do: on a leaning body it partly hangs, and partly stays by the hip.
ArmGoal resting_arm(const Rig& rig, const MotionInput& input, const BodyPlan& posture, const Frame& chest,
                    Side side) {
  if (input.posture == Posture::Lying) return posture.arms[index_of(side)];
  const Frame lean = chest * posture.chest().inverse();
  const Vec3 shoulder = posture.chest() * sided(rig.bind().shoulder, side);
  ArmGoal goal = posture.arms[index_of(side)];
  goal.hand.position =
      glm::mix(goal.hand.position + lean * shoulder - shoulder, lean * goal.hand.position, 0.55f);
  return goal;
}

std::optional<PatientShape> patient_in(const ClipLibrary& library, const Action& action) {
  const Clip& clip = library[action.clip];
  if (!clip.choreography->needs_patient) return std::nullopt;
  MotionInput input{.posture = Posture::Lying};
  if (clip.twin) input.action = Action{*clip.twin, action.time_s, action.duration_s};
  const Rig rig(action.partner);
  const BodyPlan plan = perform(library, rig, input, still_posture(library, rig, input)).plan;
  const auto arm = [&](Side side) { return rig.arm(plan.chest(), plan.arms[index_of(side)], side); };
  return PatientShape{action.partner,
                      {arm(Side::Left), arm(Side::Right)},
                      fingertips_of(plan.arms[index_of(Side::Right)].shape),
                      plan.chest(),
                      plan.skull() * (kEyeCentre * Vec3(0, 1, 1))};
}

float amount_at(const PropCue& cue, float at_s) {
  const auto next = std::ranges::upper_bound(cue.amounts, at_s, {}, [](Vec2 point) { return point.x; });
  if (next == cue.amounts.begin()) return next->y;
  const Vec2 before = *(next - 1);
  return next == cue.amounts.end() ? before.y : std::lerp(before.y, next->y, ease(before.x, next->x, at_s));
}

float grown(const PropCue& cue, float at_s) {
  return (cue.grows_s.x > 0 ? ease(0, cue.grows_s.x, at_s - cue.from_s) : 1) *
         (cue.grows_s.y > 0 ? ease(0, cue.grows_s.y, cue.to_s - at_s) : 1);
}

/// One clip at one instant.
class Player {
 public:
  Player(const ClipLibrary& library, const Rig& rig, const MotionInput& input, const BodyPlan& posture)
      : rig_(rig),
        input_(input),
        posture_(posture),
        clip_(library[input.action->clip]),
        keys_(*clip_.choreography),
        stage_(keys_, input, rig.physique().scale(), patient_in(library, *input.action)),
        time_s_(input.action->time_s),
        at_s_(clip_.instant(time_s_, input.action->duration_s)),
        chest_(posture.chest()) {
    if (!clip_.loops) return;
    const float ease_s = std::max(clip_.when(kLoopEaseS, input.action->duration_s), 1e-3f);
    eased_in_ = ease(0, ease_s, time_s_);
    eased_out_ = ease(0, ease_s, input.action->duration_s - time_s_);
  }

  bool moves(Side side) const { return !keys_.hands[index_of(side)].empty(); }
  void set_chest(const Frame& chest) { chest_ = chest; }

  BodyKey body() const {
    if (keys_.body.empty()) return {};
    const auto pair = keys_round(keys_.body, at_s_, clip_);
    const auto value = [&](float BodyKey::* field) {
      return std::lerp(pair.from ? pair.from->*field : 0.f, pair.to->*field, pair.share) * eased_in_ *
             eased_out_;
    };
    return {at_s_,
            value(&BodyKey::bend_rad),
            value(&BodyKey::twist_rad),
            value(&BodyKey::smile),
            value(&BodyKey::brow),
            value(&BodyKey::crouch)};
  }

  /// The body starts to lean as the hand sets out, so this is where the hand is bound for.
  Reach reach(Side side) const {
    if (!moves(side)) return {};
    const auto pair = hand_keys(side);
    const float from = pair.from ? outsideness(*pair.from, side) * (1 - pair.share) : 0;
    const float to = outsideness(*pair.to, side) * pair.share;
    if (from + to <= 0) return {};
    const auto wrist = [&](const HandKey* key, float weight) {
      return weight > 0 ? goal(*key, side).hand.position * weight : Vec3(0);
    };
    return {(wrist(pair.from, from) + wrist(pair.to, to)) / (from + to),
            (from + to) * eased_in_ * eased_out_};
  }

  /// `entry` is where the arm comes in from.
  ArmGoal arm(Side side, const ArmGoal& entry) const {
    const std::vector<HandKey>& keys = keys_.hands[index_of(side)];
    const auto pair = hand_keys(side);
    const bool wraps = pair.from != nullptr && pair.to == &keys.front();
    const ArmGoal keyed = arcing(pair.from ? goal(*pair.from, side) : entry, goal(*pair.to, side), pair.share,
                                 wraps ? Vec3(0) : arc_to(*pair.to, side), side);
    const ArmGoal entered = arcing(entry, keyed, eased_in_, keys.front().arc, side);
    if (eased_out_ >= 1) return entered;
    return arcing(resting_arm(rig_, input_, posture_, chest_, side), entered, eased_out_, keys.front().arc,
                  side);
  }

  std::optional<Vec3> gaze(const BodyPlan& plan) const {
    const auto next = std::ranges::upper_bound(keys_.looks, at_s_, {}, &LookKey::at_s);
    if (next == keys_.looks.begin()) return std::nullopt;
    const Place& place = (next - 1)->on;
    if (place.kind == Place::Kind::Rest) return std::nullopt;
    if (place.outside()) return stage_.locate(place).frame.position;
    const auto palm = [&](Side side) { return plan.arms[index_of(side)].hand * kPalmCentre; };
    if (place.kind == Place::Kind::Both) return (palm(Side::Left) + palm(Side::Right)) * 0.5f;
    return palm(place.kind == Place::Kind::LeftHand ? Side::Left : Side::Right);
  }

  Holdings holdings(const BodyPlan& plan) const {
    Holdings holdings{plan.skull()};
    for (const PropCue& cue : keys_.props) {
      if (at_s_ < cue.from_s || at_s_ > cue.to_s) continue;
      const auto pair = keys_round(cue.keys, at_s_, clip_);
      Holding holding{cue.kind, mount(*pair.to, plan), amount_at(cue, at_s_)};
      if (pair.from && pair.from != pair.to)
        holding.mount = blend(mount(*pair.from, plan), holding.mount, pair.share);
      holding.mount.size *= grown(cue, at_s_) * ease(0, 0.5f, eased_in_ * eased_out_);
      if (cue.far_end) holding.far_end = mount(*cue.far_end, plan);
      holding.sag_m = cue.sag_m;
      holdings.held.push_back(holding);
    }
    return holdings;
  }

  std::optional<bool> gloved(Side side) const {
    if (!keys_.gloves) return std::nullopt;
    return (at_s_ >= keys_.gloves->at_s[index_of(side)]) == keys_.gloves->put_on;
  }

 private:
  /// After a stretch that stopped early, the hand goes on from the last key that it played.
  KeyPair<HandKey> hand_keys(Side side) const {
    constexpr float kRoundingS = 1e-3f;
    const std::vector<HandKey>& keys = keys_.hands[index_of(side)];
    KeyPair<HandKey> pair = keys_round(keys, at_s_, clip_);
    if (clip_.stops_s.empty() || !pair.from || pair.from->at_s > clip_.stretch_to_s + kRoundingS) return pair;
    const float stop_s = clip_.stop_s(input_.action->duration_s) + kRoundingS;
    while (pair.from != &keys.front() && pair.from->at_s > stop_s) --pair.from;
    return pair;
  }

  const HandKey& followed(const HandKey& key, Side side) const {
    return keys_.hands[index_of(opposite(side))][key.other_key];
  }

  /// Hands that work together keep their ways round each other, however `both` is turned.
  Vec3 arc_to(const HandKey& key, Side side) const {
    const Place& on = key.on.kind == Place::hand(opposite(side)) ? followed(key, side).on : key.on;
    return on.kind == Place::Kind::Both ? locate(on).frame.rotation * key.arc : key.arc;
  }

  /// 1 for a key that stays where it is when the body leans, and 0 for one that goes with it.
  float outsideness(const HandKey& key, Side side) const {
    if (key.on.kind == Place::hand(opposite(side))) return outsideness(followed(key, side), opposite(side));
    if (key.on.kind == Place::Kind::Floor) return 1;
    if (key.on.kind != Place::Kind::Both) return key.on.outside() ? 1 : 0;
    const auto pair = keys_round(keys_.both, at_s_, clip_);
    return std::lerp((pair.from ? pair.from : pair.to)->on.outside() ? 1.f : 0.f,
                     pair.to->on.outside() ? 1.f : 0.f, pair.share);
  }

  Spot locate(const Place& place) const {
    if (place.outside()) return stage_.locate(place);
    if (place.kind == Place::Kind::Floor) return {{}, 1 / rig_.physique().scale()};
    // A heavier body holds its hands further out.
    if (place.kind == Place::Kind::Body) return {chest_ * Frame{{0, 0, 0.055f * rig_.physique().heavy}}};
    const auto pair = keys_round(keys_.both, at_s_, clip_);
    const auto frame = [&](const BothKey& key) {
      const Frame point = locate(key.on) * Frame{key.offset};
      // Forearms slope down to something low, and the hands follow their line.
      const float dip_rad = key.on.outside() ? std::clamp(2.7f * (1.23f - point.position.y), 0.f, 0.9f) : 0;
      return Frame{point.position, point.rotation * about_x(dip_rad)};
    };
    return {blend(frame(pair.from ? *pair.from : *pair.to), frame(*pair.to), pair.share)};
  }

  /// A prop goes where the hands have got to, which may be short of their goals.
  Spot locate_for_prop(const Place& place, const BodyPlan& plan) const {
    const auto hand = [&](Side side) { return rig_.arm(chest_, plan.arms[index_of(side)], side).hand; };
    switch (place.kind) {
      case Place::Kind::Head:
        return {plan.skull() * Frame{kMiddleOfHead}, 1, rig_.physique().scale()};
      case Place::Kind::Both:
        return {{(hand(Side::Left) * kPalmCentre + hand(Side::Right) * kPalmCentre) * 0.5f}};
      case Place::Kind::LeftHand:
        return {hand(Side::Left)};
      case Place::Kind::RightHand:
        return {hand(Side::Right)};
      default:
        return locate(place);
    }
  }

  Mount mount(const PropKey& key, const BodyPlan& plan) const {
    const Spot spot = locate_for_prop(key.on, plan);
    Frame frame = spot * key.frame;
    if (key.level) frame.rotation = key.frame.rotation;
    return {frame * Frame{-key.with * spot.size / rig_.physique().scale()}, spot.size,
            key.on.kind == Place::Kind::Head ? 1.f : 0.f};
  }

  ArmGoal goal(const HandKey& key, Side side) const {
    if (key.on.kind == Place::Kind::Rest) return resting_arm(rig_, input_, posture_, chest_, side);
    const Spot spot = key.on.kind == Place::hand(opposite(side))
                          ? Spot{goal(followed(key, side), opposite(side)).hand}
                          : locate(key.on);
    const Stroke& stroke = key.stroke;
    const float beat_rad = 2 * kPi * glm::fract(stroke.per_s * time_s_);
    const float beat = std::sin(beat_rad);
    const Frame stroked{key.frame.position + stroke.along * beat + stroke.across * std::cos(beat_rad),
                        key.frame.rotation * about_x(stroke.rock_rad * beat)};
    ArmGoal arm{spot * stroked * Frame{-key.with}, key.shape, key.elbow_out};
    // Each finger lifts at its own rate, so that no pattern shows.
    for (int digit = 1; stroke.tap_deg > 0 && digit < kDigitCount; ++digit) {
      const float rate = stroke.per_s * (0.7f + 0.17f * digit + 0.05f * sign_of(side));
      arm.shape.curl_deg[digit].x -=
          stroke.tap_deg * ease(-0.8f, 0.6f, std::sin(2 * kPi * rate * time_s_ + digit));
    }
    return arm;
  }

  const Rig& rig_;
  const MotionInput& input_;
  const BodyPlan& posture_;
  const Clip& clip_;
  const Choreography& keys_;
  Stage stage_;
  float time_s_;  ///< Of the playing.
  float at_s_;    ///< Of the clip.
  Frame chest_;
  float eased_in_ = 1;
  float eased_out_ = 1;
};

const Recording* recording_in(const ClipLibrary& library, const MotionInput& input) {
  if (!input.action) return nullptr;
  const std::optional<Recording>& recording = library[input.action->clip].choreography->recording;
  return recording ? &*recording : nullptr;
}

/// Nothing unless a recording is playing, or has just been cut short.
std::optional<BodyPlan> recorded_posture(const ClipLibrary& library, const Rig& rig, const MotionInput& input,
                                         const BodyPlan& stance, const Handover& handover) {
  std::optional<BodyPlan> plan;
  if (const Recording* recording = recording_in(library, input)) {
    const Action& action = *input.action;
    const Clip& clip = library[action.clip];
    const float at_s = clip.instant(action.time_s, action.duration_s);
    const BodyPlan pose = played_back(rig, input, stance, *recording, at_s);
    const float leaving =
        std::max((at_s - recording->end_s()) / std::max(clip.duration_s - recording->end_s(), 1e-3f),
                 clip.loops ? 1 - (action.duration_s - action.time_s) / kLoopEaseS : 0);
    const float entering = at_s < recording->start_s ? at_s / recording->start_s : 1;
    plan = stepped(rig, stepped(rig, stance, pose, entering), stance, leaving);
  }
  if (!handover.recorded || handover.age_s >= kHandoverS) return plan;
  return stepped(rig, *handover.recorded, plan.value_or(stance), handover.age_s / kHandoverS);
}

}  // namespace

Performance perform(const ClipLibrary& library, const Rig& rig, const MotionInput& input,
                    const BodyPlan& stance, const Handover& handover) {
  const std::optional<BodyPlan> recorded = recorded_posture(library, rig, input, stance, handover);
  const Recording* recording = recording_in(library, input);
  const BodyPlan& posture = recorded ? *recorded : stance;
  std::optional<Player> player;
  if (input.action) player.emplace(library, rig, input, posture);
  const BodyKey body = player ? player->body() : BodyKey{};
  const float let_go = ease(0, kHandoverS, handover.age_s);

  const float crouch = std::lerp(handover.crouch, body.crouch, let_go);
  const BodyPlan lowered = crouched(posture, crouch);
  Lean lean(body.bend_rad, body.twist_rad, 0, 0);
  if (player && input.posture == Posture::Standing)
    lean = lean_to_reach(rig, lowered, lean, {player->reach(Side::Left), player->reach(Side::Right)});
  lean = glm::mix(handover.lean, lean, let_go);
  Performance result{.plan = leaned(lowered, lean),
                     .recorded = recorded,
                     .turns_head = recording != nullptr && recording->parts.neck,
                     .lean = lean,
                     .crouch = crouch,
                     .smile = body.smile,
                     .brow = body.brow};
  const Frame chest = result.plan.chest();
  if (player) player->set_chest(chest);

  for (const Side side : kSides) {
    const std::optional<ArmGoal>& held = handover.arms[index_of(side)];
    const bool keyed = player && player->moves(side);
    const bool leads_in = held && keyed && !handover.joined_late;
    ArmGoal goal = leads_in ? moved_by(chest, *held) : resting_arm(rig, input, posture, chest, side);
    if (keyed) goal = player->arm(side, goal);
    if (held && !leads_in) goal = letting_go(moved_by(chest, *held), goal, let_go, side);
    result.plan.arms[index_of(side)] = goal;
    result.busy[index_of(side)] = keyed || (held && let_go < 1);
  }
  if (!player) return result;
  result.gaze = player->gaze(result.plan);
  result.holdings = player->holdings(result.plan);
  result.gloved = {player->gloved(Side::Left), player->gloved(Side::Right)};
  return result;
}

BodyPlan still_posture(const ClipLibrary& library, const Rig& rig, const MotionInput& input) {
  return input.posture == Posture::Lying ? lying_plan(rig, library.hips_in_bed, {})
                                         : standing_plan(rig, *library.gait, standing_footing(), {});
}

}  // namespace wardsim::motion
