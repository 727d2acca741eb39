#include "art/people/hand.h"

#include <glm/matrix.hpp>

#include "art/people/cutting.h"
#include "art/people/decal.h"
#include "art/people/hand_form.h"
#include "art/people/shapes.h"
#include "art/people/simplify.h"
#include "art/people/surface.h"

namespace wardsim::people {
namespace {

constexpr float kGloveCuffY = -0.058f;
constexpr float kArmTopY = -0.42f;
constexpr float kFingertipsY = 0.2f;

float glove_form(Vec3 p) {
  const float slack = 0.0005f + 0.0015f * ramp(0, kGloveCuffY, p.y);
  const float rolled_cuff = 0.002f * ramp(kGloveCuffY + 0.008f, kGloveCuffY + 0.003f, p.y);
  const float wrinkle = 0.0005f * std::sin(p.y * 420 + p.x * 90) * bell(p.y + 0.012f, 0.018f);
  return hand_form(p) - slack - rolled_cuff + wrinkle;
}

/// The stretch of `form` between two heights.
Mesh sculpt_limb(const Field& form, float from_y, float to_y, Detail detail, int triangles) {
  const float cell_m = detail == Detail::Near ? 0.0018f : 0.003f;
  Mesh mesh = cut(surface_of(form, {-0.075f, from_y - 0.01f, -0.065f}, {0.105f, to_y + 0.01f, 0.06f}, cell_m),
                  [&](Vec3 p) { return std::max(from_y - p.y, p.y - to_y); });
  for (Vertex& vertex : mesh.vertices) vertex.weights = arm_weights(vertex.position);
  const Bones bent = half_bent_bones({});
  const Mat4 to_bind = bind_pose({}).hand_to_bind;
  const Mat4 from_bent = glm::inverse(bent[limb_bone(Side::Left, Limb::Palm)] * to_bind);
  mesh = simplified(std::move(mesh), triangles, [&](const Vertex& vertex) {
    // The ripple keeps rings round the elbow, which bends further than any other joint.
    const Vec3 p = rippled(vertex, 0.0016f * bell(vertex.position.y - kElbowY, 0.06f), 0.036f);
    return carried(from_bent, carried(vertex.weights.matrix(bent), carried(to_bind, p))) *
           blend(1, 1.7f, ramp(-0.2f, 0.05f, p.y));
  });
  for (Vertex& vertex : mesh.vertices) {
    const float step_m = blend(0.005f, 0.002f, ramp(0.095f, 0.115f, glm::length(vertex.position)));
    vertex.normal = normal_of(form, vertex.position, step_m);
  }
  return with_ray_lift(std::move(mesh), detail == Detail::Near ? 0.002f : 0.005f);
}

/// Shade is baked with the fingers spread, so their sides are darkened to keep closed fingers apart.
float finger_flank(const Vertex& vertex) {
  return ramp(0.088f, 0.108f, vertex.position.y) * ramp(0.55f, 1, std::abs(vertex.normal.x)) *
         ramp(0.06f, 0.052f, vertex.position.x);
}

Paint hand_paint(const Vertex& vertex) {
  const Vec3 p = vertex.position;
  float flush = 0;
  for (const Digit& digit : kDigits)
    flush += 0.5f * spot(p, digit.joint(3), Vec3(0.014f)) +
             0.75f * spot(p, digit.joint(1) + digit.back * 0.009f, Vec3(0.009f)) +
             0.55f * spot(p, digit.root + digit.back * 0.011f, Vec3(0.009f));
  return {.dye = Dye::Skin,
          .tint = glm::mix(Vec3(1), Vec3(0.96f, 0.74f, 0.72f), saturate(flush)) *
                  glm::mix(Vec3(1), Vec3(0.7f, 0.6f, 0.58f), finger_flank(vertex)),
          .gloss = 0.04f,
          .second = Dye::Palm,
          .second_share = ramp(-0.1f, -0.7f, vertex.normal.z) * ramp(-0.015f, 0.02f, p.y)};
}

/// Lets `draw` lay a decal on the side of `mesh` that faces +z of `space`.
Mesh drawn_in(const Mat4& space, const Mesh& mesh, const std::function<Mesh(const Mesh&)>& draw) {
  return moved(draw(moved(mesh, glm::inverse(space))), space);
}

Mesh palm_lines(const Mesh& hand) {
  return drawn_in(turn(180, kY), hand, [](const Mesh& palm) {
    Mesh lines =
        crease(palm, {{-0.031f, 0.068f}, {-0.01f, 0.056f}, {0.001f, 0.035f}, {0, 0.013f}}, 0.0016f, 0.38f, 6);
    lines.add(crease(palm, {{-0.03f, 0.073f}, {-0.004f, 0.065f}, {0.022f, 0.05f}}, 0.0015f, 0.33f, 5));
    lines.add(crease(palm, {{-0.017f, 0.087f}, {0.006f, 0.076f}, {0.033f, 0.07f}}, 0.0015f, 0.33f, 5));
    return lines;
  });
}

Mesh nail(const Mesh& fingertip, float radius_m) {
  constexpr std::array<Vec2, 4> kOutline = {{{0.42f, -1.1f}, {0.66f, -0.8f}, {0.68f, 0.25f}, {0.5f, 0.6f}}};
  return sheet(4, 3, [&](float u, int row) {
    const float t = u * 2 - 1;
    Vertex vertex = front_of(fingertip, kOutline[row] * Vec2(t, 1 - 0.14f * t * t) * radius_m);
    vertex.position += vertex.normal * 0.0005f;
    vertex.paint = {.dye = Dye::Palm,
                    .tint = row == 3 ? Vec3(1) : Vec3(1, 0.78f, 0.78f),
                    .gloss = 0.18f,
                    .second_share = row == 3 ? 0.4f : 0.16f};
    return vertex;
  });
}

Mesh nail_and_creases(const Mesh& hand, int index) {
  const Digit& digit = kDigits[index];
  const Mesh skin = without(hand, [&](Vec3 p) { return digit_form(p, index) > 0.003f; });
  Mesh details = drawn_in(digit.space(3), skin, [&](const Mesh& tip) { return nail(tip, digit.radii_m[3]); });
  for (int joint = index == 0 ? 2 : 1; joint < kDigitJoints; ++joint)
    for (const float turn_deg : {0.f, 180.f})
      details.add(drawn_in(digit.space(joint) * turn(turn_deg, kY), skin, [&](const Mesh& knuckle) {
        const float half = digit.radii_m[joint] * 0.6f;
        return crease(knuckle, {{-half, 0}, {0, 0.0008f}, {half, 0}}, 0.0013f, turn_deg > 0 ? 0.4f : 0.26f,
                      3);
      }));
  return details;
}

Mesh bare_arm(float to_y, Detail detail, int triangles) {
  Mesh arm = sculpt_limb(hand_form, kArmTopY, to_y, detail, triangles);
  for (Vertex& vertex : arm.vertices) vertex.paint = hand_paint(vertex);
  return arm;
}

}  // namespace

Mesh sculpt_glove(Detail detail) {
  const bool near = detail == Detail::Near;
  Mesh glove = sculpt_limb(glove_form, kGloveCuffY, kFingertipsY, detail, near ? 1450 : 350);
  for (Vertex& vertex : glove.vertices)
    vertex.paint = {.tint = linear(kGloveViolet) * (1 - 0.4f * finger_flank(vertex)), .gloss = 0.2f};
  return near ? hemmed(glove, 0.005f) : glove;
}

NearAndMid sculpt_arm(bool gloved) {
  if (gloved) {
    NearAndMid arms = {bare_arm(kGloveCuffY + 0.008f, Detail::Near, 340),
                       bare_arm(kGloveCuffY + 0.004f, Detail::Mid, 80)};
    for (const Detail detail : kSculptedDetails) arms[index_of(detail)].add(sculpt_glove(detail));
    return arms;
  }
  const Mesh skin = bare_arm(kFingertipsY, Detail::Near, 1750);
  Mesh near = skin;
  near.add(palm_lines(skin));
  for (int digit = 0; digit < kDigitCount; ++digit) near.add(nail_and_creases(skin, digit));
  return {near, bare_arm(kFingertipsY, Detail::Mid, 420)};
}

Mesh wristband() {
  Mesh band =
      moved(lathe({{1, -0.058f}, {0.95f, -0.038f}}, 12, plain(0xf6f6f2)), stretch({0.031f, 1, 0.0238f}));
  for (Vertex& vertex : band.vertices) vertex.weights = arm_weights(vertex.position);
  return with_ray_lift(band, 0.003f);
}

Mesh fitted_arm(Mesh arm, const BodyForm& body, bool long_sleeve) {
  if (long_sleeve) arm = cut(arm, [](Vec3 p) { return -0.075f - p.y; });
  for (Vertex& vertex : arm.vertices) {
    const float girth = blend(1, body.arm_girth(), ramp(0.01f, -0.16f, vertex.position.y));
    vertex.position *= Vec3(girth, 1, girth);
  }
  return moved(std::move(arm), body.joints().hand_to_bind);
}

}  // namespace wardsim::people
