#include "art/people/props.h"

#include "art/people/hand.h"
#include "art/people/household.h"
#include "art/people/instruments.h"
#include "art/people/limb_props.h"
#include "art/people/part.h"
#include "art/people/shapes.h"
#include "base/random.h"

namespace wardsim::people {
namespace {

constexpr Paint kSuds{.tint = Vec3(1.7f), .gloss = 0.3f, .flat = 0.5f};

// A little stouter and brighter than a real one, so that it shows in a hand from across a room.
Mesh syringe(float drawn) {
  const Paint plunger = plain(0xf08a2c, 0.2f);
  Mesh mesh = rod(0.0008f, 0, 0.03f, plain(0xb8c0c8, 0.6f));
  mesh.add(lathe({{0.001f, 0.026f}, {0.004f, 0.03f}, {0.005f, 0.042f}}, 8, plunger));
  mesh.add(rod(0.0095f, 0.042f, 0.12f, plain(0xeaf2f6, 0.4f)));
  mesh.add(rod(0.0099f, 0.046f, 0.05f + 0.04f * drawn, plain(0x7cc4e4, 0.4f)));
  mesh.add(rod(0.0101f, 0.05f + 0.04f * drawn, 0.056f + 0.04f * drawn, plain(0x24282c)));
  mesh.add(moved(rod(0.011f, 0.118f, 0.121f, plain(0xeaf2f6)), stretch({1.8f, 1, 1})));
  mesh.add(rod(0.004f, 0.11f, 0.124f + 0.04f * drawn, plunger));
  mesh.add(rod(0.011f, 0.124f + 0.04f * drawn, 0.127f + 0.04f * drawn, plunger));
  return mesh;
}

// Pale blue, since a white one is lost against a basin.
Mesh paper_towel(float crumpled) {
  constexpr int kCells = 8;
  Random random(0, "towel");
  return two_sided(sheet(kCells, kCells, [&](float u, int row) {
    const Vec2 at = Vec2(u, row / float{kCells}) * 2.f - 1.f;
    const Vec3 rumple(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
    const Vec3 flat(at * 0.1f, 0.008f * std::cos(at.y * 2 * kPi) + 0.003f * rumple.z);
    const float wrapped_rad = glm::length(at) * 2.3f;
    const Vec3 balled(at / (glm::length(at) + 1e-6f) * std::sin(wrapped_rad), std::cos(wrapped_rad));
    return Vertex{glm::mix(flat, balled * 0.034f + rumple * 0.008f, crumpled),
                  glm::normalize(kZ + rumple * 0.45f),
                  {.tint = Vec3(0.72f, 1.02f, 1.3f) * (0.92f + 0.08f * rumple.x), .flat = 0.3f}};
  }));
}

Mesh clipboard() {
  const Paint board = plain(0x9a6c40, 0.1f);
  Mesh mesh = card({0, 0, 0.002f}, {0.115f, 0.16f}, board);
  mesh.add(inside_out(card({0, 0, -0.002f}, {0.115f, 0.16f}, board)));
  mesh.add(tube({{-0.115f, -0.16f, 0}, {0.115f, -0.16f, 0}}, 0.003f, 1, 4, board));
  mesh.add(both_sides(tube({{0.115f, -0.16f, 0}, {0.115f, 0.16f, 0}}, 0.003f, 1, 4, board)));
  mesh.add(card({0, -0.006f, 0.003f}, {0.103f, 0.144f}, plain(0xfafaf6)));
  mesh.add(card({0, 0.108f, 0.004f}, {0.09f, 0.007f}, plain(0x6c9cc8)));
  for (int line = 0; line < 9; ++line) {
    const float half = 0.09f - 0.012f * (line * 5 % 4);
    mesh.add(card({half - 0.09f, 0.08f - line * 0.024f, 0.004f}, {half, 0.0014f}, plain(0x8890a0)));
  }
  mesh.add(
      moved(rod(0.008f, -0.04f, 0.04f, plain(0xa8b0b8, 0.6f)), shift({0, 0.144f, 0.006f}) * turn(90, kZ)));
  return mesh;
}

Mesh pen() {
  Mesh mesh = lathe({{0, 0}, {0.004f, 0.016f}}, 6, plain(0xb8c0c8, 0.5f));
  mesh.add(rod(0.0045f, 0.016f, 0.14f, plain(0x1e3c78, 0.3f)));
  return mesh;
}

Mesh empty_glove() {
  Mesh glove = sculpt_glove(Detail::Mid);
  for (Vertex& vertex : glove.vertices) {
    Vec3& p = vertex.position;
    p.y = (p.y + 0.058f) * 0.84f;
    p.x *= 0.85f;
    p.z = p.z * 0.25f + 0.006f * std::sin(p.y * 38 + p.x * 30);
  }
  return glove;
}

/// `grown` from 0, where each bubble is a point, to 1.
Mesh foam(float grown) {
  Mesh mesh = globe(Vec3(0), Vec3(0.016f, 0.013f, 0.016f) * std::max(grown, 0.01f), 8, kSuds);
  for (int i = 0; i < 6; ++i) {
    const Vec2 round = direction_of(i * 1.05f) * 0.011f;
    mesh.add(globe(Vec3(round.x, 0.004f * std::sin(i * 2.f), round.y) * grown,
                   Vec3(0.009f * std::max(grown, 0.01f)), 6, kSuds));
  }
  return mesh;
}

/// Clumps that stand proud of the hand. The film between them is the hand shader's.
Mesh lather(float grown) {
  Random random(0, "lather");
  Mesh mesh;
  for (int i = 0; i < 34; ++i) {
    const Vec2 round = direction_of(random.between(0, 2 * kPi));
    const Vec3 at(round.x * 0.039f, random.between(-0.04f, 0.038f), round.y * 0.016f);
    mesh.add(globe(at, Vec3(random.between(0.0035f, 0.008f) * std::max(grown, 0.01f)), 7, kSuds));
  }
  return mesh;
}

Mesh water() {
  constexpr int kRings = 24;
  std::vector<Vec2> outline;
  for (int i = 0; i <= kRings; ++i)
    outline.emplace_back(blend(0.0055f, 0.0085f, squared(i / float{kRings})), i / float{kRings} - 1);
  return lathe(outline, 8, {});
}

/// A morph leaves normals alone, so they are those of `full`, in which nothing is collapsed.
Mesh growing(Mesh none, const Mesh& full) {
  Mesh mesh = morphing(std::move(none), kAmountMorph, full);
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) mesh.vertices[i].normal = full.vertices[i].normal;
  return mesh;
}

Mesh by_amount(Mesh (*make)(float)) { return growing(make(0), make(1)); }

/// Its ends are round, so that lengths meet at an angle with no gap.
Mesh cord(float radius_m, const Paint& paint) {
  static_assert(kCordLengthM <= kLongestMorphM);
  const auto of_length = [&](float length_m) {
    return lathe({{0, -radius_m}, {radius_m, 0}, {radius_m, length_m}, {0, length_m + radius_m}}, 6, paint);
  };
  return growing(of_length(0), of_length(kCordLengthM));
}

Mesh unweighted_prop(PropKind kind) {
  switch (kind) {
    case PropKind::Syringe:
      return by_amount(syringe);
    case PropKind::Towel:
      return by_amount(paper_towel);
    case PropKind::Clipboard:
      return clipboard();
    case PropKind::Pen:
      return pen();
    case PropKind::Glove:
      return empty_glove();
    case PropKind::Water:
      return water();
    case PropKind::Foam:
      return by_amount(foam);
    case PropKind::Lather:
      return by_amount(lather);
    case PropKind::Hose:
      return cord(0.0075f, plain(0x20242c, 0.3f));
    case PropKind::Line:
      return cord(0.005f, plain(0x18a0e0, 0.4f));
    case PropKind::Catheter:
      return cord(0.007f, plain(kUrineAmber, 0.4f));
    case PropKind::Gauze:
      return cord(0.012f, kGauze);
    case PropKind::Cuff:
      return by_amount(cuff);
    case PropKind::Tourniquet:
      return tourniquet();
    case PropKind::Cannula:
      return cannula();
    case PropKind::Wound:
      return wound();
    case PropKind::Bandage:
      return by_amount(bandage);
    case PropKind::Headset:
      return headset();
    case PropKind::ChestPiece:
      return chest_piece();
    case PropKind::Gauge:
      return by_amount(gauge);
    case PropKind::BloodTube:
      return by_amount(blood_tube);
    case PropKind::Lancet:
      return lancet();
    case PropKind::Blood:
      return blood_drop();
    case PropKind::Meter:
      return by_amount(glucose_meter);
    case PropKind::Flush:
      return by_amount(flush_syringe);
    case PropKind::Pad:
      return gauze_pad();
    case PropKind::Roll:
      return bandage_roll();
    case PropKind::Jug:
      return by_amount(measuring_jug);
    case PropKind::Beacon:
      return by_amount(beacon);
    case PropKind::Phone:
      return phone();
    case PropKind::Cloth:
      return cleaning_cloth();
    case PropKind::Spray:
      return by_amount(spray_bottle);
    case PropKind::Pillow:
      return spare_pillow();
    case PropKind::Linen:
      return linen_pile();
    case PropKind::Sheet:
      return by_amount(bed_sheet);
    case PropKind::Gown:
      return by_amount(loose_gown);
    case PropKind::Tray:
      return by_amount(meal_tray);
    case PropKind::Cover:
      return plate_cover();
    case PropKind::Cup:
      break;
  }
  return cup();
}

}  // namespace

Mesh prop_mesh(PropKind kind) { return rigid(unweighted_prop(kind), 0); }

Mesh shadow_disc() { return rigid(lathe({{1.03f, 0}, {0, 0}}, 8, {}), 0); }

}  // namespace wardsim::people
