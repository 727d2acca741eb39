// The keys of a clip, checked and ready to play. docs/motion.md says what each means to an author.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "model/motion/frame.h"
#include "model/motion/hand_shape.h"
#include "model/motion/pose.h"
#include "model/motion/recording.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim::motion {

/// How long a loop takes to ease in, and again to ease out.
constexpr float kLoopEaseS = 0.7f;

/// What a key is measured from.
struct Place {
  enum class Kind {
    Rest,  ///< Whatever the body would do without the clip.
    Body,
    Head,
    Floor,  ///< Under the body, in true metres whatever its height.
    Both,   ///< The point between the hands, which has keys of its own.
    LeftHand,
    RightHand,
    PatientWrist,
    PatientHand,
    PatientUpperArm,
    PatientShoulder,
    PatientLeftShoulder,
    PatientElbow,
    PatientForearm,
    PatientFinger,
    PatientChest,
    PatientBack,
    RoundUpperArm,
    RoundForearm,
    PatientFace,
    Anchor
  };

  Kind kind = Kind::Rest;
  std::size_t anchor = 0;  ///< Into Site::anchors.

  static constexpr Kind hand(Side side) { return side == Side::Left ? Kind::LeftHand : Kind::RightHand; }
  bool on_patient() const { return kind >= Kind::PatientWrist && kind <= Kind::PatientFace; }
  /// It stays where it is when the body moves.
  bool outside() const { return kind >= Kind::PatientWrist; }
};

/// To and fro about a key. It keeps real time however the clip is stretched.
struct Stroke {
  Vec3 along{0};
  Vec3 across{0};  ///< A quarter of a beat later, which makes a circle.
  float rock_rad = 0;
  float tap_deg = 0;
  float per_s = 0;
};

struct HandKey {
  float at_s = 0;
  Place on;
  Frame frame;   ///< In the axes of `on`: where `with` goes, and how the hand is turned.
  Vec3 with{0};  ///< In hand space.
  HandShape shape;
  float elbow_out = 0;
  Vec3 arc{0};  ///< How far the way here bows from a straight line.
  Stroke stroke;
  std::size_t other_key = 0;  ///< If it is on the other hand, the key of that hand.
};

struct BothKey {
  float at_s = 0;
  Place on;
  Vec3 offset{0};
};

struct BodyKey {
  float at_s = 0;
  float bend_rad = 0;
  float twist_rad = 0;
  float smile = 0;
  float brow = 0;
  float crouch = 0;
};

struct LookKey {
  float at_s = 0;
  Place on;
};

struct PropKey {
  float at_s = 0;
  Place on;
  Frame frame;         ///< In the axes of `on`: where `with` goes, and how the prop is turned.
  Vec3 with{0};        ///< In the prop's own space.
  bool level = false;  ///< It is turned in the body's axes, whatever those of `on` are.
};

struct PropCue {
  PropKind kind = PropKind::Syringe;
  float from_s = 0;
  float to_s = 0;
  Vec2 grows_s{0};                 ///< How long it takes to appear, and to go.
  std::vector<PropKey> keys;       ///< Never empty.
  std::vector<Vec2> amounts;       ///< Times and amounts, in order; never empty.
  std::optional<PropKey> far_end;  ///< Of a cord.
  float sag_m = 0;
};

struct GloveChange {
  std::array<float, 2> at_s{};  ///< By Side.
  bool put_on = false;
};

/// One kind of fixture at which the clip can be played, in that fixture's space.
struct Site {
  FixtureKindId kind;
  float turn_rad = 0;  ///< Of someone on its stance.
  std::vector<Vec3> anchors;
};

/// Each list of keys is in order of time.
struct Choreography {
  std::vector<Site> sites;
  std::array<std::vector<HandKey>, 2> hands;
  std::vector<BothKey> both;
  std::vector<BodyKey> body;
  std::vector<LookKey> looks;
  std::vector<PropCue> props;
  std::optional<GloveChange> gloves;
  std::optional<Recording> recording;
  bool needs_patient = false;
};

}  // namespace wardsim::motion
