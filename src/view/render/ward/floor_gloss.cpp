#include "view/render/ward/floor_gloss.h"

#include <algorithm>
#include <cmath>

namespace wardsim {
namespace {

/// How far the floor's roughness spreads a reflection sideways, and along the line of sight for each metre.
constexpr float kSpreadM = 0.45f;
constexpr float kStreak = 0.11f;
constexpr float kAboveFloorM = 0.002f;

Vec3 lengthened(Vec3 half_side, float by_m) { return half_side * (1 + by_m / glm::length(half_side)); }

void mirror(const interior::Glint& glint, Vec3 eye, float strength, WardQuads& quads) {
  const Vec2 away = to_plan(glint.centre - eye);
  const float distance_m = glm::length(away);
  if (distance_m < 0.01f) return;
  Vec3 u = lengthened(glint.u, kSpreadM);
  Vec3 v = lengthened(glint.v, kSpreadM + 0.3f * kStreak * distance_m);
  if (std::abs(glint.v.y) < 0.01f) {
    // A ceiling lamp streaks towards the eye, whichever way it hangs.
    v = to_world(away / distance_m, 0) * (glm::length(u) + kStreak * distance_m);
    u = to_world(left_of(away / distance_m), 0) * glm::length(u);
  }
  const float drop_m = eye.y + glint.centre.y;
  const float grazing = 1 - drop_m / std::hypot(drop_m, distance_m);
  const interior::Rgba colour =
      interior::to_rgba(glint.colour * strength * (0.14f + 0.55f * grazing * grazing));
  const auto corner = [&](Vec2 offset) {
    const Vec3 source = glint.centre + u * offset.x + v * offset.y;
    const Vec2 on_floor = to_plan(eye + (source - eye) * (eye.y / (eye.y + std::max(source.y, 0.f))));
    return interior::Vertex{
        .position = to_world(on_floor, kAboveFloorM), .colour = colour, .light_uv = offset};
  };
  quads.add({corner({-1, -1}), corner({1, -1}), corner({1, 1}), corner({-1, 1})});
}

}  // namespace

void add_floor_glints(const Ward& ward, const interior::WardArt& art, const WardFrame& frame) {
  for (const RoomId id : frame.sight.rooms()) {
    const Room& room = ward.rooms[id];
    const Mat4 placed = room.placement.plan_to_world();
    for (const auto& [centre, u, v, colour] : art.types[room.type].glints) {
      const interior::Glint glint{placed * glm::vec4(centre, 1), placed * glm::vec4(u, 0),
                                  placed * glm::vec4(v, 0), colour};
      // On the plan, a mirrored ray runs along the direct one, so walls hide both alike.
      const float seen = frame.sight.share_seen(id, to_plan(glint.centre), glm::length(u));
      if (seen > 0) mirror(glint, frame.viewpoint.eye, seen * seen, frame.quads);
    }
  }
}

}  // namespace wardsim
