#include "view/debrief/reel.h"

#include <algorithm>
#include <cmath>

#include "view/render/framing.h"
#include "view/render/interpolation.h"

namespace wardsim {
namespace {

constexpr double kLongestLeadS = 90;
constexpr double kLongestWaitS = 30;
constexpr double kAfterwardsS = 5;

}  // namespace

Reel::Reel(const Recording& recording, const Playback& playback, const Stage& stage, const ReplayCue& cue)
    : recording_(&recording), playback_(&playback), stage_(&stage) {
  if (!cue.thing) person_ = recording.find_person(cue.agent);
  choose_stretch(cue);
  if (person_) keep_to_presence(cue.time_s);
  opening_s_ = std::clamp(opening_s_, from_s_, to_s_);
  if (cue.thing) still_ = thing_view(stage.ward, snapshot(cue.time_s), *cue.thing, {1280, 720});
  if (!person_) return;
  place_cameras(cue.time_s);
  for (std::size_t i = 0; i < recording.touches.size(); ++i)
    if (const Touch& touch = recording.touches[i];
        touch.agent == recording.people[*person_].name && touch.time_s >= from_s_ && touch.time_s <= to_s_)
      touches_.push_back(i);
}

/// Moments fall due between two touches, so both are shown, and any rub.
void Reel::choose_stretch(const ReplayCue& cue) {
  // An entry that matches nothing may be about anything in the half minute before it.
  double first_s = cue.time_s - (cue.entry_s && cue.moments.empty() ? kLongestWaitS : 8);
  if (cue.cause_s) first_s = std::min(first_s, *cue.cause_s - 6);
  double last_contact_s = cue.time_s;
  for (const Touch& touch : recording_->touches)
    if (touch.time_s < cue.time_s && is_contact(touch.kind) && touch.agent == cue.agent)
      last_contact_s = touch.time_s;
  const auto held = [&](double time_s) {
    return std::clamp(time_s, recording_->start_s(), recording_->end_s());
  };
  from_s_ = held(std::max(std::min(first_s, last_contact_s - 3), cue.time_s - kLongestLeadS));
  const double last_s = std::clamp(cue.cause_s.value_or(cue.time_s), cue.time_s, cue.time_s + kLongestLeadS);
  to_s_ = held(held(last_s) + kAfterwardsS);
  opening_s_ =
      cue.time_s - from_s_ <= kLongestWaitS ? from_s_ : std::max(first_s, cue.time_s - kLongestWaitS);
}

/// People leave the ward, so it keeps to their last stay in the stretch.
void Reel::keep_to_presence(double time_s) {
  const replay::Track& track = recording_->people[*person_].track;
  const auto present = [&](replay::Frame frame) { return track.is(replay::Field::Present, frame); };
  const replay::Frame earliest = recording_->frame_at(from_s_);
  const replay::Frame latest = recording_->frame_at(to_s_);
  replay::Frame last = std::clamp(recording_->frame_at(time_s), earliest, latest);
  while (last > earliest && !present(last)) --last;
  if (!present(last)) {
    person_.reset();
    return;
  }
  replay::Frame first = last;
  while (first > earliest && present(first - 1)) --first;
  while (last < latest && present(last + 1)) ++last;
  from_s_ = recording_->time_of(first);
  to_s_ = recording_->time_of(last);
}

void Reel::place_cameras(double key_s) {
  std::vector<Snapshot> seconds;
  for (int second = 0; from_s_ + second <= to_s_; ++second)
    seconds.push_back(playback_->snapshot(recording_->frame_at(std::min(from_s_ + second + 0.5, to_s_))));
  eyes_ = camera_places(*stage_, seconds, *person_, static_cast<std::size_t>(std::max(key_s - from_s_, 0.0)));
}

std::tuple<replay::Frame, replay::Frame, float> Reel::between(double time_s) const {
  const replay::Frame before = recording_->frame_at(time_s);
  const replay::Frame after = std::max(before, std::min(before + 1, recording_->frame_at(to_s_)));
  const double share = (time_s - recording_->time_of(before)) / to_seconds(Recording::kTicksPerFrame);
  return {before, after, static_cast<float>(std::clamp(share, 0.0, 1.0))};
}

Snapshot Reel::snapshot(double time_s) const {
  const auto [before, after, share] = between(time_s);
  return interpolate(playback_->snapshot(before), playback_->snapshot(after), share);
}

/// Just in front of the person, averaged over the time around so that the camera pans gently.
Vec3 Reel::steadied_target(double time_s) const {
  constexpr double kReachS = 0.8;
  const replay::Track& track = recording_->people[*person_].track;
  Vec2 sum{0};
  float weights = 0;
  for (replay::Frame frame = recording_->frame_at(std::max(time_s - kReachS, from_s_));
       frame <= recording_->frame_at(std::min(time_s + kReachS, to_s_)); ++frame) {
    const auto weight =
        static_cast<float>(std::max(kReachS - std::abs(recording_->time_of(frame) - time_s), 1e-4));
    sum += weight * track.placement(frame).apply(Vec2(0.25f, 0));
    weights += weight;
  }
  return to_world(sum / weights, 1.22f);
}

Viewpoint Reel::best_view(double time_s, PixelSize pixels) const {
  if (still_) return eye_view(still_->eye, still_->direction, pixels);
  if (!person_) return trainee_view(time_s, pixels);
  const auto second = static_cast<std::size_t>(std::max(time_s - from_s_, 0.0));
  return tracking_view(eyes_[std::min(second, eyes_.size() - 1)], steadied_target(time_s), pixels);
}

Viewpoint Reel::trainee_view(double time_s, PixelSize pixels) const {
  const auto [before, after, share] = between(time_s);
  const Gaze gaze = mix_gazes(playback_->gaze(before), playback_->gaze(after), share);
  return eye_view(gaze.eye, gaze.direction(), pixels);
}

}  // namespace wardsim
