#include "training/replay/playback.h"

#include <algorithm>
#include <span>

#include "base/names.h"

namespace wardsim {

using replay::Field;

Playback::Playback(const Recording& recording, const Stage& stage) : recording_(&recording) {
  for (const std::string& name : recording.names) {
    const std::optional<ClipId> clip = stage.clips.find(name);
    meanings_.push_back({clip, clip && stage.clips[*clip].lying, find_kind(stage.ward.kinds, name),
                         value_named<Posture>(kPostureNames, name),
                         value_named<ItemKind>(kItemKindNames, name)});
  }
  meanings_.emplace_back();
  for (const RecordedPerson& person : recording.people)
    looks_.add(replay::find_look(stage.cast, person.role, person.likeness));
}

Snapshot Playback::snapshot(replay::Frame frame) const {
  Snapshot shown{.time_s = recording_->time_of(frame)};
  for (const AgentId id : recording_->people.ids())
    if (recording_->people[id].track.is(Field::Present, frame)) shown.figures.push_back(figure(id, frame));
  for (const replay::Track& track : recording_->items)
    if (const std::optional<ItemKind> kind = meaning(track, Field::Kind, frame).item_kind;
        kind && track.is(Field::Present, frame))
      shown.items.push_back({*kind, track.placement(frame), track.at(Field::Height, frame)});
  for (const RecordedLine& line : recording_->lines) {
    const Tick said = to_ticks(shown.time_s - line.start_s);
    if (said < 0 || said >= to_ticks(line.duration_s)) continue;
    if (const Figure* speaker = shown.find(line.speaker))
      shown.speech.push_back({line.speaker, speaker->role, speaker->look, line.text,
                              to_world(speaker->motion.placement.position, kEyeHeightM), line.start_s,
                              line.duration_s});
  }
  return shown;
}

Gaze Playback::gaze(replay::Frame frame) const {
  const replay::Track& track = recording_->observer;
  const Placement placement = track.placement(frame);
  return {to_world(placement.position, track.at(Field::Height, frame)), placement.heading_rad,
          track.at(Field::Pitch, frame)};
}

/// The last meaning is none at all, for a number that names nothing.
const Playback::Meaning& Playback::meaning(const replay::Track& track, Field field,
                                           replay::Frame frame) const {
  return meanings_[std::min(static_cast<std::size_t>(track.at(field, frame)), meanings_.size() - 1)];
}

Figure Playback::figure(AgentId id, replay::Frame frame) const {
  const replay::Track& track = recording_->people[id].track;
  MotionInput motion{.placement = track.placement(frame),
                     .speed_mps = track.at(Field::Speed, frame),
                     .posture = meaning(track, Field::Kind, frame).posture.value_or(Posture::Standing),
                     .speaking = track.is(Field::Speaking, frame)};
  motion.action = action(track, frame, motion.posture);
  if (track.is(Field::Looking, frame))
    motion.look_at = to_world({track.at(Field::LookX, frame), track.at(Field::LookY, frame)},
                              track.at(Field::LookHeight, frame));
  return {.id = id,
          .role = recording_->people[id].role,
          .look = looks_[id],
          .motion = motion,
          .gloves = track.is(Field::Gloves, frame),
          .gown = track.is(Field::Gown, frame)};
}

std::optional<Action> Playback::action(const replay::Track& track, replay::Frame frame,
                                       Posture posture) const {
  const Meaning& played = meaning(track, Field::Clip, frame);
  if (!played.clip || played.clip_is_lying != (posture == Posture::Lying)) return std::nullopt;
  const float duration_s = track.at(Field::ClipLength, frame);
  const float time_s = (frame * Recording::kTicksPerFrame - track.at(Field::ClipStart, frame)) * kTickSeconds;
  return Action{
      .clip = *played.clip,
      .time_s = std::clamp(time_s, 0.f, duration_s),
      .duration_s = duration_s,
      .fixture = {{track.at(Field::FixtureX, frame), track.at(Field::FixtureY, frame)},
                  track.at(Field::FixtureHeading, frame)},
      .fixture_kind = meaning(track, Field::FixtureKind, frame).fixture_kind.value_or(FixtureKindId()),
      .partner = {track.at(Field::PartnerHeight, frame), track.at(Field::PartnerMale, frame),
                  track.at(Field::PartnerHeavy, frame)}};
}

}  // namespace wardsim
