#include "art/people/garments.h"

#include "art/people/shapes.h"
#include "art/people/trimmings.h"

namespace wardsim::people {
namespace {

constexpr float kShortCuffY = -0.365f;
constexpr Srgb kPaleSole = 0xc8ccd0;
constexpr Srgb kDarkSole = 0x40362f;

/// A top with a bound neckline.
Mesh pullover(Tailor& tailor, Neckline cut, const Paint& cloth, const Paint& binding) {
  const auto neckline = [&](Vec3 p) { return tailor.body().neckline(p, cut); };
  tailor.fill_neckline(cut);
  Mesh worn = tailor.main_panel([&](Vec3 p) { return 0.012f - neckline(p); }, 0, cloth);
  worn.add(tailor.panel([&](Vec3 p) { return std::abs(neckline(p) - 0.009f) - 0.009f; }, 0.003f, binding,
                        {170, 48}));
  return worn;
}

/// A strip down the front, between two heights.
Mesh placket(Tailor& tailor, float low_y, float high_y) {
  const Field strip = [&](Vec3 p) {
    return std::max({std::abs(p.x) - 0.011f, low_y - p.y, p.y - high_y, -p.z});
  };
  return tailor.panel(strip, 0.004f, dyed(Dye::Trim), {60, 26});
}

void sew_uniform(Tailor& tailor) {
  const Mesh worn = pullover(tailor, Neckline::Vee, dyed(Dye::Top), dyed(Dye::Trim));
  tailor.cuffs(0.02f, dyed(Dye::Trim));
  for (const float s : {-1.f, 1.f})
    tailor.pocket({s * 0.088f, 0.935f}, {0.05f, 0.052f}, 0.0055f, dyed(Dye::Trim));
  add_badge(tailor, worn, {0.085f, 1.31f});
  tailor.trousers(tailor.pattern().hem_y + 0.05f, 0);
  tailor.shoes(kPaleSole);
}

void sew_tunic(Tailor& tailor) {
  sew_uniform(tailor);
  add_buttons(tailor, placket(tailor, tailor.pattern().hem_y, 1.345f), 1.3f, 5, 0.09f);
}

void sew_polo(Tailor& tailor) {
  add_badge(tailor, pullover(tailor, Neckline::Collar, dyed(Dye::Top), dyed(Dye::Top)), {0.085f, 1.31f});
  add_collar(tailor, dyed(Dye::Trim));
  add_buttons(tailor, placket(tailor, 1.33f, 1.44f), 1.41f, 3, 0.03f);
  tailor.cuffs(0.018f, dyed(Dye::Trim));
  tailor.trousers(tailor.pattern().hem_y + 0.05f, 0.004f);
  tailor.shoes(kPaleSole);
}

void sew_coat(Tailor& tailor) {
  const BodyForm& body = tailor.body();
  const Field opening = [&](Vec3 p) {
    const float half_width = 0.034f + std::max((1.1f - p.y) * 0.04f, (p.y - 1.1f) * 0.09f);
    return std::min(body.neckline(p, Neckline::Collar) - 0.006f, std::max(std::abs(p.x) - half_width, -p.z));
  };
  const Field lapels = [&](Vec3 p) {
    const float notch =
        0.026f * saturate(1 - std::abs(p.y - 1.405f) / 0.018f) + 0.018f * ramp(1.41f, 1.46f, p.y);
    const float width = p.z > 0 ? std::min(0.058f, (p.y - 1.1f) * 0.22f) - notch : 0.03f;
    return std::max({-opening(p) - 0.001f, opening(p) - width, 1.1f - p.y});
  };
  const Field shirt_front = [&](Vec3 p) {
    return std::max({opening(p) - 0.02f, p.y - 1.495f + 0.3f * std::max(p.z, 0.f), 0.97f - p.y});
  };
  Mesh worn = tailor.main_panel([&](Vec3 p) { return -opening(p); }, 0.005f, dyed(Dye::Top));
  worn.add(tailor.panel(lapels, 0.0105f, dyed(Dye::Top, 1.04f), {200, 56}));
  const Mesh shirt = tailor.panel(shirt_front, -0.002f, dyed(Dye::Trim), {150, 70});
  tailor.fill_neckline(Neckline::Collar);
  add_collar(tailor, dyed(Dye::Trim, 1.25f));
  if (body.physique().male > 0.5f)
    add_necktie(tailor, shirt);
  else
    add_buttons(tailor, shirt, 1.41f, 6, 0.075f);
  for (const float s : {-1.f, 1.f})
    tailor.pocket({s * 0.118f, 0.86f}, {0.05f, 0.07f}, 0.012f, dyed(Dye::Top, 0.8f));
  add_badge(tailor, worn, {0.106f, 1.19f});
  add_stethoscope(tailor);
  tailor.trousers(0.99f, 0.002f);
  tailor.shoes(kDarkSole);
}

void sew_patient_gown(Tailor& tailor) {
  add_diamonds(tailor, pullover(tailor, Neckline::Round, dyed(Dye::Top), dyed(Dye::Trim)));
  tailor.cuffs(0.02f, dyed(Dye::Trim));
  tailor.bare_legs();
  tailor.shoes(kDarkSole);
}

void sew_jumper(Tailor& tailor) {
  pullover(tailor, Neckline::Round, dyed(Dye::Top), dyed(Dye::Trim));
  tailor.cuffs(0.035f, dyed(Dye::Trim));
  const float hem_y = tailor.pattern().hem_y;
  tailor.panel([&](Vec3 p) { return std::max(p.y - hem_y - 0.045f, -tailor.on_sleeve(p)); }, 0.0055f,
               dyed(Dye::Trim), {130, 40});
  tailor.trousers(hem_y + 0.05f, 0.009f);
  tailor.shoes(kPaleSole);
}

/// The uniform shows where it gapes at the back.
void sew_isolation_gown(Tailor& tailor) {
  const Paint white = plain(0xf6f4ec);
  pullover(tailor, Neckline::Collar, plain(kIsolationYellow), white);
  tailor.cuffs(0.045f, white);
  tailor.panel([](Vec3 p) { return std::max(oval(Vec2(p), {0, 1.27f}, {0.028f, 0.17f}), p.z); }, 0.003f,
               dyed(Dye::Top), {50, 16});
  tailor.panel([&](Vec3 p) { return std::max(std::abs(p.y - 1.07f) - 0.007f, -tailor.on_sleeve(p)); }, 0.004f,
               white, {130, 48});
  const Vec3 knot(0, 1.07f, -tailor.body().section(1.07f).w - tailor.pattern().ease_m - 0.022f);
  const std::vector<Vec3> bow = {
      knot, knot + Vec3(0.04f, 0.022f, -0.004f),   knot + Vec3(0.05f, -0.008f, -0.006f),
      knot, knot + Vec3(-0.018f, -0.06f, -0.018f), knot + Vec3(-0.026f, -0.14f, -0.042f)};
  tailor.attach(both_sides(tube(bow, 0.005f, 12, 4, white)), Detail::Near);
  tailor.trousers(tailor.pattern().hem_y + 0.14f, 0);
  tailor.shoes(kPaleSole);
}

}  // namespace

Pattern pattern_of(Garment garment) {
  constexpr std::array<Pattern, 7> kPatterns = {{{0.83f, kShortCuffY, 0.008f, 0.006f},
                                                 {0.6f, -0.05f, 0.008f, 0.004f},
                                                 {0.8f, kShortCuffY, 0.008f, 0.005f},
                                                 {0.87f, kShortCuffY, 0.007f, 0.004f},
                                                 {0.53f, kShortCuffY, 0.009f, 0.012f},
                                                 {0.88f, -0.04f, 0.008f, 0.007f},
                                                 {0.51f, -0.05f, 0.017f, 0.01f}}};
  return kPatterns[static_cast<std::size_t>(garment)];
}

NearAndMid sew_garment(Garment garment, const BodyForm& body) {
  constexpr std::array kRecipes = {sew_uniform,      sew_coat,   sew_tunic,         sew_polo,
                                   sew_patient_gown, sew_jumper, sew_isolation_gown};
  Tailor tailor(body, pattern_of(garment));
  kRecipes[static_cast<std::size_t>(garment)](tailor);
  return tailor.take();
}

}  // namespace wardsim::people
