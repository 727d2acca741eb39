#include "view/audio/audio.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>
#include <utility>

#include "art/sound/effects.h"
#include "art/sound/speech_queue.h"
#include "base/random.h"
#include "view/audio/acoustics.h"
#include "view/audio/emitter.h"
#include "view/audio/mixer.h"

namespace wardsim {
namespace {

using sound::Effect;

/// In a crowd, more steps, cues or voices than this would only blur.
constexpr std::size_t kMostFootsteps = 16;
constexpr std::size_t kMostCues = 48;
constexpr std::size_t kMostVoices = 6;
/// A monitor's beep is soft, and lost under the hum beyond this.
constexpr float kMonitorReachM = 9;
/// A clock that goes back by more than this has begun another run, whose sounds are new.
constexpr double kRestartS = 0.5;

std::vector<Vec3> monitors_of(const Ward& ward) {
  std::vector<Vec3> monitors;
  for (const Fixture& fixture : ward.fixtures)
    if (fixture.zone && ward.kinds[fixture.kind].name == "monitor")
      monitors.push_back(fixture.placement.model_to_world({0, 1.8f, 0.3f}));
  return monitors;
}

}  // namespace

class Audio::Soundscape {
 public:
  Soundscape(std::unique_ptr<Mixer> mixer, const Ward& ward, const Cast& cast)
      : mixer_(std::move(mixer)), acoustics_(ward), monitor_places_(monitors_of(ward)) {
    for (const LookId look : cast.looks.ids()) voices_.add(sound::voice_of(cast, look));
  }
  Soundscape(const Soundscape&) = delete;
  Soundscape& operator=(const Soundscape&) = delete;
  ~Soundscape() { mixer_->make_current(); }

  void update(const Listener& listener, const Snapshot& snapshot, std::span<const Vec3> footfalls) {
    mixer_->set_listener(listener);
    if (paused_) return;
    ear_ = listener.position;
    // A fade must end even while the world's clock stands still.
    const auto dt_s = static_cast<float>(std::clamp(snapshot.time_s - time_s_, 0.005, 0.25));
    if (snapshot.time_s < time_s_ - kRestartS) emitters_.clear();
    time_s_ = snapshot.time_s;

    if (!hum_) {
      hum_.emplace(buffer(Effect::Hum, 0), true, 0.f, SoundPath{ear_, 1});
      hum_->surround();
    }
    hear_monitors();
    for (const Vec3 place : footfalls) hear_footfall(place);
    for (const Cue& cue : snapshot.cues) hear_cue(cue);
    for (const Speech& speech : snapshot.speech) hear_speech(speech);
    std::erase_if(awaited_, [&](const auto& line) {
      return std::ranges::none_of(snapshot.speech,
                                  [&](const Speech& speech) { return key_of(speech) == line.first; });
    });

    for (auto& [key, emitter] : emitters_) emitter.update(acoustics_, ear_, time_s_, dt_s);
    std::erase_if(emitters_, [](const auto& entry) { return entry.second.is_over(); });
  }

  void set_paused(bool paused) {
    if (std::exchange(paused_, paused) == paused) return;
    mixer_->make_current();
    if (hum_) hum_->set_paused(paused);
    for (const auto& [key, emitter] : emitters_) emitter.set_paused(paused);
  }

  /// Squared, so that a slider feels even.
  void set_volume(float volume) { mixer_->set_gain(volume * volume); }

  std::vector<float> record(std::size_t frames) {
    // The loopback has no clock of its own, so speech is never late for it.
    for (const auto& [key, line] : awaited_) line.wait();
    return mixer_->render(frames);
  }

 private:
  /// Tells one sound from every other: what it is (nothing for speech), whose, and when it began.
  struct Key {
    std::optional<Effect> effect;
    std::size_t owner = 0;
    double start_s = 0;

    auto operator<=>(const Key&) const = default;
  };

  static Key key_of(const Speech& speech) { return {std::nullopt, speech.speaker.index(), speech.start_s}; }

  const std::shared_ptr<const SoundBuffer>& buffer(Effect effect, std::size_t take) const {
    return takes_[static_cast<std::size_t>(effect)][take % sound::takes_of(effect)];
  }

  using Takes = std::vector<std::vector<std::shared_ptr<const SoundBuffer>>>;
  static Takes make_takes() {
    Takes takes(sound::kEffectNames.size());
    for (std::size_t i = 0; i < takes.size(); ++i)
      for (std::size_t take = 0; take < sound::takes_of(static_cast<Effect>(i)); ++take)
        takes[i].push_back(std::make_shared<SoundBuffer>(sound::make_effect(static_cast<Effect>(i), take)));
    return takes;
  }

  /// False if no such sound is going on.
  bool renew(const Key& key, Vec3 position) {
    const auto found = emitters_.find(key);
    if (found != emitters_.end()) found->second.renew(position);
    return found != emitters_.end();
  }

  void begin(const Key& key, std::size_t take, Vec3 position) {
    emitters_.try_emplace(key, buffer(*key.effect, take), sound::loops(*key.effect), key.start_s, position);
  }

  bool is_audible(Vec3 position) const { return acoustics_.path(position, ear_).gain >= kFaintestGain; }

  template <class Test>
  std::size_t count_emitters(const Test& test) const {
    return std::ranges::count_if(emitters_, [&](const auto& entry) { return test(entry.first.effect); });
  }

  void hear_monitors() {
    for (std::size_t i = 0; i < monitor_places_.size(); ++i) {
      const Key key{Effect::Monitor, i, -0.37 * i};
      if (glm::distance(monitor_places_[i], ear_) < kMonitorReachM && !renew(key, monitor_places_[i]))
        begin(key, i, monitor_places_[i]);
    }
  }

  void hear_footfall(Vec3 place) {
    if (count_emitters([](auto effect) { return effect == Effect::Footstep; }) < kMostFootsteps &&
        is_audible(place))
      begin({Effect::Footstep, footsteps_++, time_s_}, random_.below(sound::takes_of(Effect::Footstep)),
            place);
  }

  /// A ward has sounders enough to be heard alike in every room, so they make one sound, from overhead.
  void hear_fire_alarm() {
    const Key key{Effect::FireAlarm};
    const Vec3 overhead = ear_ + Vec3(0, 0.9f, 0);
    if (!renew(key, overhead)) begin(key, 0, overhead);
  }

  void hear_cue(const Cue& cue) {
    const Key key{sound::effect_named(cue.name), cue.source.index(), cue.start_s};
    if (key.effect == Effect::FireAlarm) {
      hear_fire_alarm();
      return;
    }
    if (!key.effect || renew(key, cue.position) || !is_audible(cue.position)) return;
    if (count_emitters([](auto effect) { return effect != Effect::Footstep; }) < kMostCues)
      begin(key, key.owner, cue.position);
  }

  /// A line is made only once it can be heard, and joined in the middle only if that came long after it
  /// began.
  void hear_speech(const Speech& speech) {
    const Key key = key_of(speech);
    if (renew(key, speech.position)) return;
    const auto awaited = awaited_.find(key);
    if (awaited == awaited_.end()) {
      if (awaited_.size() + count_emitters([](auto effect) { return !effect; }) < kMostVoices &&
          is_audible(speech.position))
        awaited_[key] = speech_.request(speech.text, voices_[speech.look], speech.duration_s);
    } else if (awaited->second.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      const double start_s = time_s_ - speech.start_s < 1 ? time_s_ : speech.start_s;
      emitters_.try_emplace(key, std::make_shared<SoundBuffer>(awaited->second.get()), false, start_s,
                            speech.position);
      awaited_.erase(awaited);
    }
  }

  std::unique_ptr<Mixer> mixer_;  ///< First, so that it goes last.
  Acoustics acoustics_;
  std::vector<Vec3> monitor_places_;
  Table<LookId, sound::Voice> voices_;
  Takes takes_ = make_takes();
  sound::SpeechQueue speech_;

  std::optional<SoundSource> hum_;
  std::map<Key, Emitter> emitters_;
  std::map<Key, std::future<sound::Samples>> awaited_;
  Random random_{0, "footsteps"};
  std::size_t footsteps_ = 0;
  Vec3 ear_{0};
  double time_s_ = 0;
  bool paused_ = false;
};

Audio::Audio(const Ward& ward, const Cast& cast, AudioOutput output) {
  if (std::unique_ptr<Mixer> mixer = Mixer::open(output))
    soundscape_ = std::make_unique<Soundscape>(std::move(mixer), ward, cast);
}

Audio::~Audio() = default;

void Audio::update(const Listener& listener, const Snapshot& snapshot, std::span<const Vec3> footfalls) {
  if (soundscape_) soundscape_->update(listener, snapshot, footfalls);
}

void Audio::set_paused(bool paused) {
  if (soundscape_) soundscape_->set_paused(paused);
}

void Audio::set_volume(float volume) {
  if (soundscape_) soundscape_->set_volume(std::clamp(volume, 0.f, 1.f));
}

std::vector<float> Audio::record(std::size_t frames) {
  return soundscape_ ? soundscape_->record(frames) : std::vector<float>();
}

}  // namespace wardsim
