#include "art/people/hair_form.h"

#include "art/people/curve.h"

namespace wardsim::people {
namespace {

// Degrees from the nose, and height.
constexpr std::array<Vec4, 9> kWomansHairline = {{{0, 0.066f, 0, 0},
                                                  {25, 0.064f, 0, 0},
                                                  {45, 0.052f, 0, 0},
                                                  {62, 0.022f, 0, 0},
                                                  {76, 0.002f, 0, 0},
                                                  {88, 0.015f, 0, 0},
                                                  {104, 0.008f, 0, 0},
                                                  {122, -0.036f, 0, 0},
                                                  {180, -0.058f, 0, 0}}};
constexpr std::array<Vec4, 10> kMansHairline = {{{0, 0.068f, 0, 0},
                                                 {25, 0.069f, 0, 0},
                                                 {46, 0.064f, 0, 0},
                                                 {60, 0.03f, 0, 0},
                                                 {70, 0.01f, 0, 0},
                                                 {77, -0.016f, 0, 0},
                                                 {87, 0.016f, 0, 0},
                                                 {104, 0.01f, 0, 0},
                                                 {122, -0.034f, 0, 0},
                                                 {180, -0.055f, 0, 0}}};

/// Azimuth is from the nose towards the left ear.
Vec3 scalp(float azimuth_deg, float elevation_deg, float lift_m) {
  const Vec2 round = direction_of(glm::radians(azimuth_deg));
  const Vec2 up = direction_of(glm::radians(elevation_deg));
  return kCraniumCentre + Vec3(round.y * up.x, up.y, round.x * up.x) * (kCraniumRadii + lift_m);
}

/// The scalp again, by the share of the way to the left ear, and the angle back from the brow.
Vec3 crown(float sideways, float pitch_deg, float lift_m) {
  const Vec2 up = direction_of(glm::radians(pitch_deg)) * std::sqrt(1 - sideways * sideways);
  return kCraniumCentre + Vec3(sideways, up.y, up.x) * (kCraniumRadii + lift_m);
}

/// It frames the face, wraps the neck, and lies over the collar of a woman of any build.
float headscarf(Vec3 p) {
  float d = fuse(egg(p, kCraniumCentre, kCraniumRadii + 0.009f),
                 egg(p, {0, -0.038f, 0.004f}, {0.085f, 0.086f, 0.083f}), 0.012f);
  d = fuse(d, ball(p, {0, 0.03f, -0.072f}, 0.043f), 0.025f);
  const float wrap = 0.002f * std::sin((p.y + 0.5f * p.z + 0.3f * p.x) * 190);
  d = fuse(d, limb(p, {0, -0.08f, -0.012f}, {0, -0.14f, -0.018f}, 0.06f, 0.076f) + wrap, 0.02f);
  d = fuse(d, egg(p, {0, -0.2f, -0.012f}, {0.13f, 0.092f, 0.102f}) + wrap, 0.02f);
  d = fuse(d, egg(p, {0, -0.215f, 0.046f}, {0.066f, 0.058f, 0.054f}) + wrap, 0.02f);
  const float width = blend(0.056f, 0.066f, ramp(-0.1f, -0.01f, p.y));
  const float opening = std::max(oval(Vec2(p), {0, -0.024f}, {width, 0.087f}), 0.026f - p.z);
  return overlap(d, -opening, 0.006f);
}

}  // namespace

HairForm::HairForm(HairStyle style, bool male) : style_(style), male_(male) {
  switch (style) {
    case HairStyle::Bun:
      add_bun();
      break;
    case HairStyle::Ponytail:
      add_ponytail();
      break;
    case HairStyle::Bob:
      add_bob();
      break;
    case HairStyle::Plait:
      add_plait();
      break;
    case HairStyle::Pixie:
      add_pixie();
      break;
    case HairStyle::Curls:
      add_curls();
      break;
    case HairStyle::SidePart:
      add_side_part();
      break;
    case HairStyle::Crop:
      add_crop();
      break;
    case HairStyle::Balding:
      add_fringe_of_bald_head();
      break;
    case HairStyle::Headscarf:
      break;
  }
}

void HairForm::add_lock(const std::vector<Vec3>& path, Vec3 radii_m) {
  Lock lock{.centre = along(path, 0.5f)};
  for (std::size_t i = 0; i < lock.beads.size(); ++i) {
    const float t = i / (lock.beads.size() - 1.f);
    const float radius = t < 0.4f ? blend(radii_m[0], radii_m[1], std::sin(t / 0.4f * kPi / 2))
                                  : blend(radii_m[1], radii_m[2], squared((t - 0.4f) / 0.6f));
    lock.beads[i] = {along(path, t), radius};
    lock.reach_m = std::max(lock.reach_m, glm::distance(along(path, t), lock.centre) + radius);
  }
  locks_.push_back(lock);
}

void HairForm::comb_back(float knot_elevation_deg) {
  const auto bearing = [](Vec3 on_scalp) {
    return glm::normalize((on_scalp - kCraniumCentre) / kCraniumRadii);
  };
  const Vec3 knot = bearing(scalp(180, knot_elevation_deg, 0));
  // Azimuth and elevation of each root, then of a point that the lock passes.
  constexpr std::array<Vec4, 8> kRoutes = {{{7, 38, 40, 78},
                                            {21, 37, 62, 66},
                                            {35, 33, 76, 53},
                                            {48, 25, 86, 40},
                                            {60, 14, 94, 27},
                                            {72, 4, 104, 14},
                                            {124, -26, 142, -10},
                                            {156, -42, 164, -22}}};
  for (const float side : {-1.f, 1.f})
    for (const Vec4& route : kRoutes) {
      const float volume_m = 0.005f * ramp(15, 70, route.w) - 0.003f;
      const Vec3 midway = scalp(side * route.z, route.w, volume_m);
      add_lock({scalp(side * route.x, route.y, -0.002f),
                scalp(side * blend(route.x, route.z, 0.3f), blend(route.y, route.w, 0.55f), volume_m), midway,
                kCraniumCentre + glm::normalize(bearing(midway) + knot) * (kCraniumRadii + volume_m),
                kCraniumCentre + knot * kCraniumRadii},
               {0.009f, 0.0145f, 0.009f});
    }
}

void HairForm::add_swoop(float parting_deg, float side) {
  for (const float i : {0.f, 1.f}) {
    const auto at = [&](float share, float elevation_deg, float lift_m) {
      return scalp(blend(parting_deg, side * 100, share), elevation_deg + i * 13, lift_m + i * 0.002f);
    };
    add_lock({at(0.02f, 42, 0.002f), at(0.25f, 32, 0.005f), at(0.52f, 15, 0.003f), at(0.76f, 4, 0.001f),
              at(1.1f, 6, -0.002f)},
             {0.007f, 0.0135f, 0.007f});
  }
}

void HairForm::add_bun() {
  comb_back(44);
  for (int i = 0; i < 6; ++i) {
    const Mat4 coil = frame_at(scalp(180, 46, 0.03f), {0, 0.72f, -0.7f}, kX) * turn(i * 60.f, kY);
    add_lock({carried(coil, {0.019f, -0.02f, 0}), carried(coil, {0.021f, 0, 0.018f}),
              carried(coil, {0, 0.017f, 0.016f}), carried(coil, {-0.004f, 0.021f, 0})},
             {0.012f, 0.02f, 0.011f});
  }
}

void HairForm::add_ponytail() {
  comb_back(28);
  add_swoop(-26, 1);
  for (int i = 0; i < 5; ++i) {
    const Vec2 out = direction_of(i * 2 * kPi / 5) * 0.011f;
    add_lock({scalp(180, 28, 0),
              {out.x * 0.5f, 0.076f + out.y * 0.6f, -0.122f},
              {out.x * 1.2f, 0.035f, -0.148f - out.y},
              {out.x * 1.2f, -0.035f, -0.146f - out.y},
              {out.x * 0.6f, -0.115f + out.y, -0.128f - out.y * 0.5f}},
             {0.009f, 0.018f, 0.004f});
  }
}

void HairForm::add_plait() {
  comb_back(-16);
  for (const float side : {-1.f, 1.f}) add_swoop(0, side);
  const std::vector<Vec3> spine = {
      scalp(180, -18, 0.006f), {0, -0.07f, -0.108f}, {0, -0.16f, -0.12f}, {0, -0.29f, -0.128f}};
  constexpr int kCrossings = 11;
  for (int i = 0; i < kCrossings; ++i) {
    const float size = blend(0.018f, 0.011f, i / float{kCrossings});
    const Vec3 aside = kX * size * (i % 2 == 0 ? 0.95f : -0.95f);
    const auto at = [&](float step) { return along(spine, (i + step) / (kCrossings + 1)); };
    add_lock({at(0) + aside, at(1) + aside * 0.6f - kZ * 0.003f, at(2) - aside * 0.4f},
             Vec3(0.6f, 1, 0.6f) * size);
  }
}

void HairForm::add_bob() {
  for (int i = 0; i < 15; ++i) {
    const float azimuth = 72 + i * (216 / 14.f);
    const Vec3 low = scalp(azimuth, 0, 0.006f);
    add_lock({scalp((azimuth < 180 ? azimuth : azimuth - 360) * 0.9f + 8, 78, -0.004f),
              scalp(azimuth, 42, 0.001f),
              scalp(azimuth, 4, 0.005f),
              {low.x * 1.03f, -0.035f, low.z},
              {low.x * 0.86f, -0.088f + 0.004f * std::sin(i * 2.f), low.z * 0.85f + 0.008f}},
             {0.012f, 0.019f, 0.008f});
  }
  for (const float i : {0.f, 1.f, 2.f}) {
    add_lock({scalp(24 + i * 5, 44 + i * 12, -0.002f),
              scalp(-8 - i * 3, 33 + i * 15, 0.003f),
              scalp(-44 - i * 6, 16 + i * 15, 0.004f),
              scalp(-66 - i * 5, -14 + i * 10, 0.005f),
              {-0.07f, -0.075f, 0.038f - i * 0.012f}},
             {0.008f, 0.017f, 0.005f});
    add_lock({scalp(29 + i * 5, 42 + i * 12, -0.002f),
              scalp(50 + i * 5, 26 + i * 13, 0.003f),
              scalp(66 + i * 5, -8 + i * 12, 0.005f),
              {0.07f, -0.075f, 0.036f - i * 0.012f}},
             {0.008f, 0.016f, 0.005f});
  }
}

void HairForm::add_pixie() {
  for (const float i : {0.f, 1.f, 2.f, 3.f, 4.f})  // The fringe, swept to the left.
    add_lock({scalp(-70 + i * 25, 66 + i * 2, 0), scalp(-44 + i * 20, 48, 0.006f),
              scalp(-26 + i * 19, 30, 0.006f), scalp(-6 + i * 17, 19 - i * 2.5f, 0.003f)},
             {0.009f, 0.0145f, 0.003f});
  for (int i = 0; i < 12; ++i) {
    const float azimuth = 78 + i * 20.5f;
    const float end = -2 - 42 * bell(azimuth - 180, 62) - 5 * std::sin(i * 2.4f);
    add_lock({scalp(azimuth - 25, 76, 0), scalp(azimuth - 10, 46, 0.004f),
              scalp(azimuth - 3, 20 + end * 0.3f, 0.004f), scalp(azimuth, end, 0.003f)},
             {0.01f, 0.016f, 0.004f});
  }
}

void HairForm::add_curls() {
  const float fullness_m = male_ ? 0.007f : 0.017f;
  const float radius_m = male_ ? 0.0135f : 0.0175f;
  const int count = male_ ? 170 : 135;
  for (int i = 0; i < count; ++i) {
    const float elevation = glm::degrees(std::asin(1 - (i + 0.5f) / (count * 0.63f)));
    const float azimuth = i * glm::degrees(kGoldenAngleRad);
    if (above_hairline(scalp(azimuth, elevation, 0)) < radius_m / 2) continue;
    curls_.emplace_back(scalp(azimuth, elevation, fullness_m * ramp(-30, 45, elevation) - 0.003f),
                        radius_m * (1 + 0.1f * std::sin(i * 7.3f)));
  }
}

void HairForm::add_side_part() {
  // Each lock leaves the parting, crosses the crown and tapers backwards.
  constexpr std::array kLiftsM = {0.004f, 0.008f, 0.004f, -0.001f, -0.001f, -0.001f, -0.001f};
  for (std::size_t i = 0; i < kLiftsM.size(); ++i) {
    const float pitch = 40 + i * 15.f;
    const float lift = kLiftsM[i];
    add_lock({crown(0.52f, pitch + 3, -0.003f), crown(0.22f, pitch - 2, lift), crown(-0.22f, pitch - 1, lift),
              crown(-0.6f, pitch + 8, lift * 0.5f + 0.003f), crown(-0.85f, pitch + 30, 0.002f)},
             {0.006f, 0.0135f, 0.004f});
  }
  for (const float i : {0.f, 1.f, 2.f})
    for (const float s : {-1.f, 1.f})
      add_lock({scalp(s * (50 + i * 7), 38 - i * 8, -0.004f),
                scalp(s * 88, 42 - i * 11, -0.002f - i * 0.002f), scalp(s * 140, 24 - i * 14, -0.004f)},
               {0.009f, 0.0175f, 0.009f});
}

// Short tufts, brushed forwards and up.
void HairForm::add_crop() {
  for (int row = 0; row < 5; ++row)
    for (int column = -3; column <= 3 - row % 2; ++column) {
      const float sideways = (column + row % 2 * 0.5f) * 0.225f;
      const float pitch = 40 + row * 21.f + 3 * std::sin(column * 2.1f + row);
      add_lock({crown(sideways, pitch + 34, -0.003f), crown(sideways, pitch + 15, 0.001f),
                crown(sideways * 0.95f - 0.04f, pitch, row == 0 ? 0.011f : 0.0075f)},
               {0.008f, 0.0105f, 0.003f});
    }
}

void HairForm::add_fringe_of_bald_head() {
  for (const float side : {-1.f, 1.f})
    for (int i = 0; i < 8; ++i) {
      const float azimuth = 66 + i * 13.f;
      const float end = 2 - 42 * ramp(80, 140, azimuth);
      add_lock({scalp(side * azimuth, 16, -0.003f), scalp(side * (azimuth + 14), 8 + end / 2, -0.001f),
                scalp(side * (azimuth + 22), end, 0.002f)},
               {0.005f, 0.0085f, 0.003f});
    }
}

float HairForm::above_hairline(Vec3 p) const {
  const float azimuth_deg = glm::degrees(std::atan2(std::abs(p.x), p.z));
  return p.y - (male_ ? profile(kMansHairline, azimuth_deg) : profile(kWomansHairline, azimuth_deg)).y;
}

float HairForm::thinning(Vec3 p) const {
  if (style_ == HairStyle::Crop) return 0.42f * ramp(0.06f, -0.01f, p.y + 0.15f * std::max(-p.z, 0.f));
  if (style_ != HairStyle::Balding) return 0;
  return std::max({ramp(0.025f, 0.07f, p.y + p.z * 0.15f), ramp(0.02f, 0.052f, p.z),
                   0.8f * ramp(0.012f, 0, above_hairline(p))});
}

float HairForm::streak(Vec3 p) const {
  if (locks_.empty()) return 1;
  const auto nearest =
      std::ranges::min_element(locks_, {}, [&](const Lock& lock) { return lock.distance(p); });
  return 1 + 0.16f * std::sin((nearest - locks_.begin()) * 2.4f);
}

float HairForm::cap(Vec3 p) const {
  const float above = above_hairline(p);
  const float head =
      fuse(egg(p, kCraniumCentre, kCraniumRadii), egg(p, {0, -0.02f, -0.01f}, {0.069f, 0.06f, 0.07f}), 0.01f);
  const bool close_cut = style_ == HairStyle::Crop || style_ == HairStyle::Balding;
  const float depth_m = close_cut ? 0.004f : 0.0045f + 0.004f * ramp(0, 0.04f, above);
  const float d = overlap(head - depth_m, -above * 0.7f, 0.005f);
  return style_ == HairStyle::Balding ? d + 0.007f * ramp(0.045f, 0.08f, p.y + p.z * 0.15f) : d;
}

float HairForm::Lock::distance(Vec3 p) const {
  float d = 1;
  for (std::size_t i = 1; i < beads.size(); ++i)
    d = std::min(d, limb(p, beads[i - 1], beads[i], beads[i - 1].w, beads[i].w));
  return d;
}

float HairForm::operator()(Vec3 p) const {
  if (style_ == HairStyle::Headscarf) return headscarf(p);
  float d = cap(p);
  for (const Lock& lock : locks_)
    if (glm::distance(p, lock.centre) - lock.reach_m < d + 0.003f) d = fuse(d, lock.distance(p), 0.003f);
  for (const Vec4& curl : curls_) d = fuse(d, ball(p, curl, curl.w), 0.0075f);
  return d;
}

}  // namespace wardsim::people
