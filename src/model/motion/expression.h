// The life in a head: where it and its eyes turn, blinks, speech and a smile that comes and goes.
#pragma once

#include <cstdint>
#include <optional>

#include "base/random.h"
#include "model/motion/pose.h"
#include "model/motion/rig.h"

namespace wardsim::motion {

/// What the head is asked to do.
struct Attention {
  std::optional<Vec3> target;  ///< In body space.
  float turn_rad_per_s = 0;    ///< Of the body: the head looks into a turn.
  bool lying = false;
  bool speaking = false;
  float smile = 0;
  float brow = 0;
  Quat ahead = kUnturned;  ///< The way that someone on their feet faces when nothing draws their eye.
};

class Expression {
 public:
  explicit Expression(std::uint64_t seed);

  /// Turns `plan`'s neck and eyes. After a long `dt_s` both have arrived.
  Face advance(const Attention& attention, float dt_s, BodyPlan& plan);

 private:
  void pass_time(const Attention& attention, float dt_s);
  void turn_head(const Attention& attention, float dt_s, BodyPlan& plan);

  Random random_;
  Vec3 head_{0, 0, 1};  ///< Directions in body space.
  Vec3 gaze_{0, 0, 1};
  Vec2 glance_rad_{0};  ///< Left and down, when there is nothing to look at.
  float to_glance_s_ = 0;
  float to_blink_s_ = 0;  ///< Negative during a blink.
  float mood_ = 0;
  float to_mood_s_ = 0;
  float syllable_ = 0;  ///< How wide the mouth opens for this one.
  float syllable_s_ = 0;
  float to_syllable_s_ = 0;
  float nod_rad_ = 0;
  float eyes_down_rad_ = 0;
  Face face_;
};

}  // namespace wardsim::motion
