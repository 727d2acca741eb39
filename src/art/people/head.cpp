#include "art/people/head.h"

#include "art/people/cutting.h"
#include "art/people/features.h"
#include "art/people/simplify.h"
#include "art/people/surface.h"

namespace wardsim::people {
namespace {

/// The body that a face's neck is sculpted on. It is fitted to the real one later.
BodyForm stand_in_body(bool male) { return BodyForm({.male = male ? 1.f : 0.f, .heavy = 0.3f}); }

/// Negative where whiskers grow.
float whisker_patch(const HeadForm& head, Whiskers whiskers, Vec3 p) {
  const Vec2 at(std::abs(p.x), p.y - head.mouth_y());
  const float lips =
      oval(at - Vec2(0, 7 * at.x * at.x), {0, -0.002f}, {0.027f, 0.0078f * head.face().lips + 0.001f});
  const float moustache = oval(at + Vec2(0, 9 * at.x * at.x), {0, 0.0125f}, {0.031f, 0.0068f});
  float patch = std::max(moustache, 0.04f - p.z);
  if (whiskers == Whiskers::Goatee)
    patch = std::min(patch, std::max(oval(at, {0, -0.017f}, {0.034f, 0.036f}), 0.045f - p.z));
  if (whiskers == Whiskers::Beard) {
    const float cheek_line = p.y - 0.004f + 0.05f * ramp(0.012f, 0.062f, p.z);
    const float neck_line = -0.088f - p.y - 0.55f * p.z;
    patch =
        std::min(patch, std::max({cheek_line, neck_line, 0.006f + 0.22f * std::min(p.y + 0.03f, 0.f) - p.z}));
  }
  return std::max(patch, -lips);
}

NearAndMid sculpt_whiskers(const HeadForm& head, Whiskers whiskers, const Mesh& dense_skin) {
  const Field patch = [&](Vec3 p) { return whisker_patch(head, whiskers, p); };
  Mesh dense = cut(dense_skin, patch);
  for (Vertex& vertex : dense.vertices) {
    const float thick = ramp(0, -0.005f, patch(vertex.position));
    vertex.morphs = head.skin_morphs(vertex.position);
    vertex.position += vertex.normal * (0.0007f + 0.0032f * thick);
    vertex.paint = {.dye = Dye::Hair,
                    .tint = Vec3(0.85f),
                    .second = Dye::Skin,
                    .second_share = blend(0.4f, 0.03f, thick)};
    vertex.ray_lift_m = 0.003f;
  }
  const int triangles = whiskers == Whiskers::Moustache ? 120 : 460;
  return {simplified(dense, triangles), lifted(simplified(dense, triangles / 4), 0.002f)};
}

Mesh simplified_skin(const HeadForm& head, const Field& closed, const Mesh& dense, Detail detail) {
  const bool near = detail == Detail::Near;
  Mesh skin = simplified(dense, near ? 3000 : 620, [](const Vertex& vertex) {
    return vertex.position * (1 + 1.1f * spot(vertex.position, {0, -0.035f, 0.08f}, {0.09f, 0.08f, 0.09f}));
  });
  for (Vertex& vertex : skin.vertices) {
    const Vec3 p = vertex.position;
    const float fine = 1.5f * spot(p, {0, -0.015f, 0.09f}, {0.045f, 0.03f, 0.04f}) +
                       ramp(0.03f, 0.02f, glm::length(ear_space(p)));
    vertex.normal = normal_of(closed, p, near ? blend(0.0075f, 0.0018f, saturate(fine)) : 0.005f);
    vertex.paint = head.skin_paint(p);
    vertex.morphs = head.skin_morphs(p);
    vertex.ray_lift_m = near ? 0.0025f : 0.006f;
  }
  return skin;
}

Paint hair_paint(const HairForm& hair, const Vertex& vertex) {
  const Vec3 p = vertex.position;
  const float ridge = saturate(hair(p + vertex.normal * 0.008f) / 0.008f);
  if (hair.style() == HairStyle::Headscarf) return dyed(Dye::Accent, blend(0.7f, 1.25f, ridge));
  const float scalp = hair.thinning(p);
  return {.dye = Dye::Hair,
          .tint = Vec3(blend(blend(0.45f, 1.15f, ridge * ridge) * hair.streak(p), 1, saturate(scalp * 2))),
          .gloss = hair.style() == HairStyle::Curls || scalp > 0 ? 0.02f : 0.07f,
          .second = Dye::Skin,
          .second_share = squared(scalp)};
}

Mesh hung_on_neck(Mesh mesh, const std::function<float(Vec3)>& share_of_skull) {
  for (Vertex& vertex : mesh.vertices) {
    const float share = share_of_skull(vertex.position);
    vertex.weights = {};
    vertex.weights.add(kSkullBone, share);
    vertex.weights.add(kChestBone, 1 - share);
  }
  return mesh;
}

/// Fits the neck to the look's body, and takes away what cannot be seen.
Mesh fitted_skin(const Look& look, Mesh skin) {
  const BodyForm body(look.physique);
  const BodyForm stand_in = stand_in_body(look.physique.male > 0.5f);
  for (Vertex& vertex : skin.vertices) {
    const Vec3 p = head_to_bind(vertex.position);
    const float off_m = (body.neck(p) - stand_in.neck(p)) / kHeadScale;
    vertex.position -= vertex.normal * off_m * (1 - skull_share(vertex.position));
  }
  skin = cut(skin, [&](Vec3 p) {
    return std::min(body.neckline(head_to_bind(p), neckline_of(look.outfit)) - 0.016f, -0.125f - p.y);
  });
  const HairForm hair(look.hair, look.physique.male > 0.5f);
  const bool ears_covered = look.hair == HairStyle::Headscarf;
  skin = without(skin, [&](Vec3 p) { return hair(p) < -0.006f || (ears_covered && p.z < 0.018f); });
  // Otherwise the dark under the hair would spread down the forehead's long triangles.
  for (Vertex& vertex : skin.vertices)
    vertex.ray_lift_m += 0.03f * ramp(0.002f, -0.002f, hair(vertex.position));
  return skin;
}

}  // namespace

SculptedFace sculpt_face(const FaceShape& face) {
  const HeadForm head(face);
  const BodyForm body = stand_in_body(face.male);
  const auto on_neck = [&](float d, Vec3 p) {
    return p.y > 0.02f ? d : fuse(d, body.neck(head_to_bind(p)) / kHeadScale, 0.01f);
  };
  const Field closed = [&](Vec3 p) { return on_neck(head.closed(p), p); };
  const Field open = [&](Vec3 p) { return on_neck(head.open(p), p); };
  const Field shows = [&](Vec3 p) {
    return std::min(body.neckline(head_to_bind(p), Neckline::Vee) - 0.03f, -0.125f - p.y);
  };
  SculptedFace sculpted;
  for (const Detail detail : kSculptedDetails) {
    const bool near = detail == Detail::Near;
    const Mesh dense = cut(surface_of(near ? open : closed, {-0.1f, -0.3f, -0.115f}, {0.1f, 0.125f, 0.14f},
                                      near ? 0.0016f : 0.0028f),
                           shows);
    const Mesh& skin = sculpted.skin[index_of(detail)] = simplified_skin(head, closed, dense, detail);
    Mesh& features = sculpted.features[index_of(detail)] = eyes_and_brows(head, skin, detail);
    features.add(mouth(head, skin, detail));
    if (near) features.add(wrinkles(head, skin));
    if (near || !face.male) continue;
    for (const Whiskers whiskers : {Whiskers::Moustache, Whiskers::Goatee, Whiskers::Beard})
      sculpted.whiskers[static_cast<std::size_t>(whiskers)] = sculpt_whiskers(head, whiskers, dense);
  }
  return sculpted;
}

NearAndMid sculpt_hair(const HairForm& hair) {
  const Field field = std::cref(hair);
  const Mesh dense = cut(surface_of(field, {-0.15f, -0.32f, -0.19f}, {0.15f, 0.18f, 0.135f}, 0.0025f),
                         [](Vec3 p) { return -egg(p, kCraniumCentre, kCraniumRadii) - 0.003f; });
  NearAndMid meshes = {simplified(dense, hair.style() == HairStyle::Balding ? 1200 : 2000)};
  meshes[1] = simplified(meshes[0], 340);
  for (const Detail detail : kSculptedDetails)
    for (Vertex& vertex : meshes[index_of(detail)].vertices) {
      vertex.normal = normal_of(field, vertex.position, detail == Detail::Near ? 0.003f : 0.007f);
      vertex.paint = hair_paint(hair, vertex);
      vertex.ray_lift_m = detail == Detail::Near ? 0.003f : 0.006f;
      if (detail == Detail::Mid) vertex.position += vertex.normal * 0.002f;
    }
  return meshes;
}

Mesh assemble_head(const Look& look, const SculptedFace& face, const NearAndMid& hair, Detail detail) {
  const std::size_t level = index_of(detail);
  Mesh head = fitted_skin(look, face.skin[level]);
  head.add(face.features[level]);
  head.add(face.whiskers[static_cast<std::size_t>(look.whiskers)][level]);
  if (look.glasses) head.add(glasses(detail));
  head = hung_on_neck(std::move(head), skull_share);
  const auto loose_hair_share = [](Vec3 p) { return ramp(-0.24f, -0.1f, p.y); };
  head.add(hung_on_neck(hair[level], look.hair == HairStyle::Headscarf ? skull_share : +loose_hair_share));
  for (Vertex& vertex : head.vertices) vertex.position = reshaped(vertex.position, look.skull);
  if (detail == Detail::Near) head.add(both_sides(rigid(eyeball(), eye_bone(Side::Left))));
  return moved(std::move(head), shift(kHeadOrigin) * stretch(Vec3(kHeadScale)));
}

}  // namespace wardsim::people
