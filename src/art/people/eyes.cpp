#include "art/people/decal.h"
#include "art/people/features.h"
#include "art/people/shapes.h"

namespace wardsim::people {
namespace {

constexpr Srgb kEyeWhite = 0xf4eee8;
constexpr Srgb kLashBlack = 0x1c1210;

/// Where the upper lid's edge is when the eye is `shut`, from 0 to 1, in head space.
Vec2 lid_edge(const HeadForm& head, float t, float shut) {
  return Vec2(kEye) + Vec2(t * kEyeHalfWidthM, blend(head.upper_lid(t), head.lower_lid(t), shut));
}

Vec3 on_shut_lid(const HeadForm& head, Vec2 at) {
  Vec3 p(at, 0.09f);
  for (int i = 0; i < 24; ++i) p.z -= head.closed(p) * 0.8f;
  return p;
}

/// It lies folded up behind the lashes until a blink draws it down.
Mesh eyelid(const HeadForm& head, float shut) {
  constexpr int kRows = 3;
  return sheet(8, kRows, [&](float u, int row) {
    const float t = blend(-1.08f, 1.08f, u);
    const Vec2 at =
        glm::mix(lid_edge(head, t, shut), lid_edge(head, t, 0) + Vec2(0, 0.0012f), row / float{kRows});
    const Vec3 when_shut = on_shut_lid(head, lid_edge(head, t, 1 - row / float{kRows}));
    return Vertex{.position = on_shut_lid(head, at) + kZ * (row == kRows ? -0.0003f : 0.0002f),
                  .normal = normal_of([&](Vec3 p) { return head.closed(p); }, when_shut, 0.003f),
                  .paint = head.skin_paint(when_shut)};
  });
}

Mesh lashes(const HeadForm& head, const Mesh& skin, Detail detail, float shut) {
  const bool near = detail == Detail::Near;
  const int rows = near ? 2 : 1;
  return sheet(near ? 10 : 4, rows, [&](float u, int row) {
    const float t = blend(-1.03f, 1.14f - 0.08f * head.male(), u);
    const float thickness =
        (0.0026f - 0.0011f * head.male()) * (0.35f + 0.75f * u) * ramp(1.08f, 0.82f, u) + 0.0004f;
    const Vec2 at =
        lid_edge(head, t, shut) + Vec2(0, (row == rows ? thickness * (1 - 0.35f * shut) : 0) - 0.0005f);
    const Vec3 position = near ? on_shut_lid(head, at) + kZ * (row > 0 ? 0.0011f : -0.003f)
                               : front_of(skin, at).position + kZ * 0.003f;
    return Vertex{position, kZ, plain(kLashBlack)};
  });
}

/// For mid detail, where there is no slit: the white and the iris, which shrink away in a blink.
Mesh painted_eye(const HeadForm& head, const Mesh& skin, float shut) {
  const auto on_skin = [&](Vec2 at, float lift_m, Paint paint) {
    paint.flat = 0.5f;
    return Vertex{front_of(skin, at).position + kZ * lift_m, kZ, paint};
  };
  Mesh eye = sheet(4, 1, [&](float u, int row) {
    return on_skin(lid_edge(head, u * 2 - 1, row == 0 ? 1 : shut), 0.0015f,
                   {.tint = linear(kEyeWhite) * 0.62f});
  });
  eye.add(sheet(2, 1, [&](float u, int row) {
    const float t = (u * 2 - 1) * (row == 0 ? 0.34f : blend(0.52f, 0.34f, shut)) - 0.04f;
    return on_skin(lid_edge(head, t, row == 0 ? 1 : shut), 0.0025f,
                   dyed(Dye::Iris, u == 0.5f ? 0.12f : 0.35f));
  }));
  return eye;
}

/// The outer end sits lower than the inner, which reads as kind.
Mesh brow(const HeadForm& head, const Mesh& skin, Detail detail, float raised) {
  const bool near = detail == Detail::Near;
  const float arch = (0.0042f - 0.0012f * head.male()) * head.face().brow_arch;
  const float weight = (0.0028f + 0.001f * head.male()) * head.face().brow_weight;
  return sheet(near ? 8 : 3, near ? 2 : 1, [&](float u, int row) {
    const float across = near ? row - 1.f : row * 2 - 1.f;
    const float y = 0.0222f - 0.001f * head.male() + arch * std::sin(u * 2.9f) - 0.0052f * u * u +
                    raised * (0.0056f - 0.0028f * u);
    const float half = weight * (1 - 0.8f * std::pow(u, 2.5f)) * (u > 0 ? 1 : 0.7f);
    Vertex vertex = front_of(skin, {0.0125f + 0.041f * u, y + across * half});
    vertex.position += vertex.normal * (near ? 0.002f - 0.0008f * std::abs(across) : 0.003f);
    vertex.paint = {.dye = Dye::Brow, .second = Dye::Skin, .second_share = u > 0 ? 0.04f : 0.3f};
    return vertex;
  });
}

/// It stays put while the eye turns, and sinks out of sight in a blink.
Mesh catchlight(float side) {
  const Vec3 at(side * (kEye.x - 0.001f) - 0.0024f, 0.003f, kEye.z + kEyeRadiusM);
  const Mesh glint =
      moved(lathe({{0.0012f, 0}, {0, 0}}, 6, {.tint = Vec3(2), .flat = 1}), shift(at) * turn(90, kX));
  return morphing(glint, Morph::Blink, moved(glint, shift(kZ * -0.003f)));
}

}  // namespace

Mesh eyes_and_brows(const HeadForm& head, const Mesh& skin, Detail detail) {
  const auto eye = [&](float shut) {
    Mesh mesh = detail == Detail::Near ? eyelid(head, shut) : painted_eye(head, skin, shut);
    mesh.add(lashes(head, skin, detail, shut));
    return mesh;
  };
  Mesh left = with_ray_lift(morphing(eye(0), Morph::Blink, eye(1)), 0.007f);
  const auto brow_when = [&](float raised) { return brow(head, skin, detail, raised); };
  left.add(with_ray_lift(morphing(brow_when(0), Morph::Brow, brow_when(1)), 0.004f));
  if (detail != Detail::Near) return both_sides(left);

  const std::vector<Vec2> lid_fold = {{0.019f, head.upper_lid(-0.8f) + 0.0035f},
                                      {0.031f, head.upper_lid(0) + 0.0046f},
                                      {0.046f, head.upper_lid(0.8f) + 0.003f}};
  left.add(crease(skin, lid_fold, 0.0011f, 0.8f, 6));
  Mesh both = both_sides(left);
  for (const Side side : kSides) both.add(catchlight(sign_of(side)));
  return both;
}

// A large iris, tucked under the upper lid, and a white shaded from above: otherwise the eye stares.
Mesh eyeball() {
  struct Ring {
    float radius_m;
    Paint paint;
  };
  const Paint pupil{.tint = linear(kLashBlack) * 0.3f};
  const std::array<Ring, 8> rings = {{{0.0208f, {.tint = linear(kEyeWhite) * Vec3(0.85f, 0.7f, 0.68f)}},
                                      {0.015f, plain(kEyeWhite)},
                                      {0.0084f, plain(kEyeWhite)},
                                      {0.008f, dyed(Dye::Iris, 0.2f)},
                                      {0.0067f, dyed(Dye::Iris)},
                                      {0.0042f, dyed(Dye::Iris, 1.2f)},
                                      {0.0039f, pupil},
                                      {0, pupil}}};
  const Mat4 converged = turn(-3, kY) * turn(-4.5f, kX);
  return sheet(14, rings.size() - 1, [&](float u, int row) {
    const Vec2 at = direction_of(u * 2 * kPi) * rings[row].radius_m;
    const Vec3 normal =
        carried(converged, Vec3(at, std::sqrt(squared(kEyeRadiusM) - glm::dot(at, at))) / kEyeRadiusM);
    Paint paint = rings[row].paint;
    paint.tint *= blend(0.85f, 0.42f, ramp(-0.002f, 0.008f, at.y));
    paint.flat = 0.75f;
    return Vertex{
        .position = kEye + normal * kEyeRadiusM, .normal = normal, .paint = paint, .ray_lift_m = 0.006f};
  });
}

Mesh wrinkles(const HeadForm& head, const Mesh& skin) {
  const float age = head.face().age;
  Mesh lines;
  if (age < 0.55f) return lines;
  const auto line = [&](const std::vector<Vec2>& path, float width_m, float depth) {
    lines.add(crease(skin, path, width_m, depth * age, 5));
  };
  line({{-0.022f, 0.041f}, {0.008f, 0.042f}, {0.04f, 0.04f}}, 0.0013f, 0.35f);
  line({{-0.022f, 0.051f}, {0.008f, 0.052f}, {0.03f, 0.05f}}, 0.0013f, 0.35f);
  line({{0.02f, -0.009f}, {0.032f, -0.0135f}, {0.046f, -0.01f}}, 0.0012f, 0.55f);
  line({{0.021f, -0.034f}, {0.031f, -0.046f}, {0.034f, -0.063f}}, 0.0016f, 0.6f);
  line({{0.05f, -0.002f}, {0.053f, -0.004f}, {0.056f, -0.007f}}, 0.0011f, 0.6f);
  return both_sides(lines);
}

Mesh glasses(Detail detail) {
  const bool near = detail == Detail::Near;
  const Paint frame{.dye = Dye::Accent, .tint = Vec3(0.4f), .gloss = 0.3f};
  const float wire_m = near ? 0.0015f : 0.002f;
  std::vector<Vec3> rim;
  for (int i = 0; i <= 12; ++i) {
    const Vec2 round = direction_of(i * kPi / 6);
    const Vec2 squarish =
        round / std::cbrt(std::pow(std::abs(round.x), 3.f) + std::pow(std::abs(round.y), 3.f));
    rim.emplace_back(0.033f + 0.023f * squarish.x, -0.001f + 0.0165f * squarish.y,
                     0.091f - 0.005f * squarish.x);
  }
  Mesh left = tube(rim, wire_m, near ? 20 : 8, 3, frame);
  left.add(tube(
      {{0.056f, 0.005f, 0.086f}, {0.069f, 0.006f, 0.068f}, {0.078f, 0.009f, 0.02f}, {0.078f, 0.01f, -0.008f}},
      wire_m, near ? 4 : 2, 3, frame));
  left.add(tube({{0, 0.006f, 0.096f}, {0.011f, 0.004f, 0.095f}}, wire_m, 1, 3, frame));
  return with_ray_lift(both_sides(left), 0.004f);
}

}  // namespace wardsim::people
