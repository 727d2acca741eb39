#include "view/cleaning/grip.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "art/equipment/tools.h"

namespace wardsim {
namespace {

/// At its real size, the bottle would hide what it is aimed at.
constexpr float kBottleScale = 0.62f;

/// Its z is `back`, and its y as near to `up` as can be.
Mat4 facing_frame(Vec3 origin, Vec3 back, Vec3 up, float scale) {
  const Vec3 z = glm::normalize(back);
  const Vec3 x = glm::normalize(glm::cross(up, z) + 1e-5f);
  return {glm::vec4(x * scale, 0), glm::vec4(glm::cross(z, x) * scale, 0), glm::vec4(z * scale, 0),
          glm::vec4(origin, 1)};
}

}  // namespace

Mat4 Arm::holding_spray(const Viewpoint& view, Vec3 point) const {
  const float out_m = std::clamp(0.55f * depth_m_, 0.3f, 0.5f) + 0.015f * working_;
  const Vec3 nozzle =
      view.eye + (glm::normalize(point - view.eye) + 0.25f * view.right() - 0.13f * view.up()) * out_m;
  return facing_frame(nozzle, nozzle - point, view.up(), kBottleScale);
}

Mat4 Arm::holding_wipe(const Viewpoint& view, Vec3 point, Vec3 shoulder) const {
  const Vec3 sight = glm::normalize(point - view.eye);
  const Vec3 ready = view.eye + (sight + 0.14f * view.right() - 0.17f * view.up()) * (0.8f * depth_m_);
  const Vec3 place = glm::mix(ready, point + 0.006f * normal_, working_);
  const Vec3 up =
      glm::normalize(glm::mix(glm::normalize(0.6f * view.up() - sight), normal_, 0.85f * working_));
  const Vec3 back = shoulder - place - 0.3f * view.up();
  return facing_frame(place, back - up * glm::dot(back, up), up, std::lerp(0.8f, 1.f, working_));
}

const Grip& Arm::reach(cleaning::Tool tool, const Viewpoint& view, Vec3 point, Vec3 normal, bool is_working,
                       float dt_s) {
  const float ease = 1 - std::exp(-18 * dt_s);
  working_ = std::lerp(working_, is_working ? 1.f : 0.f, ease);
  normal_ = glm::normalize(glm::mix(normal_, normal, ease) + 1e-4f);
  depth_m_ = std::lerp(depth_m_, std::min(glm::distance(view.eye, point), 0.9f), ease);

  const bool sprays = tool == cleaning::Tool::Spray;
  const Vec3 shoulder = view.eye + 0.3f * view.right() - 0.42f * view.up();
  const Mat4 hand = sprays ? holding_spray(view, point) : holding_wipe(view, point, shoulder);
  const Vec3 wrist = hand * glm::vec4(sprays ? equipment::kSprayWrist : equipment::kWipeWrist, 1);
  grip_ = {tool, hand, facing_frame(wrist, shoulder - wrist, view.up(), glm::length(Vec3(hand[0])))};
  return grip_;
}

}  // namespace wardsim
