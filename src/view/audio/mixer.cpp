#include "view/audio/mixer.h"

#include <array>

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include "base/platform.h"

namespace wardsim {
namespace {

/// With no sound card, ALSA and OpenAL write a page of complaints straight to stderr.
ALCdevice* open_speakers_quietly() {
  const SilencedStderr silence;
  return alcOpenDevice(nullptr);
}

ALint state_of(ALuint source) {
  ALint state = AL_STOPPED;
  alGetSourcei(source, AL_SOURCE_STATE, &state);
  return state;
}

}  // namespace

struct Mixer::Handles {
  std::unique_ptr<ALCdevice, ALCboolean (*)(ALCdevice*)> device{nullptr, &alcCloseDevice};
  std::unique_ptr<ALCcontext, void (*)(ALCcontext*)> context{nullptr, &alcDestroyContext};
  bool loopback = false;
};

std::unique_ptr<Mixer> Mixer::open(AudioOutput output) {
  constexpr std::array<ALCint, 7> kLoopbackFormat = {ALC_FORMAT_CHANNELS_SOFT,
                                                     ALC_STEREO_SOFT,
                                                     ALC_FORMAT_TYPE_SOFT,
                                                     ALC_FLOAT_SOFT,
                                                     ALC_FREQUENCY,
                                                     Audio::kLoopbackHz,
                                                     0};
  auto handles = std::make_unique<Handles>();
  handles->loopback = output == AudioOutput::Loopback;
  handles->device.reset(handles->loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : open_speakers_quietly());
  if (!handles->device) return nullptr;
  handles->context.reset(
      alcCreateContext(handles->device.get(), handles->loopback ? kLoopbackFormat.data() : nullptr));
  return handles->context ? std::unique_ptr<Mixer>(new Mixer(std::move(handles))) : nullptr;
}

Mixer::Mixer(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {
  make_current();
  alDistanceModel(AL_NONE);  // Acoustics knows how far the sound has really come.
}

Mixer::~Mixer() { alcMakeContextCurrent(nullptr); }

void Mixer::make_current() {
  if (alcGetCurrentContext() != handles_->context.get()) alcMakeContextCurrent(handles_->context.get());
}

void Mixer::set_listener(const Listener& listener) {
  make_current();
  // Heard with the head level, so that looking down at a bed does not swing the room about.
  const std::array<float, 6> orientation = {listener.forward.x, 0, listener.forward.z, 0, 1, 0};
  alListener3f(AL_POSITION, listener.position.x, listener.position.y, listener.position.z);
  alListenerfv(AL_ORIENTATION, orientation.data());
}

void Mixer::set_gain(float gain) {
  make_current();
  alListenerf(AL_GAIN, gain);
}

std::vector<float> Mixer::render(std::size_t frames) {
  if (!handles_->loopback) return {};
  std::vector<float> samples(2 * frames);
  alcRenderSamplesSOFT(handles_->device.get(), samples.data(), static_cast<ALCsizei>(frames));
  return samples;
}

SoundBuffer::SoundBuffer(const sound::Samples& samples) : duration_s_(samples.duration_s()) {
  alGenBuffers(1, &name_);
  alBufferData(name_, AL_FORMAT_MONO_FLOAT32, samples.values.data(),
               static_cast<ALsizei>(samples.values.size() * sizeof(float)), samples.rate_hz);
}

SoundBuffer::~SoundBuffer() { alDeleteBuffers(1, &name_); }

SoundSource::SoundSource(std::shared_ptr<const SoundBuffer> buffer, bool loops, float offset_s,
                         const SoundPath& path)
    : buffer_(std::move(buffer)) {
  alGenSources(1, &name_);
  alGenFilters(1, &filter_);
  alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  alSourcei(name_, AL_BUFFER, static_cast<ALint>(buffer_->name()));
  alSourcei(name_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
  alSourcef(name_, AL_SEC_OFFSET, offset_s);
  set_path(path);
  alSourcePlay(name_);
}

SoundSource::~SoundSource() {
  alDeleteSources(1, &name_);
  alDeleteFilters(1, &filter_);
}

void SoundSource::set_path(const SoundPath& path) const {
  alSource3f(name_, AL_POSITION, path.from.x, path.from.y, path.from.z);
  alSourcef(name_, AL_GAIN, path.gain);
  alFilterf(filter_, AL_LOWPASS_GAINHF, path.treble);
  alSourcei(name_, AL_DIRECT_FILTER, static_cast<ALint>(filter_));
}

void SoundSource::surround() const {
  alSourcei(name_, AL_SOURCE_RELATIVE, AL_TRUE);
  alSource3f(name_, AL_POSITION, 0, 0, 0);
}

void SoundSource::set_paused(bool paused) const {
  if (paused) alSourcePause(name_);
  if (!paused && state_of(name_) == AL_PAUSED) alSourcePlay(name_);
}

bool SoundSource::finished() const { return state_of(name_) == AL_STOPPED; }

}  // namespace wardsim
