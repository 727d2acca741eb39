#include "art/people/household.h"

#include "art/people/shapes.h"
#include "base/random.h"

namespace wardsim::people {
namespace {

constexpr Paint kFreshLinen{.tint = Vec3(1.15f), .flat = 0.15f};
constexpr Srgb kLaundryBlue = 0x4c8cd8;

Paint china() { return plain(0xfcfcf8, 0.4f); }

/// Cloth whose `shape` takes two numbers from 0 to 1; its normals are found from its slopes.
Mesh cloth_of(int columns, int rows, const std::function<Vec3(Vec2)>& shape,
              const std::function<Paint(Vec2)>& paint) {
  return two_sided(sheet(columns, rows, [&](float u, int row) {
    constexpr float kStep = 0.01f;
    const Vec2 at(u, static_cast<float>(row) / rows);
    const Vec3 here = shape(at);
    const Vec3 normal = glm::cross(shape(at + Vec2(kStep, 0)) - here, shape(at + Vec2(0, kStep)) - here);
    return Vertex{here, glm::normalize(normal), paint(at)};
  }));
}

Mesh plated_meal() {
  Mesh mesh = lathe({{0.08f, 0}, {0.125f, 0.02f}, {0.09f, 0.012f}, {0, 0.01f}}, 16, china());
  mesh.add(globe({-0.04f, 0.025f, 0.02f}, {0.04f, 0.028f, 0.055f}, 8, plain(0x8c4418, 0.2f)));
  mesh.add(globe({0.04f, 0.025f, 0.035f}, {0.04f, 0.03f, 0.035f}, 8, plain(0xf4d060)));
  mesh.add(globe({0.02f, 0.025f, -0.045f}, {0.05f, 0.028f, 0.03f}, 8, plain(0x38a030)));
  return mesh;
}

}  // namespace

Mesh phone() {
  Mesh mesh = brick(Vec3(0), {0.042f, 0.085f, 0.005f}, plain(0x181c24, 0.4f));
  mesh.add(card({0, 0, 0.0055f}, {0.037f, 0.078f}, {.tint = Vec3(0.5f, 1.1f, 1.9f), .flat = 1}));
  for (int i = 0; i < 4; ++i)
    mesh.add(card({i % 2 == 0 ? -0.007f : 0.007f, 0.054f - 0.032f * i, 0.006f}, {0.024f, 0.01f},
                  {.tint = Vec3(1.8f), .flat = 1}));
  return mesh;
}

Mesh cleaning_cloth() {
  const auto shape = [](Vec2 at) {
    const Vec2 p = (at - 0.5f) * 0.24f;
    return Vec3(p, 0.006f * std::sin(70 * p.x + 30 * p.y) - 4.5f * glm::dot(p, p));
  };
  return cloth_of(8, 8, shape, [](Vec2) { return plain(0xff5a78); });
}

Mesh spray_bottle(float puff) {
  const Paint head = plain(0xe83828, 0.2f);
  Mesh mesh = lathe({{0, -0.2f}, {0.045f, -0.2f}, {0.047f, -0.1f}, {0.018f, -0.04f}, {0.016f, 0.04f}}, 10,
                    plain(0x30b8e0, 0.5f));
  mesh.add(lathe({{0.0475f, -0.17f}, {0.0485f, -0.11f}}, 10, china()));
  mesh.add(brick({0, 0.056f, 0.018f}, {0.015f, 0.017f, 0.05f}, head));
  mesh.add(tube({{0, 0.045f, 0.04f}, {0, 0.01f, 0.045f}, {0, -0.015f, 0.06f}}, 0.006f, 3, 4, head));
  Random random(0, "mist");
  for (int i = 0; i < 24; ++i) {
    const Vec3 flight =
        Vec3(random.between(-0.3f, 0.3f), random.between(-0.3f, 0.3f), 1) * random.between(0.03f, 0.22f);
    mesh.add(
        globe(Vec3(0, 0.056f, 0.06f) + flight * puff, Vec3(0.005f), 4, {.tint = Vec3(1.7f), .flat = 0.8f}));
  }
  return mesh;
}

Mesh spare_pillow() {
  Mesh mesh = globe(Vec3(0), Vec3(1), 16, plain(kLaundryBlue));
  // From a ball to a cushion, which has corners.
  for (Vertex& vertex : mesh.vertices) {
    Vec3& p = vertex.position;
    const Vec2 squarer = glm::sign(Vec2(p)) * glm::sqrt(glm::abs(Vec2(p)));
    p = Vec3(squarer, p.z) * Vec3(0.19f, 0.3f, 0.085f);
  }
  return mesh;
}

Mesh linen_pile() {
  Mesh mesh;
  for (int i = 0; i < 4; ++i)
    mesh.add(brick({0, 0.03f * i - 0.045f, 0.004f * (i % 2)}, {0.17f, 0.013f, 0.13f},
                   i == 1 ? plain(kLaundryBlue) : kFreshLinen));
  return mesh;
}

// Striped, since a white one is lost against a wall.
Mesh bed_sheet(float billow) {
  constexpr int kColumns = 27;
  const auto shape = [=](Vec2 at) {
    const float across = 2 * at.x - 1;
    const float folds = 0.014f * std::sin(11 * across + 4 * at.y) * (0.3f + at.y);
    const float swell = 0.24f * std::sin(at.y * 0.85f * kPi) * (1 - 0.5f * across * across);
    return Vec3(0.42f * across, at.y, folds + billow * swell - 0.1f * across * across * ramp(0, 0.3f, at.y));
  };
  const auto striped = [](Vec2 at) {
    return std::lround(at.x * kColumns) % 3 == 0 ? plain(kLaundryBlue) : kFreshLinen;
  };
  return cloth_of(kColumns, 10, shape, striped);
}

Mesh loose_gown(float wrapped) {
  const Paint yellow = plain(kIsolationYellow);
  const auto front = [=](Vec2 at) {
    const float across = 2 * at.x - 1;
    const float neck = 0.07f * bell(across, 0.3f) * at.y;
    const Vec2 flat(across * blend(0.33f, 0.24f, at.y), 0.015f * std::sin(12 * across) * (1.2f - at.y));
    const Vec2 round = Vec2(std::sin(1.7f * across), std::cos(1.7f * across) - 1) * Vec2(0.23f, 0.17f);
    const Vec2 plan = glm::mix(flat, round, wrapped);
    return Vec3(plan.x, 0.92f * (at.y - 1) - neck, plan.y);
  };
  const float back_m = -0.15f * wrapped;
  Mesh mesh = both_sides(tube({{0.21f, -0.05f, back_m}, {0.3f, -0.2f, back_m}, {0.33f, -0.52f, back_m / 2}},
                              0.04f, 5, 6, yellow));
  mesh.add(cloth_of(14, 4, front, [&](Vec2) { return yellow; }));
  return mesh;
}

Mesh meal_tray(float legs) {
  const Paint tray = plain(0xc83c28, 0.2f);
  Mesh side = brick({0.26f, 0.01f, 0}, {0.008f, 0.018f, 0.18f}, tray);
  for (const float z : {-0.15f, 0.15f})
    side.add(moved(rod(0.008f, -0.005f - 0.2f * legs, 0, plain(0xb8c0c8, 0.5f)), shift({0.25f, 0, z})));
  Mesh mesh = both_sides(side);
  mesh.add(brick({0, -0.005f, 0}, {0.26f, 0.005f, 0.18f}, tray));
  for (const float z : {-0.18f, 0.18f}) mesh.add(brick({0, 0.01f, z}, {0.268f, 0.018f, 0.008f}, tray));
  mesh.add(plated_meal());
  mesh.add(brick({0.19f, 0.055f, 0.1f}, {0.03f, 0.055f, 0.025f}, plain(0xffa018)));
  mesh.add(globe({0.19f, 0.036f, -0.06f}, Vec3(0.038f), 8, plain(0x80c030, 0.3f)));
  return mesh;
}

Mesh plate_cover() {
  Mesh mesh =
      two_sided(lathe({{0.13f, 0.015f}, {0.122f, 0.055f}, {0.09f, 0.092f}, {0.04f, 0.11f}, {0, 0.113f}}, 16,
                      plain(0xd0d8e0, 0.8f)));
  mesh.add(globe(kY * 0.128f, Vec3(0.017f), 8, plain(0x24282c)));
  return mesh;
}

Mesh cup() {
  Mesh mesh = rod(0.036f, -0.045f, 0.045f, china(), 12);
  mesh.add(rod(0.03f, 0.04f, 0.046f, plain(0x8c5428), 12));
  return mesh;
}

}  // namespace wardsim::people
