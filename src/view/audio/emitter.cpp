#include "view/audio/emitter.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

namespace wardsim {
namespace {

constexpr float kEaseS = 0.06f;
/// A sound that began this recently is played from its start: a slow frame must not cost it its attack.
constexpr double kFreshS = 0.25;

}  // namespace

void Emitter::renew(Vec3 position) {
  position_ = position;
  renewed_ = true;
}

void Emitter::update(const Acoustics& acoustics, Vec3 ear, double time_s, float dt_s) {
  const bool caused = std::exchange(renewed_, false);
  SoundPath wanted = acoustics.path(position_, ear);
  if (loops_ && !caused) wanted.gain = 0;

  if (source_) {
    const float share = 1 - std::exp(-dt_s / kEaseS);
    path_ = {glm::mix(path_.from, wanted.from, share), std::lerp(path_.gain, wanted.gain, share),
             std::lerp(path_.treble, wanted.treble, share)};
    source_->set_path(path_);
    if (source_->finished() || std::max(path_.gain, wanted.gain) < kFaintestGain / 2) source_.reset();
  } else if (!spent_ && wanted.gain >= kFaintestGain) {
    start(wanted, time_s);
  }
  over_ = !caused && !source_;
}

void Emitter::start(const SoundPath& path, double time_s) {
  const double age_s = time_s - start_s_ < kFreshS ? 0 : time_s - start_s_;
  spent_ = !loops_;
  if (!loops_ && age_s >= buffer_->duration_s()) return;
  path_ = path;
  source_.emplace(buffer_, loops_, static_cast<float>(std::fmod(age_s, buffer_->duration_s())), path);
}

void Emitter::set_paused(bool paused) const {
  if (source_) source_->set_paused(paused);
}

}  // namespace wardsim
