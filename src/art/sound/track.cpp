#include "art/sound/track.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/geometry.h"

namespace wardsim::sound {
namespace {

constexpr float kRateHz = 44100;
constexpr float kEchoS = 0.35f;  ///< To fall by 60 dB.

std::size_t samples_in(float seconds) { return static_cast<std::size_t>(std::lround(seconds * kRateHz)); }

/// A state-variable band-pass filter (trapezoidal), which stays stable while its pitch moves.
class BandPass {
 public:
  void tune(float hz, float sharpness) {
    g_ = std::tan(kPi * std::min(hz, 0.45f * kRateHz) / kRateHz);
    scale_ = 1 / (1 + g_ * (g_ + 1 / sharpness));
  }
  float pass(float input) {
    const float band = (band_ + g_ * (input - low_)) * scale_;
    band_ = 2 * band - band_;
    low_ += 2 * g_ * band;
    return band;
  }

 private:
  float g_ = 0;
  float scale_ = 0;
  float band_ = 0;
  float low_ = 0;
};

float quarter_sine(float share) { return std::sin(std::clamp(share, 0.f, 1.f) * kPi / 2); }

/// Filtered twice, for skirts steep enough to sound like a thing and not like static.
template <class Envelope>
std::vector<float> noise_band(const Hiss& hiss, Random& random, const Envelope& envelope) {
  std::vector<float> values(samples_in(hiss.attack_s + hiss.release_s));
  std::array<BandPass, 2> filters;
  // Makes the power the same whatever the band.
  const float gain = hiss.level * std::sqrt(kRateHz / hiss.hz / std::pow(hiss.sharpness, 3.f));
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i % 64 == 0)
      for (BandPass& filter : filters)
        filter.tune(hiss.hz * std::pow(hiss.glide, static_cast<float>(i) / values.size()), hiss.sharpness);
    values[i] = gain * envelope(i / kRateHz) * filters[1].pass(filters[0].pass(random.between(-1, 1)));
  }
  return values;
}

}  // namespace

Track::Track(float duration_s, Random random)
    : samples_{.values = std::vector<float>(samples_in(duration_s))}, random_(random) {}

float& Track::at(float start_s, std::size_t offset) {
  return samples_.values[(samples_in(start_s) + offset) % samples_.values.size()];
}

void Track::add(float at_s, const Hiss& hiss) {
  const std::vector<float> values = noise_band(hiss, random_, [&](float time_s) {
    const float left = 1 - (time_s - hiss.attack_s) / hiss.release_s;
    return time_s < hiss.attack_s ? quarter_sine(time_s / hiss.attack_s) : left * left;
  });
  for (std::size_t i = 0; i < values.size(); ++i) at(at_s, i) += values[i];
}

void Track::fill(Hiss hiss) {
  // The end fades out under the start at constant power.
  hiss.attack_s = 0.25f;
  hiss.release_s = duration_s();
  const std::vector<float> values = noise_band(hiss, random_, [&](float time_s) {
    return quarter_sine(std::min(time_s, hiss.attack_s + hiss.release_s - time_s) / hiss.attack_s);
  });
  for (std::size_t i = 0; i < values.size(); ++i) at(0, i) += values[i];
}

void Track::add(float at_s, const Ring& ring) {
  float phase = 0;
  for (std::size_t i = 0; i < samples_in(7 * ring.decay_s); ++i) {
    const float decays = i / kRateHz / ring.decay_s;
    phase += 2 * kPi * ring.hz * std::pow(ring.glide, std::min(decays, 3.f)) / kRateHz;
    at(at_s, i) += ring.level * std::min(i / 16.f, 1.f) * std::exp(-decays) * std::sin(phase);
  }
}

void Track::add(float at_s, const Tone& tone) {
  for (std::size_t i = 0; i < samples_in(tone.duration_s); ++i) {
    const float time_s = i / kRateHz;
    const float edge =
        tone.edge_s > 0 ? quarter_sine(std::min(time_s, tone.duration_s - time_s) / tone.edge_s) : 1;
    at(at_s, i) += tone.level * edge * edge * std::sin(2 * kPi * tone.hz * time_s);
  }
}

Samples Track::finish(float peak) {
  set_peak(samples_, peak);
  return std::move(samples_);
}

// Schroeder's design: parallel combs, damped so that the treble dies first.
Samples in_room(Samples dry, float share) {
  const auto rate_hz = static_cast<float>(dry.rate_hz);
  dry.values.resize(dry.values.size() + static_cast<std::size_t>(kEchoS * rate_hz));
  Samples heard = dry;
  for (const float delay_s : {0.0113f, 0.0149f, 0.0197f, 0.0239f, 0.0293f, 0.0371f}) {
    std::vector<float> line(static_cast<std::size_t>(delay_s * rate_hz));
    const float feedback = std::pow(0.001f, delay_s / kEchoS);
    float damped = 0;
    for (std::size_t i = 0; i < dry.values.size(); ++i) {
      float& delayed = line[i % line.size()];
      damped += 0.6f * (delayed - damped);
      heard.values[i] += 0.4f * share * damped;
      delayed = dry.values[i] + feedback * damped;
    }
  }
  return heard;
}

void set_peak(Samples& samples, float peak) {
  float loudest = 1e-9f;
  for (const float value : samples.values) loudest = std::max(loudest, std::abs(value));
  for (float& value : samples.values) value *= peak / loudest;
}

}  // namespace wardsim::sound
