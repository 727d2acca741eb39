#include "art/people/far_figure.h"

#include "art/people/decal.h"
#include "art/people/hand_form.h"
#include "art/people/head_form.h"
#include "art/people/shapes.h"

namespace wardsim::people {
namespace {

/// An ellipse about y.
struct Hoop {
  Vec3 centre;
  float half_width;
  float half_depth;
};

/// Upwards through the hoops. A first or last one that is nearly a point closes that end.
Mesh loft(const std::vector<Hoop>& hoops, int sides, const Paint& paint) {
  return sheet(sides, static_cast<int>(hoops.size()) - 1, [&](float u, int row) {
    const Hoop& hoop = hoops[row];
    const float angle = (u + 0.5f / sides) * 2 * kPi;
    const Vec3 outward(std::sin(angle), 0, std::cos(angle));
    const float tilt = hoop.half_width > 0.012f ? 0 : row > 0 ? 3 : -3;
    return Vertex{hoop.centre + outward * Vec3(hoop.half_width, 0, hoop.half_depth),
                  glm::normalize(outward + kY * tilt), paint};
  });
}

/// On the front of `mesh`, through (half width, height) pairs.
Mesh stripe(const Mesh& mesh, float x, const std::vector<Vec2>& outline, const Paint& paint) {
  return sheet(1, static_cast<int>(outline.size()) - 1, [&](float u, int row) {
    Vertex vertex = front_of(mesh, {x + (u * 2 - 1) * outline[row].x, outline[row].y});
    vertex.position.z += 0.007f;
    vertex.paint = paint;
    return vertex;
  });
}

Mesh hung_on(const BodyForm& body, Hang hang, Mesh mesh) {
  for (Vertex& vertex : mesh.vertices) vertex.weights = body.weights(vertex.position, hang);
  return mesh;
}

Mesh far_trunk(Garment garment, const BodyForm& body, const Paint& cloth) {
  std::vector<Hoop> hoops;
  for (const float y : {pattern_of(garment).hem_y, 0.89f, 1.08f, 1.27f, 1.42f}) {
    const Vec4 at = body.section(y);
    const float bust = y == 1.27f ? 0.025f * (1 - body.physique().male) : 0;
    hoops.push_back({{0, y, (at.z + bust - at.w) / 2},
                     at.y * 1.08f + (y < 0.88f  ? 0.03f
                                     : y > 1.4f ? 0.04f
                                                : 0.014f),
                     (at.z + bust + at.w) * 0.54f + (y < 0.88f ? 0.025f : 0.012f)});
  }
  hoops.push_back({{0, 1.495f, -0.02f}, 0.045f, 0.045f});
  Mesh trunk = loft(hoops, 8, cloth);
  for (Vertex& vertex : trunk.vertices)
    vertex.normal = glm::normalize(vertex.normal + kY * ramp(1.3f, 1.5f, vertex.position.y));
  if (garment == Garment::Coat) {
    trunk.add(stripe(trunk, 0, {{0.035f, 1.08f}, {0.045f, 1.27f}, {0.05f, 1.42f}}, dyed(Dye::Trim)));
    trunk.add(stripe(trunk, 0, {{0.045f, 0.61f}, {0.04f, 0.89f}, {0.035f, 1.08f}}, dyed(Dye::Trousers)));
  }
  if (garment == Garment::Tunic)
    trunk.add(stripe(trunk, 0, {{0.012f, 0.81f}, {0.012f, 1.08f}, {0.012f, 1.27f}, {0.012f, 1.35f}},
                     dyed(Dye::Trim)));
  if (garment == Garment::Scrubs || garment == Garment::Tunic)
    trunk.add(stripe(trunk, 0, {{0.002f, 1.35f}, {0.038f, 1.42f}, {0.028f, 1.48f}}, dyed(Dye::Skin)));
  return hung_on(body, Hang::Skirt, trunk);
}

Mesh far_leg(Garment garment, const BodyForm& body) {
  const BindPose& joints = body.joints();
  const bool bare = garment == Garment::PatientGown;
  const float girth = bare ? 0.75f : 1;
  const Vec3 top = glm::mix(joints.knee, joints.hip, pattern_of(garment).hem_y < 0.7f ? 0.3f : 0.94f);
  Mesh leg = hung_on(body, Hang::Legs,
                     loft({{joints.ankle - kY * 0.03f, 0.052f * girth, 0.052f * girth},
                           {joints.knee, 0.066f * girth, 0.066f * girth},
                           {top, 0.076f * girth, 0.078f * girth}},
                          5, dyed(bare ? Dye::Skin : Dye::Trousers)));
  const float x = joints.ankle.x;
  leg.add(rigid(loft({{{x, 0, 0.04f}, 0.001f, 0.001f},
                      {{x, 0, 0.04f}, 0.058f, 0.17f},
                      {{x, 0.035f, 0.04f}, 0.052f, 0.15f},
                      {joints.ankle + kY * 0.01f, 0.011f, 0.03f}},
                     4, dyed(Dye::Shoes)),
                limb_bone(Side::Left, Limb::Foot)));
  return leg;
}

Mesh far_arm(Garment garment, const BodyForm& body, const Paint& cloth) {
  const Pattern pattern = pattern_of(garment);
  const float radius = 0.058f * body.arm_girth();
  std::vector<Hoop> sleeve = {{{0, kShoulderY - 0.05f, -0.01f}, 0.011f, 0.011f},
                              {kY * (kShoulderY + 0.01f), 0.058f, 0.058f}};
  if (pattern.long_sleeves()) sleeve.push_back({kY * kElbowY, radius, radius});
  const float cuff_radius = pattern.long_sleeves() ? 0.042f : radius + 0.006f;
  sleeve.push_back({kY * pattern.cuff_y, cuff_radius, cuff_radius});
  Mesh arm = loft(sleeve, 5, cloth);
  const Hoop wrist{kY * -0.05f, 0.034f, 0.028f};
  if (!pattern.long_sleeves())
    arm.add(loft({{kY * pattern.cuff_y, radius * 0.9f, radius * 0.9f},
                  {kY * kElbowY, radius * 0.85f, radius * 0.85f},
                  wrist},
                 4, dyed(Dye::Skin)));
  arm.add(
      loft({wrist, {kY * 0.07f, 0.06f, 0.026f}, {{0, 0.165f, -0.025f}, 0.036f, 0.005f}}, 4, dyed(Dye::Hand)));
  for (Vertex& vertex : arm.vertices) {
    if (vertex.position.y < kShoulderY)
      vertex.weights.add(kChestBone, 1);
    else
      vertex.weights = arm_weights(kY * std::min(vertex.position.y, 0.011f));
  }
  return moved(arm, body.joints().hand_to_bind);
}

Mesh far_hair(HairStyle style) {
  const Paint paint = dyed(style == HairStyle::Headscarf ? Dye::Accent : Dye::Hair, 0.85f);
  const float size = style == HairStyle::Curls                                 ? 1.12f
                     : style == HairStyle::Balding || style == HairStyle::Crop ? 0.93f
                                                                               : 1;
  const Vec3 back(0, 0, -0.008f);
  Mesh hair = loft({{back, 0.096f * size, 0.114f * size},
                    {back + kY * 0.06f, 0.094f * size, 0.116f * size},
                    {back + kY * 0.11f * size, 0.062f * size, 0.08f * size},
                    {back + kY * 0.128f * size, 0.001f, 0.001f}},
                   6, paint);
  const float longest_y = style == HairStyle::Bob ? -0.09f : style == HairStyle::Headscarf ? -0.19f : 0;
  for (Vertex& vertex : hair.vertices) {
    Vec3& p = vertex.position;
    if (p.y == 0) p.y = p.z > 0.04f ? 0.055f : std::min(longest_y, p.z > -0.04f ? 0.005f : -0.06f);
    if (style == HairStyle::Balding && (p.y > 0.07f || p.z > 0.04f)) vertex.paint = dyed(Dye::Skin);
    vertex.normal = glm::normalize(vertex.normal + kY * ramp(0.05f, 0.12f, p.y));
  }
  const auto knot = [&](Vec3 low, Vec3 middle, Vec3 high, float radius) {
    hair.add(loft({{low, 0.005f, 0.005f}, {middle, radius, radius}, {high, 0.005f, 0.005f}}, 4, paint));
  };
  if (style == HairStyle::Bun) knot({0, 0.06f, -0.08f}, {0, 0.115f, -0.095f}, {0, 0.15f, -0.1f}, 0.052f);
  if (style == HairStyle::Ponytail) knot({0, -0.12f, -0.13f}, {0, 0.03f, -0.145f}, {0, 0.09f, -0.1f}, 0.038f);
  if (style == HairStyle::Plait) knot({0, -0.3f, -0.14f}, {0, -0.07f, -0.11f}, {0, 0, -0.1f}, 0.03f);
  return hair;
}

Mesh far_head(HairStyle style) {
  Mesh head = loft({{{0, -0.17f, -0.024f}, 0.046f, 0.05f},
                    {{0, -0.108f, -0.015f}, 0.044f, 0.048f},
                    {{0, -0.1f, 0.012f}, 0.05f, 0.07f},
                    {{0, -0.04f, 0}, 0.074f, 0.095f},
                    {{0, 0.06f, 0}, 0.072f, 0.092f}},
                   6, dyed(Dye::Skin));
  for (Vertex& vertex : head.vertices)
    if (style == HairStyle::Headscarf && vertex.position.y < -0.105f) vertex.paint = dyed(Dye::Accent);
  for (const float s : {-1.f, 1.f})
    head.add(stripe(head, s * 0.026f, {{0.008f, -0.005f}, {0.01f, 0.008f}}, dyed(Dye::Skin, 0.2f)));
  head.add(stripe(head, 0, {{0.012f, -0.063f}, {0.02f, -0.055f}}, {Dye::Skin, {0.7f, 0.4f, 0.4f}}));
  head.add(far_hair(style));
  return rigid(moved(head, shift(kHeadOrigin) * stretch(Vec3(kHeadScale))), kSkullBone);
}

}  // namespace

Mesh far_figure(Garment garment, const BodyForm& body, HairStyle hair) {
  const Paint cloth = garment == Garment::IsolationGown ? plain(kIsolationYellow) : dyed(Dye::Top);
  Mesh figure = far_trunk(garment, body, cloth);
  figure.add(both_sides(far_leg(garment, body)));
  figure.add(both_sides(far_arm(garment, body, cloth)));
  figure.add(far_head(hair));
  return with_ray_lift(std::move(figure), 0.03f);
}

}  // namespace wardsim::people
