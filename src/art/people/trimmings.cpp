#include "art/people/trimmings.h"

#include <glm/matrix.hpp>

#include "art/people/decal.h"
#include "art/people/shapes.h"

namespace wardsim::people {
namespace {

/// Upright, with z out of the cloth.
Mat4 frame_on(const Vertex& cloth, float lift_m) {
  return frame_at(cloth.position + cloth.normal * lift_m,
                  glm::cross(cloth.normal, glm::cross(kY, cloth.normal)), cloth.normal);
}

Mesh stethoscope(const Tailor& tailor, Detail detail) {
  const bool near = detail == Detail::Near;
  const auto on = [&](Vec3 p) {
    return snapped([&](Vec3 q) { return tailor.cloth(q); }, p, near ? 0.018f : 0.022f);
  };
  const Paint rubber = plain(0x26303c, 0.15f);
  const Paint steel = plain(0x9aa4ae, 0.6f);
  const std::vector<Vec3> loop = {on({-0.085f, 1.25f, 0.14f}),  on({-0.088f, 1.33f, 0.12f}),
                                  on({-0.088f, 1.42f, 0.07f}),  on({-0.084f, 1.49f, 0}),
                                  on({-0.055f, 1.49f, -0.08f}), on({0, 1.49f, -0.1f}),
                                  on({0.055f, 1.49f, -0.08f}),  on({0.084f, 1.49f, 0}),
                                  on({0.085f, 1.42f, 0.07f}),   on({0.078f, 1.35f, 0.11f})};
  Mesh mesh = tube(loop, near ? 0.005f : 0.007f, near ? 26 : 12, near ? 5 : 3, rubber);
  mesh.add(
      moved(lathe({{0.02f, -0.004f}, {0.022f, 0.004f}, {0.017f, 0.008f}, {0, 0.009f}}, near ? 10 : 5, steel),
            shift(loop.front() - kY * 0.015f) * turn(90, kX)));
  for (const float s : {-1.f, 1.f})
    mesh.add(tube({loop.back(), on({0.072f + s * 0.016f, 1.32f, 0.13f}),
                   on({0.066f + s * 0.018f, 1.27f, 0.14f}), on({0.062f + s * 0.006f, 1.235f, 0.14f})},
                  near ? 0.0026f : 0.004f, near ? 5 : 3, 3, steel));
  return mesh;
}

}  // namespace

void add_badge(Tailor& tailor, const Mesh& worn, Vec2 at) {
  const Mat4 pinned = frame_on(front_of(worn, at), 0.006f);
  Mesh badge = card({0, -0.0055f, 0}, {0.032f, 0.0155f}, plain(0xfafafa));
  badge.add(card({0, 0.0155f, 0}, {0.032f, 0.0055f}, plain(0x2468b4)));
  tailor.attach(moved(badge, pinned * shift(kZ * 0.007f)), Detail::Mid);
  badge.add(card({-0.019f, -0.005f, 0.001f}, {0.008f, 0.011f}, dyed(Dye::Skin, 0.7f)));
  badge.add(card({0.01f, 0, 0.001f}, {0.016f, 0.0015f}, plain(0x555555)));
  badge.add(card({0.007f, -0.008f, 0.001f}, {0.013f, 0.0015f}, plain(0x999999)));
  tailor.attach(moved(badge, pinned), Detail::Near);
}

void add_buttons(Tailor& tailor, const Mesh& worn, float top_y, int count, float spacing_m) {
  const Mesh button = moved(lathe({{0.0055f, 0}, {0, 0.002f}}, 7, plain(0xe8e6e0, 0.2f)), turn(90, kX));
  for (int i = 0; i < count; ++i)
    tailor.attach(moved(button, frame_on(front_of(worn, {0, top_y - i * spacing_m}), 0.003f)), Detail::Near);
}

void add_necktie(Tailor& tailor, const Mesh& shirt) {
  // Half width, and height.
  constexpr std::array<Vec2, 8> kOutline = {{{0, 1.04f},
                                             {0.026f, 1.07f},
                                             {0.023f, 1.17f},
                                             {0.019f, 1.28f},
                                             {0.013f, 1.37f},
                                             {0.006f, 1.44f},
                                             {0.014f, 1.459f},
                                             {0.005f, 1.48f}}};
  constexpr int kRows = kOutline.size() - 1;
  const Mesh tie = sheet(2, kRows, [&](float u, int row) {
    Vertex vertex = front_of(shirt, {(u * 2 - 1) * kOutline[row].x, std::min(kOutline[row].y, 1.462f)});
    vertex.position.y = kOutline[row].y;
    vertex.position.z += row == kRows ? 0.002f : u == 0.5f ? 0.012f : 0.007f;
    vertex.paint = dyed(Dye::Accent);
    return vertex;
  });
  for (const Detail detail : kSculptedDetails) tailor.attach(tie, detail);
}

// It stands round the neck, and its ends drop into points.
void add_collar(Tailor& tailor, const Paint& paint) {
  struct Ring {
    float gap_rad;
    float clearance_m;
    float y;
    float drop_m;
    float thrust_m;
  };
  constexpr std::array<Ring, 3> kRings = {{{0.48f, 0.034f, 1.47f, 0.034f, 0.03f},
                                           {0.12f, 0.019f, 1.499f, 0.01f, 0.01f},
                                           {0.02f, 0.006f, 1.508f, 0.01f, 0.003f}}};
  const float lower_m = 0.008f * (1 - tailor.body().physique().male);
  for (const Detail detail : kSculptedDetails) {
    Mesh collar = sheet(detail == Detail::Near ? 20 : 8, 2, [&](float u, int row) {
      const Ring& ring = kRings[row];
      const float angle = blend(ring.gap_rad, 2 * kPi - ring.gap_rad, u);
      const Vec3 outward(std::sin(angle), 0, std::cos(angle));
      const float front = squared(saturate(outward.z));
      const Vec3 centre(0, ring.y - lower_m - 0.02f * outward.z - ring.drop_m * front,
                        -0.018f + ring.thrust_m * front);
      return Vertex{centre + outward * (tailor.body().neck_radius_m() + ring.clearance_m),
                    glm::normalize(outward + kY * (0.3f + row * 0.3f)), paint};
    });
    tailor.attach(std::move(collar), detail);
  }
}

void add_stethoscope(Tailor& tailor) {
  for (const Detail detail : kSculptedDetails) tailor.attach(stethoscope(tailor, detail), detail);
}

void add_diamonds(Tailor& tailor, const Mesh& worn) {
  const Mesh diamond = moved(card(Vec3(0), Vec2(0.0056f), dyed(Dye::Trim)), turn(45, kZ));
  constexpr int kRound = 16;
  for (int step = 0; step < 2 * kRound; ++step) {
    const Mat4 to_front = turn(step * 180.f / kRound, kY);
    const Mesh facing = moved(worn, to_front);
    for (int row = step % 2; row < 14; row += 2) {
      const Mat4 on_cloth =
          glm::inverse(to_front) * frame_on(front_of(facing, {0, 0.58f + row * 0.063f}), 0.002f);
      const Vec3 at = carried(on_cloth, Vec3(0));
      if (tailor.on_sleeve(at) > 0 && tailor.body().neckline(at, Neckline::Round) > 0.03f)
        tailor.attach(moved(diamond, on_cloth), Detail::Near);
    }
  }
}

}  // namespace wardsim::people
