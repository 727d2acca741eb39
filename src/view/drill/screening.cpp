#include "view/drill/screening.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "model/ward/item_places.h"
#include "view/render/interpolation.h"

namespace wardsim {
namespace {

constexpr auto kScreenedPerFrame = std::chrono::milliseconds(30);
constexpr double kLeadInS = 4;

/// When the first thing happens that the drill's file knows of.
double first_event_s(const Drill& drill) {
  std::vector<double> times_s;
  times_s.reserve(drill.dangers.size() + drill.script.size());
  for (const Danger& danger : drill.dangers) times_s.push_back(danger.start_s);
  for (const Incident& incident : drill.script) times_s.push_back(incident.time_s);
  return times_s.empty() || drill.feed ? 0 : std::ranges::min(times_s);
}

void add_rails(const Placement& bed, Snapshot& scene) {
  for (const WardItem& rail : rails_of({.placement = bed})) scene.items.push_back(rail);
}

/// A bed is modelled with a patient's shape under its blanket.
void make_up_moving_bed(const Placement& bed, Snapshot& scene) {
  add_rails(bed, scene);
  const auto lies_here = [&](const Figure& figure) {
    return figure.motion.posture == Posture::Lying &&
           glm::distance(figure.motion.placement.position, bed.position) < 0.3f;
  };
  if (std::ranges::none_of(scene.figures, lies_here)) scene.items.push_back({ItemKind::ThrownBlanket, bed});
}

}  // namespace

Screening::Screening(DrillTrial trial, double tracks_hz, LiveFeed* feed)
    : trial_(std::move(trial)),
      tracks_hz_(tracks_hz),
      feed_(feed),
      world_(trial_.stage, trial_.seed, trial_.costs) {
  restart();
  if (is_live()) return;
  rewind();
  rehearsal_ = std::jthread([this](const std::stop_token& stop) {
    DrillWorld world(trial_.stage, trial_.seed, trial_.costs);
    while (!world.finished() && !stop.stop_requested()) world.step();
    length_s_ = to_seconds(world.now());
  });
}

void Screening::restart() {
  if (world_.now() > 0) world_ = DrillWorld(trial_.stage, trial_.seed, trial_.costs);
  tracks_ = DrillTracks(tracks_hz_);
  tracks_.note(drill(), world_);
  after_ = world_.snapshot();
  before_ = after_.scene;
}

void Screening::advance(float dt_s) {
  if (!seeking_) wanted_s_ += dt_s;
}

void Screening::seek(double time_s) {
  wanted_s_ = std::max(time_s, 0.0);
  seeking_ = true;
}

void Screening::rewind() { seek(first_event_s(drill()) - kLeadInS); }

void Screening::step() {
  world_.step();
  tracks_.note(drill(), world_);
}

void Screening::hear_feed() {
  FeedBatch batch = feed_->take(to_seconds(world_.now()));
  for (const Reading& reading : batch.readings) world_.report(reading);
  std::ranges::move(batch.notices, std::back_inserter(notices_));
}

void Screening::simulate() {
  if (feed_) hear_feed();
  const Tick due = to_ticks(wanted_s_ + kTickSeconds / 2);
  if (seeking_ && due < world_.now()) restart();
  const auto deadline = std::chrono::steady_clock::now() + kScreenedPerFrame;
  const auto is_behind = [&](Tick ticks) { return world_.now() + ticks <= due && !world_.finished(); };
  if (is_behind(1)) {
    while (is_behind(2) && std::chrono::steady_clock::now() < deadline) step();
    before_ = world_.snapshot().scene;
    if (is_behind(1)) step();
    after_ = world_.snapshot();
  }
  seeking_ = seeking_ && is_behind(1);
  // A machine that cannot keep up plays slower, rather than falling ever further behind.
  if (!seeking_) wanted_s_ = std::min(wanted_s_, after_.scene.time_s);
}

std::optional<double> Screening::length_s() const {
  const double length_s = length_s_;
  return length_s < 0 ? std::nullopt : std::optional(length_s);
}

Snapshot Screening::scene() const {
  const auto share = static_cast<float>(1 - (after_.scene.time_s - wanted_s_) / kTickSeconds);
  Snapshot scene = interpolate(before_, after_.scene, std::clamp(share, 0.f, 1.f));
  for (const WardItem& item : std::vector(scene.items))
    if (item.kind == ItemKind::Bed) make_up_moving_bed(item.placement, scene);
  if (!drill().beds_move)
    for (const Zone& zone : drill().ward().zones)
      add_rails(drill().ward().fixtures[zone.bed].placement, scene);
  return scene;
}

DrillRuns Screening::runs() const {
  DrillRuns all{.trial = trial_, .tracks = tracks_};
  all.take(0, world_);
  return all;
}

std::vector<Diagnostic> Screening::take_notices() { return std::exchange(notices_, {}); }

}  // namespace wardsim
