// Building a sound from bands of noise, struck tones and steady tones.
#pragma once

#include "art/sound/samples.h"
#include "base/random.h"

namespace wardsim::sound {

/// Noise round one pitch, which swells and dies away: a scuff, a rustle, a hiss.
struct Hiss {
  float hz = 1000;
  float sharpness = 1;  ///< The filter's Q.
  float attack_s = 0;
  float release_s = 0;
  float level = 1;
  float glide = 1;  ///< The pitch at the end, over that at the start.
};

/// A struck tone: a knock, a ring, a bubble.
struct Ring {
  float hz = 1000;
  float decay_s = 0;  ///< To 1/e.
  float level = 1;
  float glide = 1;  ///< The pitch after one decay, over that at the start.
};

/// A steady tone with soft ends: a motor, a beep.
struct Tone {
  float hz = 1000;
  float duration_s = 0;
  float edge_s = 0;
  float level = 1;
};

/// Whatever runs past the end comes round to the start, so a track that is filled throughout loops without a
/// seam.
class Track {
 public:
  Track(float duration_s, Random random);

  void add(float at_s, const Hiss& hiss);
  void add(float at_s, const Ring& ring);
  void add(float at_s, const Tone& tone);
  /// Even noise from end to end; the envelope of `hiss` is not used.
  void fill(Hiss hiss);

  float duration_s() const { return samples_.duration_s(); }
  float between(float low, float high) { return random_.between(low, high); }
  /// Scaled so that the loudest sample is `peak`.
  Samples finish(float peak);

 private:
  float& at(float start_s, std::size_t offset);

  Samples samples_;
  Random random_;
};

/// Adds the short echo of a hard-floored room, and lengthens the sound to hold it. `share` is its level.
Samples in_room(Samples dry, float share);

/// Scales a sound so that its loudest sample is `peak`.
void set_peak(Samples& samples, float peak);

}  // namespace wardsim::sound
