// OpenAL's device, buffers and sources as owning objects. Only mixer.cpp includes OpenAL.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "art/sound/samples.h"
#include "view/audio/acoustics.h"
#include "view/audio/audio.h"

namespace wardsim {

/// Buffers and sources belong to the mixer that was current when they were made. It must be current whenever
/// they are used or destroyed, and must outlive them.
class Mixer {
 public:
  /// Null if there is no such device.
  static std::unique_ptr<Mixer> open(AudioOutput output);
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  void make_current();
  void set_listener(const Listener& listener);
  void set_gain(float gain);
  /// Empty unless the output is the loopback.
  std::vector<float> render(std::size_t frames);

 private:
  struct Handles;
  explicit Mixer(std::unique_ptr<Handles> handles);

  std::unique_ptr<Handles> handles_;
};

class SoundBuffer {
 public:
  explicit SoundBuffer(const sound::Samples& samples);
  SoundBuffer(const SoundBuffer&) = delete;
  SoundBuffer& operator=(const SoundBuffer&) = delete;
  ~SoundBuffer();

  unsigned name() const { return name_; }
  float duration_s() const { return duration_s_; }

 private:
  unsigned name_ = 0;
  float duration_s_;
};

/// One playing of a buffer. It stops when destroyed.
class SoundSource {
 public:
  /// Starts at once, `offset_s` into the buffer.
  SoundSource(std::shared_ptr<const SoundBuffer> buffer, bool loops, float offset_s, const SoundPath& path);
  SoundSource(const SoundSource&) = delete;
  SoundSource& operator=(const SoundSource&) = delete;
  ~SoundSource();

  void set_path(const SoundPath& path) const;
  /// Puts it at the listener, wherever that goes.
  void surround() const;
  void set_paused(bool paused) const;
  bool finished() const;

 private:
  std::shared_ptr<const SoundBuffer> buffer_;
  unsigned name_ = 0;
  unsigned filter_ = 0;
};

}  // namespace wardsim
