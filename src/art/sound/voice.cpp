#include "art/sound/voice.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>
#include <numeric>
#include <span>
#include <string>

#include <flite/flite.h>

#include "art/sound/track.h"
#include "base/random.h"
#include "base/text.h"

// Flite installs no header for its voices.
extern "C" {
cst_voice* register_cmu_us_slt(const char* folder);
cst_voice* register_cmu_us_rms(const char* folder);
cst_voice* register_cmu_us_awb(const char* folder);
}

namespace wardsim::sound {
namespace {

constexpr std::size_t kLongestLine = 400;
constexpr float kSpeechRms = 0.13f;
constexpr float kMostHurry = 1.35f;

/// Flite knows only ASCII.
std::string speakable(std::string_view text) {
  std::string line(text.substr(0, kLongestLine));
  for (const auto& [wide, plain] :
       {std::pair("\u2019", '\''), {"\u2013", ' '}, {"\u2014", ' '}, {"\u00A0", ' '}})
    for (std::size_t at = line.find(wide); at != std::string::npos; at = line.find(wide, at))
      line[at] = plain;
  std::erase_if(line, [](char c) { return static_cast<unsigned char>(c) > '~'; });
  return line;
}

cst_voice* flite_voice(VoiceBank bank) {
  if (bank == VoiceBank::Slt) return register_cmu_us_slt(nullptr);
  return bank == VoiceBank::Rms ? register_cmu_us_rms(nullptr) : register_cmu_us_awb(nullptr);
}

/// Drops the silence that Flite leaves at both ends.
void trim_silence(Samples& samples) {
  std::vector<float>& values = samples.values;
  const auto loud = [](float value) { return std::abs(value) > 0.01f; };
  const std::ptrdiff_t margin = samples.rate_hz / 25;
  const std::ptrdiff_t lead = std::ranges::find_if(values, loud) - values.begin();
  const std::ptrdiff_t tail = std::ranges::find_if(values.rbegin(), values.rend(), loud) - values.rbegin();
  if (lead == std::ssize(values)) {
    values.clear();
    return;
  }
  values.erase(values.end() - std::max<std::ptrdiff_t>(tail - margin, 0), values.end());
  values.erase(values.begin(), values.begin() + std::max<std::ptrdiff_t>(lead - margin, 0));
}

/// Flite's speakers differ by 7 dB at the same peak, so it is their power that is made equal.
void set_loudness(Samples& samples) {
  set_peak(samples, 1);
  const float energy =
      std::inner_product(samples.values.begin(), samples.values.end(), samples.values.begin(), 0.f);
  set_peak(samples, std::min(kSpeechRms / std::sqrt(energy / samples.values.size()), 0.95f));
}

/// Playing faster raises the formants, so Flite is asked for a voice lower and slower by as much.
Samples synthesise(const std::string& line, const Voice& voice, float hurry) {
  // Flite keeps each voice, and so its settings, in a global.
  static std::mutex flite_in_use;
  const std::scoped_lock lock(flite_in_use);
  cst_voice* speaker = flite_voice(voice.bank);
  flite_feat_set_float(speaker->features, "int_f0_target_mean", voice.pitch_hz / voice.brightness);
  flite_feat_set_float(speaker->features, "int_f0_target_stddev", 0.13f * voice.pitch_hz);
  flite_feat_set_float(speaker->features, "duration_stretch", voice.brightness / (voice.pace * hurry));
  const std::unique_ptr<cst_wave, void (*)(cst_wave*)> wave(flite_text_to_wave(line.c_str(), speaker),
                                                            &delete_wave);
  if (!wave) return {};

  Samples samples{static_cast<int>(std::lround(wave->sample_rate * voice.brightness))};
  for (const short value : std::span(wave->samples, wave->num_samples))
    samples.values.push_back(value / 32768.f);
  trim_silence(samples);
  return samples;
}

}  // namespace

Voice voice_of(const Cast& cast, LookId look) {
  const Physique& body = cast.looks[look].physique;
  const float age = cast.faces[cast.looks[look].face].age;
  const bool male = body.male >= 0.5f;
  const float taller_m = body.height_m - (male ? 1.77f : 1.65f);
  Random random(0, "voice", look.index());
  Voice voice;
  if (male) voice.bank = random.chance(0.5) ? VoiceBank::Rms : VoiceBank::Awb;
  // With age, women's voices fall and men's rise a little.
  voice.pitch_hz =
      (male ? 108 + 10 * age : 200 - 30 * age) * (1 - 0.5f * taller_m) * random.between(0.93f, 1.07f);
  voice.brightness =
      std::clamp(1 - 0.4f * taller_m - 0.03f * age + random.between(-0.02f, 0.04f), 0.93f, 1.08f);
  voice.pace = 1.02f - 0.12f * age + random.between(-0.03f, 0.03f);
  return voice;
}

Samples speak(std::string_view text, const Voice& voice, float within_s) {
  const std::string line = speakable(text);
  if (keyword(line).empty()) return {};
  Samples samples = synthesise(line, voice, 1);
  if (samples.duration_s() > within_s)
    samples = synthesise(line, voice,
                         std::min(1.03f * samples.duration_s() / std::max(within_s, 0.1f), kMostHurry));
  if (samples.values.empty()) return samples;
  samples = in_room(std::move(samples), 0.15f);
  set_loudness(samples);
  return samples;
}

}  // namespace wardsim::sound
