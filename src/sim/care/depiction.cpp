#include "sim/care/depiction.h"

#include <algorithm>
#include <utility>

namespace wardsim {

Figure* Depiction::figure_of(AgentId agent) const {
  const auto found = std::ranges::find(snapshot_->figures, agent, &Figure::id);
  return found == snapshot_->figures.end() ? nullptr : &*found;
}

std::optional<Action> Depiction::action_of(const Performance& performance, const Placement& placement,
                                           std::optional<FixtureId> fixture) const {
  const Performance::Playing* playing = performance.playing(now_);
  if (!playing) return std::nullopt;
  Action action{playing->clip, static_cast<float>(to_seconds(now_ - playing->span.start)),
                playing->span.duration_s(), placement};
  if (fixture) {
    action.fixture = stage_->ward.fixtures[*fixture].placement;
    action.fixture_kind = stage_->ward.fixtures[*fixture].kind;
  }
  return action;
}

void Depiction::add_twin(const Figure& performer, Figure& patient) const {
  const Action& action = *performer.motion.action;
  const Fixture& bed = stage_->ward.fixtures[stage_->ward.zones[ZoneId(patient.id.index())].bed];
  if (const std::optional<ClipId> twin = stage_->clips[action.clip].twin)
    patient.motion.action =
        Action{*twin, action.time_s, action.duration_s, bed.placement, bed.kind, physique_of(performer)};
}

void Depiction::add_sounds(const Figure& performer, const Performance& performance) const {
  const Vec3 hands = performer.motion.placement.model_to_world({0, 1.1f, 0.35f});
  for (const auto& [span, name] : performance.sounds)
    if (span.holds(now_))
      snapshot_->cues.push_back(
          {performer.id, std::string(name), hands, to_seconds(span.start), span.duration_s()});
}

void Depiction::add_speech(Figure& speaker, std::string text, double start_s, float duration_s) const {
  if (std::exchange(speaker.motion.speaking, true)) return;
  snapshot_->speech.push_back(
      {speaker.id, speaker.role, speaker.look, std::move(text), head_of(speaker), start_s, duration_s});
}

void Depiction::add_speech(Figure& speaker, const Utterance& utterance) const {
  add_speech(speaker, std::string(utterance.text), to_seconds(utterance.span.start),
             utterance.span.duration_s());
}

}  // namespace wardsim
