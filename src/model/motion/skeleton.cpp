#include "model/motion/skeleton.h"

#include <cmath>

#include "model/motion/rig.h"

namespace wardsim {

Mat4 frame_at(Vec3 origin, Vec3 y, Vec3 z_hint) {
  const Vec3 along = glm::normalize(y);
  const Vec3 across = glm::normalize(glm::cross(along, z_hint));
  return {glm::vec4(across, 0), glm::vec4(along, 0), glm::vec4(glm::cross(across, along), 0),
          glm::vec4(origin, 1)};
}

BindPose bind_pose(const Physique& physique) {
  constexpr float kArmsOutRad = 0.56f;
  const Vec3 shoulder(0.156f + 0.022f * physique.male + 0.016f * physique.heavy, 1.388f, -0.014f);
  const Vec3 down(std::sin(kArmsOutRad), -std::cos(kArmsOutRad), 0);
  return {.shoulder = shoulder,
          .hip = {0.088f + 0.008f * physique.heavy, 0.91f, 0},
          .knee = {0.098f + 0.008f * physique.heavy, 0.5f, 0.008f},
          .ankle = {0.108f, 0.085f, -0.015f},
          .hand_to_bind = frame_at(shoulder + down * (kUpperArmM + kForearmM), down, {-down.y, down.x, 0})};
}

Vec3 Digit::joint(int index) const {
  float along_m = 0;
  for (int i = 0; i < index; ++i) along_m += lengths_m[i];
  return root + glm::normalize(direction) * along_m;
}

Mat4 Digit::space(int index) const { return frame_at(joint(index), direction, back); }

Bones half_bent_bones(const Physique& physique) {
  using namespace motion;
  const Rig rig(physique);
  const Vec3 curl(35, 45, 30);
  const HandShape shape{{{{8, 25, 35}, curl, curl, curl, curl}}, 1, 10, 0};
  const Frame hand{{0.42f, 1.02f, 0.18f}, aimed({0.3f, -0.3f, 1}, {1, 0, 0})};
  const Frame foot = Frame::about(rig.bind().knee, about_x(glm::radians(35.f))) * Frame{rig.bind().ankle};
  BodyPlan plan;
  for (const Side side : kSides) {
    plan.arms[index_of(side)] = {sided(hand, side), shape};
    plan.feet[index_of(side)] = sided(foot, side);
  }
  return rig.bones(plan, {}, 1);
}

}  // namespace wardsim
