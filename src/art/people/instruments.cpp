#include "art/people/instruments.h"

#include <array>

#include "art/people/shapes.h"

namespace wardsim::people {
namespace {

Paint chrome() { return plain(0xd0d8e0, 0.7f); }
Paint black_rubber() { return plain(0x20242c, 0.3f); }
Paint clear_plastic() { return plain(0xeaf2f6, 0.4f); }
Paint fresh_blood() { return plain(0xc00c1c, 0.4f); }

/// With a copy turned to face the other way, so that a reading shows from either side of the bed.
Mesh on_both_faces(Mesh mesh) {
  mesh.add(moved(mesh, turn(180, kY)));
  return mesh;
}

/// A seven-segment figure, 0.04 m high. Bits 0 to 6 light the top, middle and bottom bars, then the left and
/// right uprights above, and those below.
Mesh lit_figure(Vec3 centre, unsigned segments) {
  constexpr std::array<Vec2, 7> kPlaces{{{0, 2}, {0, 0}, {0, -2}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
  Mesh mesh;
  for (std::size_t i = 0; i < kPlaces.size(); ++i)
    if ((segments >> i & 1) != 0)
      mesh.add(card(centre + Vec3(kPlaces[i] * 0.009f, 0),
                    i < 3 ? Vec2(0.011f, 0.003f) : Vec2(0.003f, 0.011f), plain(0x101418)));
  return mesh;
}

}  // namespace

Mesh headset() {
  const Vec3 jaw(0.075f, -0.12f, 0.06f);
  Mesh side = tube({{0.075f, -0.015f, -0.005f}, {0.098f, -0.04f, 0.01f}, jaw}, 0.005f, 5, 5, chrome());
  side.add(tube({jaw, {0.04f, -0.19f, 0.1f}, {0, -0.22f, 0.12f}}, 0.0075f, 4, 6, black_rubber()));
  side.add(globe({0.078f, -0.015f, -0.005f}, Vec3(0.012f), 6, black_rubber()));
  return both_sides(side);
}

Mesh chest_piece() {
  Mesh mesh = rod(0.04f, 0, 0.008f, black_rubber(), 12);
  mesh.add(lathe({{0.035f, 0.008f}, {0.012f, 0.02f}, {0.018f, 0.032f}, {0, 0.034f}}, 12, chrome()));
  return mesh;
}

Mesh gauge(float reading) {
  Mesh face = rod(0.056f, 0, 0.014f, black_rubber(), 16);
  face.add(rod(0.047f, 0, 0.015f, {.tint = Vec3(1.3f), .flat = 0.5f}, 16));
  for (int mark = 0; mark < 12; ++mark)
    face.add(
        moved(brick({0, 0.015f, 0.04f}, {0.0015f, 0.001f, 0.005f}, black_rubber()), turn(30.f * mark, kY)));
  face.add(moved(brick({0, 0.016f, -0.018f}, {0.003f, 0.001f, 0.022f}, fresh_blood()),
                 turn(blend(50, -50, reading), kY)));
  Mesh mesh = on_both_faces(moved(face, shift(kY * 0.125f) * turn(90, kX)));
  mesh.add(rod(0.008f, 0.04f, 0.075f, chrome()));
  mesh.add(globe(Vec3(0), {0.028f, 0.058f, 0.028f}, 10, black_rubber()));
  return mesh;
}

Mesh blood_tube(float full) {
  Mesh mesh = rod(0.001f, 0, 0.025f, chrome());
  mesh.add(lathe({{0.002f, 0.02f}, {0.018f, 0.036f}}, 8, plain(0x20a860)));
  mesh.add(rod(0.018f, 0.036f, 0.056f, plain(0x20a860)));
  mesh.add(rod(0.015f, 0.056f, 0.19f, clear_plastic()));
  mesh.add(rod(0.016f, 0.056f, 0.06f + 0.131f * full, fresh_blood()));
  return mesh;
}

Mesh lancet() {
  Mesh mesh = lathe({{0.003f, 0}, {0.012f, 0.02f}}, 8, clear_plastic());
  mesh.add(rod(0.013f, 0.02f, 0.11f, plain(0xff6a10, 0.2f)));
  return mesh;
}

Mesh blood_drop() { return globe(Vec3(0), {0.013f, 0.015f, 0.013f}, 8, fresh_blood()); }

Mesh glucose_meter(float showing) {
  constexpr unsigned kFive = 0b1001111;
  constexpr unsigned kSix = 0b1101111;
  Mesh face = card({0, 0.145f, 0.0125f}, {0.036f, 0.03f}, {.tint = Vec3(0.8f, 1.3f, 0.8f), .flat = 0.7f});
  // Until there is a reading, the figures lie behind the screen.
  const float z = blend(0.005f, 0.0135f, showing);
  face.add(lit_figure({-0.018f, 0.145f, z}, kFive));
  face.add(lit_figure({0.018f, 0.145f, z}, kSix));
  face.add(card({0, 0.126f, z}, Vec2(0.0025f), plain(0x101418)));
  face.add(globe({0, 0.085f, 0.011f}, {0.013f, 0.013f, 0.004f}, 8, clear_plastic()));
  Mesh mesh = on_both_faces(face);
  mesh.add(brick({0, 0.12f, 0}, {0.044f, 0.068f, 0.012f}, plain(0x283444, 0.3f)));
  mesh.add(brick({0, 0.03f, 0}, {0.007f, 0.03f, 0.001f}, clear_plastic()));
  mesh.add(brick({0, 0.006f, 0}, {0.0075f, 0.006f, 0.0015f}, fresh_blood()));
  return mesh;
}

Mesh flush_syringe(float drawn) {
  const Paint plunger = plain(0xf8f8f8, 0.2f);
  const float travel_m = 0.09f * drawn;
  Mesh mesh = lathe({{0.005f, 0}, {0.006f, 0.02f}, {0.017f, 0.03f}}, 10, plain(0x1478d0, 0.3f));
  mesh.add(rod(0.017f, 0.03f, 0.14f, clear_plastic(), 10));
  mesh.add(rod(0.0176f, 0.03f, 0.034f + travel_m, plain(0x38b8f0, 0.4f), 10));
  mesh.add(rod(0.018f, 0.034f + travel_m, 0.044f + travel_m, black_rubber(), 10));
  mesh.add(moved(rod(0.019f, 0.138f, 0.143f, clear_plastic()), stretch({1.8f, 1, 1})));
  mesh.add(rod(0.007f, 0.13f, 0.148f + travel_m, plunger));
  mesh.add(rod(0.019f, 0.148f + travel_m, 0.153f + travel_m, plunger));
  return mesh;
}

Mesh measuring_jug(float full) {
  const auto outside = [](float y) { return Vec2(0.055f + 0.09f * y, y); };
  const float level_m = blend(0.004f, 0.13f, full);
  Mesh mesh = two_sided(lathe({outside(level_m), outside(0.17f)}, 12, clear_plastic()));
  mesh.add(lathe({{0, 0}, outside(0), outside(level_m), {0, level_m}}, 12, plain(kUrineAmber, 0.5f)));
  mesh.add(tube({{0, 0.155f, -0.068f}, {0, 0.145f, -0.11f}, {0, 0.06f, -0.105f}, {0, 0.04f, -0.058f}}, 0.008f,
                6, 5, clear_plastic()));
  return mesh;
}

Mesh beacon(float reach) {
  const Paint lit{.tint = Vec3(2, 0.03f, 0.02f), .flat = 1};
  Mesh mesh = globe(kY * 0.02f, Vec3(blend(0.035f, 0.06f, reach)), 10, lit);
  const Mesh ray = lathe(
      {{0, 0.09f * reach}, {0.012f * reach + 1e-4f, 0.18f * reach + 1e-3f}, {0, 0.185f * reach + 2e-3f}}, 5,
      lit);
  for (int i = 0; i < 10; ++i)
    mesh.add(moved(ray, shift(kY * 0.02f) * turn(36.f * i, kY) * turn(i % 2 == 0 ? 35 : 75, kX)));
  return mesh;
}

}  // namespace wardsim::people
