#include "view/debrief/germ_scene.h"

#include <algorithm>
#include <map>

#include "base/random.h"
#include "model/motion/animator.h"

namespace wardsim {
namespace {

constexpr float kSpeckM = 0.019f;
constexpr float kSpecksReachM = 10;
constexpr double kSpreadingS = 0.6;
constexpr double kClearingS = 3;

/// The same `seed` always gives the same pattern, so that specks keep their places from frame to frame.
void scatter(std::string_view flora, std::uint64_t seed, Vec3 centre, float spread_m, int count, float size,
             std::vector<Speck>& specks) {
  Random random(seed, flora);
  for (int i = 0; i < count; ++i) {
    const Vec3 offset{random.between(-1, 1), random.between(-0.7f, 0.7f), random.between(-1, 1)};
    specks.push_back({flora, centre + spread_m * offset, kSpeckM * size * random.between(0.85f, 1.15f)});
  }
}

/// Over the gown and the bedding, or else the body.
void add_own_flora(std::string_view flora, const MotionInput& patient, std::vector<Speck>& specks) {
  Random random(0, flora);
  for (int i = 0; i < 36; ++i) {
    const float across = random.between(-1, 1);
    const float along = random.between(0, 1);
    const Vec3 point =
        patient.posture == Posture::Lying
            ? Vec3(0.3f * across, 0.95f + 0.4f * std::max(0.35f - along, 0.f) - 0.1f * across * across,
                   0.65f + 1.45f * along)
            : Vec3(0.17f * across, 0.55f + 0.8f * along, i % 2 == 0 ? 0.13f : -0.13f);
    specks.push_back({flora, patient.placement.model_to_world(point), kSpeckM * random.between(0.8f, 1.2f)});
  }
}

float progress(double elapsed_s, double length_s) {
  return static_cast<float>(std::clamp(elapsed_s / length_s, 0.0, 1.0));
}

}  // namespace

GermScene::GermScene(const Recording& recording, const Playback& playback, const Stage& stage)
    : recording_(&recording),
      transfers_(trace_flora(recording.touches)),
      touches_of_(recording.people.size()) {
  std::map<std::string_view, AgentId> named;
  for (const AgentId id : recording.people.ids()) named.emplace(recording.people[id].name, id);
  for (std::size_t i = 0; i < transfers_.size(); ++i) {
    if (const auto person = named.find(recording.touches[i].agent); person != named.end())
      touches_of_[person->second].push_back(i);
    hands_touched_.push_back(transfers_[i].left.empty() ? std::nullopt : hand_touched(i, playback, stage));
  }
}

std::optional<GermScene::PatientHand> GermScene::hand_touched(std::size_t touch, const Playback& playback,
                                                              const Stage& stage) const {
  constexpr float kHandReachM = 0.22f;
  const std::optional<Vec3> place = recording_->sites[touch].place;
  if (!place || !is_in_zone(recording_->touches[touch].kind)) return std::nullopt;
  const std::optional<AgentId> patient = recording_->find_person(recording_->touches[touch].zone);
  const Snapshot then = playback.snapshot(recording_->frame_at(recording_->touches[touch].time_s));
  const Figure* figure = patient ? then.find(*patient) : nullptr;
  if (!figure) return std::nullopt;
  const auto palms = hands_at(stage.clips, stage.cast.looks[figure->look].physique, figure->motion);
  for (std::size_t side = 0; side < palms.size(); ++side)
    if (glm::distance(palms[side], *place) < kHandReachM) return PatientHand{*patient, side};
  return std::nullopt;
}

std::vector<std::size_t>::const_iterator GermScene::next_touch(AgentId person, double time_s) const {
  return std::ranges::upper_bound(touches_of_[person], time_s, {},
                                  [&](std::size_t touch) { return recording_->touches[touch].time_s; });
}

const FloraTransfer& GermScene::hands(AgentId person, double time_s) const {
  const auto next = next_touch(person, time_s);
  return next == touches_of_[person].begin() ? clean_ : transfers_[*(next - 1)];
}

std::optional<Vec3> GermScene::place_of(std::size_t touch, const HandsOf& hands_of) const {
  if (const std::optional<PatientHand>& hand = hands_touched_[touch]) {
    const auto palms = hands_of(hand->patient);
    return palms ? std::optional((*palms)[hand->side]) : std::nullopt;
  }
  const TouchSite& site = recording_->sites[touch];
  return site.object.empty() ? std::nullopt : site.place;
}

void GermScene::add_carried(const Figure& worker, double time_s, const std::array<Vec3, 2>& palms,
                            std::vector<Speck>& specks) const {
  const auto next = next_touch(worker.id, time_s);
  const bool is_being_cleaned = next != touches_of_[worker.id].end() && transfers_[*next].carried.empty();
  const float remaining =
      is_being_cleaned ? progress(recording_->touches[*next].time_s - time_s, kClearingS) : 1;
  for (const CarriedFlora& carried : hands(worker.id, time_s).carried)
    for (std::size_t side = 0; side < palms.size(); ++side)
      scatter(carried.flora, side, palms[side], 0.055f, carried.is_trace ? 2 : 4, remaining, specks);
}

std::vector<Speck> GermScene::specks(const Snapshot& shown, Vec3 eye, const HandsOf& hands_of) const {
  std::vector<Speck> specks;
  for (const Figure& figure : shown.figures) {
    const auto palms = hands_of(figure.id);
    if (!palms || glm::distance((*palms)[0], eye) > kSpecksReachM) continue;
    if (figure.role == Role::Patient)
      add_own_flora(recording_->people[figure.id].name, figure.motion, specks);
    else
      add_carried(figure, shown.time_s, *palms, specks);
  }
  for (std::size_t i = 0; i < transfers_.size() && recording_->touches[i].time_s <= shown.time_s; ++i) {
    const std::optional<Vec3> place = transfers_[i].left.empty() ? std::nullopt : place_of(i, hands_of);
    if (!place || glm::distance(*place, eye) > kSpecksReachM) continue;
    const float grown = progress(shown.time_s - recording_->touches[i].time_s, kSpreadingS);
    for (const std::string& flora : transfers_[i].left) scatter(flora, 2, *place, 0.06f, 6, grown, specks);
  }
  return specks;
}

}  // namespace wardsim
