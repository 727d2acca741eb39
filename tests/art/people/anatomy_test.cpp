#include "art/people/decal.h"
#include "art/people/features.h"
#include "art/people/hand_form.h"
#include "art/people/head.h"
#include "base/paths.h"
#include "model/cast/cast.h"
#include "support/catch.h"

namespace wardsim::people {
namespace {

Mesh with_expression(Mesh mesh, Morph morph) {
  for (Vertex& vertex : mesh.vertices) vertex.position += vertex.morphs[index_of(morph)];
  return mesh;
}

/// How many points of a grid over a patch of the face show a paint that `matches`.
int count_showing(const Mesh& face, Vec2 centre, Vec2 half, bool (*matches)(const Paint&)) {
  int count = 0;
  for (int y = -10; y <= 10; ++y)
    for (int x = -5; x <= 5; ++x)
      if (matches(front_of(face, centre + half * Vec2(x / 5.f, y / 10.f)).paint)) ++count;
  return count;
}

/// Only eyes and teeth ignore shading.
bool gleams(const Paint& paint) { return paint.flat > 0; }
bool is_not_skin(const Paint& paint) { return paint.dye != Dye::Skin; }

}  // namespace

TEST_CASE("Every face can shut its eyes, open its mouth and show its teeth") {
  const Cast cast = require(read_cast(shipped_path("assets/cast.xml")));
  for (const FaceShape& shape : cast.faces) {
    const SculptedFace sculpted = sculpt_face(shape);
    for (const Detail detail : kSculptedDetails) {
      INFO(shape.name << ", detail " << index_of(detail));
      Mesh face = sculpted.skin[index_of(detail)];
      face.add(sculpted.features[index_of(detail)]);
      if (detail == Detail::Near) face.add(eyeball());
      const auto eye = [](const Mesh& mesh) {
        return count_showing(mesh, Vec2(kEye), {0.013f, 0.008f}, gleams);
      };
      const auto lips = [&](const Mesh& mesh, bool (*matches)(const Paint&)) {
        return count_showing(mesh, {0, HeadForm(shape).mouth_y() - 0.004f}, {0.012f, 0.008f}, matches);
      };
      CHECK(eye(face) > 50);
      CHECK(eye(with_expression(face, Morph::Blink)) == 0);
      CHECK(lips(with_expression(face, Morph::MouthOpen), is_not_skin) > 100);
      CHECK(lips(face, gleams) == 0);
      CHECK(lips(with_expression(face, Morph::Smile), gleams) > 20);
    }
  }
}

TEST_CASE("The eyes turn about their own centres, on any skull") {
  CHECK(glm::distance(head_to_bind(kEye), kEyeCentre) < 1e-4f);
  const Vec3 outer_corner = kEye + Vec3(kEyeHalfWidthM, 0, 0.015f);
  CHECK(glm::distance(reshaped(outer_corner, {1, 1, 1, 1, 1}), outer_corner) < 2e-4f);
  const Vec3 ear(0.078f, -0.012f, 0);
  CHECK(reshaped(ear, {.width = 1}).x - reshaped(ear, {.width = -1}).x > 0.008f);
}

TEST_CASE("A hand has five separate digits, each moved by its own bones") {
  for (int digit = 0; digit < kDigitCount; ++digit) {
    const Vec3 tip = kDigits[digit].joint(kDigitJoints);
    CHECK(hand_form(tip) < 0);
    if (digit > 0) CHECK(hand_form((kDigits[digit - 1].joint(1) + kDigits[digit].joint(1)) / 2.f) > 0);
    Bones pose;
    pose.fill(Mat4(1));
    pose[finger_bone(Side::Left, digit, 2)] = shift(kZ);
    CHECK(carried(arm_weights(tip).matrix(pose), tip).z - tip.z == Approx(1).margin(0.01));
    const Vec3 neighbour = kDigits[(digit + 1) % kDigitCount].joint(kDigitJoints);
    CHECK(carried(arm_weights(neighbour).matrix(pose), neighbour).z - neighbour.z == Approx(0).margin(0.01));
  }
}

}  // namespace wardsim::people
