#include "art/people/tailor.h"

#include "art/people/cutting.h"
#include "art/people/simplify.h"
#include "art/people/surface.h"

namespace wardsim::people {
namespace {

constexpr float kClothCellM = 0.006f;
constexpr float kHemDepthM = 0.008f;

/// How far cloth falls in: long folds that hang from the ribs, and short ones drawn towards the waist.
float drape(Vec3 p) {
  const float round = std::atan2(p.x, p.z);
  return 0.0048f * std::sin(round * 8 + 1.4f * std::sin(round * 3 + 1) + p.y * 4) * ramp(1.2f, 0.8f, p.y) +
         0.003f * std::sin(p.y * 62 - std::abs(p.x) * 60 + (p.x > 0 ? 1.f : 0.f)) *
             spot(folded(p), {0.125f, 1.1f, 0.06f}, {0.07f, 0.1f, 0.14f});
}

}  // namespace

Tailor::Tailor(const BodyForm& body, const Pattern& pattern)
    : body_(body), pattern_(pattern), bent_(half_bent_bones(body.physique())) {
  const Field form = [&](Vec3 p) { return cloth(p); };
  const Mesh whole =
      surface_of(form, {-0.56f, pattern.hem_y - 0.02f, -0.2f}, {0.56f, 1.56f, 0.23f}, kClothCellM);
  const Mesh cuffed =
      cut(whole, [&](Vec3 p) { return std::min(body.to_arm(p).y - pattern.cuff_y, -on_sleeve(p)); });
  // The hem rises towards the sides, as a shirt's does.
  shell_ = cut(cuffed,
               [&](Vec3 p) { return pattern.hem_y + 0.02f * squared(saturate(std::abs(p.x) / 0.2f)) - p.y; });
  for (Vertex& vertex : shell_.vertices) vertex.weights = body.top_weights(vertex.position);
}

float Tailor::cloth(Vec3 p) const {
  const float trunk = body_.trunk(p) - pattern_.ease_m - 0.005f * ramp(1.05f, 0.88f, p.y) -
                      pattern_.slack_m * bell(p.y - 1.1f, 0.13f) + drape(p);
  const float sleeve = body_.sleeve(p, pattern_.long_sleeves()) -
                       (pattern_.ease_m - Pattern().ease_m) *
                           ramp(pattern_.cuff_y - 0.02f, pattern_.cuff_y - 0.1f, body_.to_arm(p).y);
  const float yoke = limb(folded(p), {0.05f, 1.435f, -0.018f}, body_.joints().shoulder, 0.046f, 0.045f);
  return fuse(fuse(trunk, sleeve, blend(0.006f, 0.03f, ramp(1.3f, 1.37f, p.y) * ramp(1.44f, 1.39f, p.y))),
              yoke, 0.008f);
}

float Tailor::on_sleeve(Vec3 p) const { return pattern_.ease_m + pattern_.slack_m + 0.018f - body_.trunk(p); }

Mesh Tailor::shell_piece(const Field& keep, float lift_m, const Paint& paint) const {
  return lifted(painted(cut(shell_, keep), paint), lift_m);
}

Mesh Tailor::thinned(Mesh weighed, int triangles) const {
  return simplified(std::move(weighed), triangles, [&](const Vertex& vertex) {
    return carried(vertex.weights.matrix(bent_), rippled(vertex, 0.0015f, 0.13f));
  });
}

void Tailor::add(Mesh mesh, Detail detail) {
  for (Vertex& vertex : mesh.vertices) vertex.ray_lift_m += detail == Detail::Near ? 0.009f : 0.018f;
  sewn_[index_of(detail)].add(mesh);
}

Mesh Tailor::panel(const Field& keep, float lift_m, const Paint& paint, Budget budget) {
  Mesh near = thinned(shell_piece(keep, lift_m, paint), budget.near);
  add(hemmed(near, kHemDepthM + lift_m / 2), Detail::Near);
  if (budget.mid > 0) add(lifted(thinned(near, budget.mid), lift_m > 0 ? 0.0035f : 0), Detail::Mid);
  return near;
}

Mesh Tailor::main_panel(const Field& keep, float lift_m, const Paint& paint) {
  const Field short_of_cuffs = [&](Vec3 p) {
    return std::max(keep(p), std::min(body_.to_arm(p).y - pattern_.cuff_y + 0.008f, -on_sleeve(p)));
  };
  Mesh near = thinned(shell_piece(short_of_cuffs, lift_m, paint), 1800);
  for (Vertex& vertex : near.vertices) {
    const Vec3 p = vertex.position;
    vertex.normal = normal_of([&](Vec3 q) { return cloth(q); }, p, 0.009f);
    vertex.paint.tint *= 1 - 22 * drape(p) * ramp(0, 0.01f, on_sleeve(p));  // Valleys are painted darker.
  }
  const Field inside_shows = [&](Vec3 p) {
    const bool skirt = pattern_.hem_y < 0.7f;
    return on_sleeve(p) < 0 ? pattern_.cuff_y - 0.018f - body_.to_arm(p).y : p.y - (skirt ? 0.8f : 0);
  };
  add(hemmed(near, kHemDepthM), Detail::Near);
  add(lining_of(near, inside_shows), Detail::Near);
  const Mesh mid = thinned(near, 640);
  add(mid, Detail::Mid);
  add(lining_of(mid, [](Vec3 p) { return std::max(p.y - 0.7f, p.z); }), Detail::Mid);
  // A raised arm shows the inside of a short sleeve.
  const Field in_sleeve = [&](Vec3 p) {
    return std::max(on_sleeve(p), pattern_.cuff_y - 0.08f - body_.to_arm(p).y);
  };
  if (!pattern_.long_sleeves()) add(lining_of(mid, in_sleeve), Detail::Mid);
  return near;
}

void Tailor::fill_neckline(Neckline cut) {
  Mesh dense =
      shell_piece([&](Vec3 p) { return body_.neckline(p, cut) - 0.013f; }, 0, dyed(Dye::Skin, 0.85f));
  for (Vertex& vertex : dense.vertices)
    vertex.position -= vertex.normal * blend(pattern_.ease_m + 0.004f, 0.001f,
                                             ramp(-0.004f, 0.012f, body_.neckline(vertex.position, cut)));
  add(simplified(dense, 150), Detail::Near);
  add(simplified(dense, 56), Detail::Mid);
}

void Tailor::cuffs(float width_m, const Paint& paint) {
  panel([&](Vec3 p) { return std::max(pattern_.cuff_y - width_m - body_.to_arm(p).y, on_sleeve(p)); }, 0.003f,
        paint, {130, 40});
}

void Tailor::pocket(Vec2 centre, Vec2 half, float lift_m, const Paint& band) {
  const auto patch = [](Vec2 at, Vec2 size) {
    return [=](Vec3 p) { return std::max(rounded_box(p, at, size, 0.008f), 0.02f - p.z); };
  };
  panel(patch(centre, half), lift_m, dyed(Dye::Top, 0.9f), {36, 0});
  panel(patch(centre + Vec2(0, half.y), {half.x, 0.009f}), lift_m + 0.002f, band, {14, 6});
}

void Tailor::add_legs(const Field& form, const Field& keep, const Paint& paint, Budget budget) {
  Mesh dense =
      painted(cut(surface_of(form, {-0.24f, 0.03f, -0.18f}, {0.24f, 1.02f, 0.2f}, 0.008f), keep), paint);
  for (Vertex& vertex : dense.vertices) vertex.weights = body_.weights(vertex.position, Hang::Legs);
  Mesh near = thinned(std::move(dense), budget.near);
  for (Vertex& vertex : near.vertices) vertex.normal = normal_of(form, vertex.position, 0.009f);
  add(hemmed(near, kHemDepthM), Detail::Near);
  add(thinned(near, budget.mid), Detail::Mid);
}

void Tailor::trousers(float waist_y, float slimmer_m) {
  add_legs([&](Vec3 p) { return body_.trousers(p, slimmer_m); },
           [&](Vec3 p) { return std::max(0.072f + 0.2f * std::max(p.z, -0.03f) - p.y, p.y - waist_y); },
           dyed(Dye::Trousers), {900, 230});
}

void Tailor::bare_legs() {
  add_legs([&](Vec3 p) { return body_.bare_leg(p); }, [](Vec3 p) { return std::abs(p.y - 0.36f) - 0.3f; },
           dyed(Dye::Skin), {500, 140});
}

void Tailor::shoes(Srgb sole) {
  const Mesh dense = surface_of([&](Vec3 p) { return body_.left_shoe(p); }, {0.04f, -0.01f, -0.1f},
                                {0.18f, 0.13f, 0.22f}, 0.004f);
  const Paint leather{.dye = Dye::Shoes, .gloss = 0.08f};
  Mesh near = painted(simplified(cut(dense, [](Vec3 p) { return 0.02f - p.y; }), 160), leather);
  near.add(hemmed(
      painted(simplified(lifted(cut(dense, [](Vec3 p) { return p.y - 0.026f; }), 0.002f), 90), plain(sole)),
      0.006f));
  const int foot = limb_bone(Side::Left, Limb::Foot);
  add(both_sides(rigid(near, foot)), Detail::Near);
  add(both_sides(rigid(painted(simplified(dense, 70), leather), foot)), Detail::Mid);
}

void Tailor::attach(Mesh mesh, Detail detail) {
  for (Vertex& vertex : mesh.vertices) vertex.weights = body_.top_weights(vertex.position);
  add(std::move(mesh), detail);
}

}  // namespace wardsim::people
