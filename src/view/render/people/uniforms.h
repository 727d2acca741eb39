// What the people shaders are told.
#pragma once

#include <array>

#include <glm/vec4.hpp>

#include "art/interior/probes.h"
#include "art/people/palette.h"
#include "model/motion/pose.h"
#include "view/render/viewpoint.h"

namespace wardsim {

/// A turn and a shift. Blending these, unlike matrices, keeps the volume of a bent elbow.
struct DualQuaternion {
  glm::vec4 turn{0, 0, 0, 1};
  glm::vec4 dual{0};
};

/// The ward's light where someone stands, split into a soft part and a key light that gives faces form.
struct FigureLight {
  std::array<glm::vec4, 6> ambient{};  ///< An ambient cube.
  Vec3 towards_key{0};
  Vec3 key{0};
  Vec3 towards_eye{0};
};

FigureLight light_for(const interior::AmbientCube& room, const Viewpoint& viewpoint, Vec3 at);

/// Shared by all the parts of one person, or of one prop.
struct FigureUniforms {
  std::array<DualQuaternion, kBoneCount> bones{};
  float scale = 1;
  glm::vec4 morphs{0};  ///< By Morph.
  people::Palette palette{};
  FigureLight light;
};

FigureUniforms figure_uniforms(const Pose& pose, const Look& look, bool gloved, const FigureLight& light);
FigureUniforms prop_uniforms(const Prop& prop, const FigureLight& light);

/// A turn about y and then a shift, which take a pose from where it was made to where the person is now.
struct Carry {
  Vec2 turn{1, 0};  ///< The cosine and the sine.
  Vec2 shift{0};    ///< Along the world's x and z.

  Vec3 apply(Vec3 p) const {
    return {turn.x * p.x + turn.y * p.z + shift.x, p.y, turn.x * p.z - turn.y * p.x + shift.y};
  }
};

Carry carry_between(const Placement& then, const Placement& now);

/// For one draw. Each function below fills it for one shader.
using DrawUniforms = std::array<glm::vec4, 16>;

/// How near the other hand is, from 0 to 1, in x; this palm, with its lather in w; then the ends of seven
/// capsules that stand for the other hand.
DrawUniforms hand_uniforms(const Pose& pose, const Physique& physique, Side side);
/// A blot under the body and under each foot.
DrawUniforms shadow_uniforms(const Pose& pose, const Physique& physique);
DrawUniforms water_uniforms(const Prop& water, float time_s);

/// Where a bone has carried a point of bind space.
inline Vec3 posed(const Pose& pose, int bone, Vec3 point) { return {pose.bones[bone] * glm::vec4(point, 1)}; }
Vec3 palm_of(const Pose& pose, const Physique& physique, Side side);
/// Below the middle of a foot, on its sole.
Vec3 sole_of(const Pose& pose, const Physique& physique, Side side);

}  // namespace wardsim
