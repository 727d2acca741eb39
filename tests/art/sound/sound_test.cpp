#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "art/sound/effects.h"
#include "art/sound/voice.h"
#include "base/paths.h"
#include "support/catch.h"

namespace wardsim::sound {
namespace {

float peak_of(std::span<const float> values) {
  return std::abs(std::ranges::max(values, {}, [](float value) { return std::abs(value); }));
}

/// The median over the loud stretches, by autocorrelation.
float measured_pitch_hz(const Samples& speech) {
  const std::size_t window = speech.rate_hz / 25;
  std::vector<float> pitches;
  for (std::size_t at = 0; at + 2 * window < speech.values.size(); at += window) {
    const std::span<const float> values = std::span(speech.values).subspan(at, 2 * window);
    if (peak_of(values.first(window)) < 0.25f) continue;
    std::vector<float> likeness(speech.rate_hz / 70);
    for (std::size_t lag = speech.rate_hz / 300; lag < likeness.size(); ++lag)
      likeness[lag] = std::inner_product(values.begin() + lag, values.begin() + window, values.begin(), 0.f);
    pitches.push_back(static_cast<float>(speech.rate_hz) /
                      (std::ranges::max_element(likeness) - likeness.begin()));
  }
  std::ranges::sort(pitches);
  return pitches.at(pitches.size() / 2);
}

TEST_CASE("Every effect stays in range, and ends in silence or loops without a click") {
  for (const std::string_view name : kEffectNames) {
    CAPTURE(name);
    const Effect effect = effect_named(name).value();
    const std::vector<float> values = make_effect(effect).values;
    CHECK(peak_of(values) > 0.01f);
    CHECK(peak_of(values) < 1);
    std::vector<float> steps(values.size());
    std::adjacent_difference(values.begin(), values.end(), steps.begin());
    if (loops(effect))
      CHECK(std::abs(values.front() - values.back()) <= peak_of(std::span(steps).subspan(1, 500)) + 1e-4f);
    else
      CHECK(peak_of(std::span(values).last(200)) < 0.001f);
  }
  CHECK(make_effect(Effect::Footstep, 0).values != make_effect(Effect::Footstep, 1).values);
}

TEST_CASE("Women and men speak at their own pitch") {
  const Cast cast = require(read_cast(shipped_path("assets/cast.xml")));
  const std::vector<LookId> looks = cast.looks.ids();
  for (const bool male : {false, true}) {
    const LookId look =
        *std::ranges::find(looks, male, [&](LookId id) { return cast.looks[id].physique.male >= 0.5f; });
    const Voice voice = voice_of(cast, look);
    const float pitch_hz = measured_pitch_hz(speak("Are you warm enough now?", voice, 9));
    CHECK(pitch_hz == Approx(voice.pitch_hz).epsilon(0.15));
    CHECK((pitch_hz < 145) == male);
  }
}

TEST_CASE("A line is hurried to fit its time, and one without words is silent") {
  const float easy_s = speak("Have you had enough to drink today?", {}, 9).duration_s();
  CHECK(speak("Have you had enough to drink today?", {}, 0.7f * easy_s).duration_s() < 0.92f * easy_s);
  CHECK(speak("... \u4F60\u597D", {}, 2).values.empty());
}

}  // namespace
}  // namespace wardsim::sound
