// The ward as it sounds from where the trainee stands. docs/sound.md describes it.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "base/geometry.h"
#include "model/cast/cast.h"
#include "model/ward/ward.h"
#include "sim/snapshot.h"

namespace wardsim {

/// In world space (base/geometry.h).
struct Listener {
  Vec3 position{0};
  Vec3 forward{0, 0, -1};  ///< Never vertical.
};

enum class AudioOutput {
  Speakers,  ///< The default device. Without one, every call does nothing.
  Loopback,  ///< No device: the sound is fetched with record().
};

/// One for each world that is heard. It keeps what it needs of the ward and the cast.
class Audio {
 public:
  static constexpr int kLoopbackHz = 44100;

  Audio(const Ward& ward, const Cast& cast, AudioOutput output = AudioOutput::Speakers);
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  /// Once a frame, paused or not. `footfalls` are the places where a foot has landed since the last call.
  void update(const Listener& listener, const Snapshot& snapshot, std::span<const Vec3> footfalls);
  /// Holds every sound where it is.
  void set_paused(bool paused);
  /// From 0, silent, to 1.
  void set_volume(float volume);

  /// Loopback only: the next `frames` of sound, as pairs of left and right.
  std::vector<float> record(std::size_t frames);

 private:
  class Soundscape;
  std::unique_ptr<Soundscape> soundscape_;
};

}  // namespace wardsim
