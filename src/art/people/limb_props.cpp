#include "art/people/limb_props.h"

#include "art/people/shapes.h"
#include "model/motion/prop.h"

namespace wardsim::people {
namespace {

/// A patch of a limb's surface, `half_rad` either side of +z.
Mesh wrap(float radius_m, float half_rad, float from_y, float to_y, const Paint& paint) {
  return sheet(12, 1, [&](float u, int row) {
    const float angle_rad = (2 * u - 1) * half_rad;
    const Vec3 outward(std::sin(angle_rad), 0, std::cos(angle_rad));
    return Vertex{outward * radius_m + kY * (row == 0 ? from_y : to_y), outward, paint};
  });
}

/// A ring with thickness, which hides the skin inside it.
Mesh band(float radius_m, float from_y, float to_y, const Paint& paint) {
  const float inner_m = 0.6f * kLimbRadiusM;
  return lathe({{inner_m, from_y}, {radius_m, from_y}, {radius_m, to_y}, {inner_m, to_y}}, 12, paint);
}

}  // namespace

// Wide enough to go over a sleeve.
Mesh cuff(float closed) {
  const float radius_m = blend(0.12f, 0.074f, closed);
  const float half_rad = kPi * 0.074f / radius_m;
  Mesh mesh = two_sided(wrap(radius_m, half_rad, -0.085f, 0.085f, plain(0x1c2c68)));
  mesh.add(wrap(radius_m + 0.002f, half_rad, 0.05f, 0.064f, plain(0xf0f0f0)));
  return moved(mesh, shift(kZ * (0.074f - radius_m)));
}

Mesh tourniquet() {
  const Paint rubber = plain(0xff6a10, 0.2f);
  Mesh mesh = band(0.062f, -0.02f, 0.02f, rubber);
  for (const float side : {-1.f, 1.f})
    mesh.add(tube({{0, 0, 0.055f}, {side * 0.03f, -0.01f, 0.11f}, {side * 0.085f, -0.03f, 0.15f}}, 0.011f, 4,
                  5, rubber));
  return mesh;
}

Mesh cannula() {
  Mesh mesh = wrap(0.055f, 1.5f, -0.06f, 0.06f, kGauze);
  mesh.add(brick({0, 0, 0.06f}, {0.034f, 0.012f, 0.004f}, plain(0xf04890)));
  mesh.add(moved(rod(0.012f, -0.03f, 0.05f, plain(0xf04890, 0.3f)), shift(kZ * 0.068f)));
  return mesh;
}

Mesh wound() {
  Mesh mesh = wrap(0.054f, 1.25f, -0.06f, 0.06f, plain(0xd85a50));
  mesh.add(wrap(0.056f, 0.9f, -0.04f, 0.04f, plain(0x9c1018, 0.5f)));
  return mesh;
}

Mesh bandage(float wound_on) {
  constexpr int kTurns = 5;
  const float turn_m = 0.21f / kTurns * std::max(wound_on, 0.02f);
  Mesh mesh;
  for (int i = 0; i < kTurns; ++i) {
    Paint paint = kGauze;
    paint.tint *= i % 2 == 0 ? 1 : 0.8f;
    mesh.add(band(0.068f - 0.002f * i, i * turn_m - 0.105f, (i + 1) * turn_m - 0.105f, paint));
  }
  return mesh;
}

Mesh bandage_roll() {
  Mesh mesh = rod(0.032f, -0.05f, 0.05f, kGauze, 12);
  mesh.add(rod(0.009f, -0.051f, 0.051f, plain(0x8c8478)));
  return mesh;
}

Mesh gauze_pad() { return brick(Vec3(0), {0.045f, 0.045f, 0.005f}, kGauze); }

}  // namespace wardsim::people
