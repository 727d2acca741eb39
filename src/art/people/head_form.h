// The shape of a head, in head space: the origin between the ears at eye level, +z through the nose.
#pragma once

#include "art/people/mesh.h"
#include "model/cast/look.h"

namespace wardsim::people {

/// Heads are a little larger than life, so that faces read across a room.
constexpr float kHeadScale = 1.08f;
constexpr Vec3 kHeadOrigin{0, 1.622f, 0.006f};
inline Vec3 head_to_bind(Vec3 p) { return kHeadOrigin + p * kHeadScale; }

constexpr Vec3 kEye{0.0315f, 0,
                    0.0565f};  ///< The centre of the left eyeball, which is the skeleton's kEyeCentre.
constexpr float kEyeRadiusM = 0.0215f;
constexpr float kEyeHalfWidthM = 0.0156f;

/// Every face has this cranium, so that any hair fits it. reshaped() then makes each head its own.
constexpr Vec3 kCraniumCentre{0, 0.024f, -0.008f};
constexpr Vec3 kCraniumRadii{0.075f, 0.087f, 0.095f};

/// The origin is in the middle of the nearer ear, and x points out of it.
Vec3 ear_space(Vec3 p);

/// How far a point of the head or neck turns with the skull rather than the chest, from 0 to 1.
float skull_share(Vec3 p);

/// A point of the skin, hair or glasses, moved to suit one person's skull. The eyes stay where they are.
Vec3 reshaped(Vec3 p, const Skull& skull);

class HeadForm {
 public:
  explicit HeadForm(const FaceShape& face);

  const FaceShape& face() const { return face_; }
  float male() const { return male_; }
  float mouth_y() const;

  /// With the lids shut. It supplies every normal, so that the eye slits leave no marks in the shading.
  float closed(Vec3 p) const;
  /// With an almond slit over each eyeball.
  float open(Vec3 p) const;

  /// The height of a lid's edge above the eye's centre, from t = -1 by the nose to 1 by the temple.
  float upper_lid(float t) const;
  float lower_lid(float t) const;

  Paint skin_paint(Vec3 p) const;
  /// How far each Morph moves the skin.
  std::array<Vec3, kMorphCount> skin_morphs(Vec3 p) const;

 private:
  float lid_tilt(float t) const;
  float jaw_and_cheeks(Vec3 p, float cranium) const;
  float nose(Vec3 p) const;
  float ear(Vec3 p) const;

  FaceShape face_;
  float male_;
  Vec3 nose_tip_;
};

}  // namespace wardsim::people
