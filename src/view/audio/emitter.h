// One thing on the ward that is making a sound.
#pragma once

#include <memory>
#include <optional>

#include "view/audio/acoustics.h"
#include "view/audio/mixer.h"

namespace wardsim {

/// It holds a source only while it can be heard, and eases from one path to the next, so that stepping past
/// a door frame makes no click.
class Emitter {
 public:
  Emitter(std::shared_ptr<const SoundBuffer> buffer, bool loops, double start_s, Vec3 position)
      : buffer_(std::move(buffer)), loops_(loops), start_s_(start_s), position_(position) {}

  /// Its cause is still there. A loop that is not renewed before each update fades out.
  void renew(Vec3 position);
  void update(const Acoustics& acoustics, Vec3 ear, double time_s, float dt_s);
  void set_paused(bool paused) const;
  /// Silent, with its cause gone.
  bool is_over() const { return over_; }

 private:
  void start(const SoundPath& path, double time_s);

  std::shared_ptr<const SoundBuffer> buffer_;
  bool loops_;
  double start_s_;
  Vec3 position_;
  bool renewed_ = true;
  bool spent_ = false;  ///< It does not loop, and has been played.
  bool over_ = false;
  SoundPath path_;
  std::optional<SoundSource> source_;
};

/// Sounds with less gain than this are not played.
constexpr float kFaintestGain = 0.01f;

}  // namespace wardsim
