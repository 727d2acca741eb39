// What hangs on walls and from ceilings.
#include <array>

#include "art/interior/props/parts.h"
#include "art/interior/props/props.h"
#include "model/ward/ward.h"

namespace wardsim::interior {
namespace {

void framed(Kit& kit, float centre_y, Vec2 size, const Material& surround, const Material& face) {
  kit.box({0, centre_y, 0.011}, {size + 0.036f, 0.022}, 0, surround);
  kit.card({0, centre_y, 0.025}, size, face);
}

}  // namespace

void chart(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 1.34, 0.02}, {0.23, 0.32, 0.04}, 0, p.blue);
  kit.card({0, 1.33, 0.043}, {0.205, 0.28}, printed(Motif::Observations));
  kit.box({0, 1.48, 0.045}, {0.09, 0.03, 0.014}, 0, p.chrome);
  kit.box({0, 1.205, 0.028}, {0.26, 0.08, 0.056}, 0.008, p.white);
}

void notice_board(Kit& kit) {
  const Palette& p = kit.palette();
  framed(kit, 1.62, {1.26, 0.82}, p.steel, p.felt);
  kit.card({0, 1.965, 0.028}, {0.64, 0.08}, printed(Motif::Sign, "Ward information"));
  const std::size_t first = kit.random().below(p.notices.size());
  for (int i = 0; i < 7; ++i) {
    const Vec3 centre = i < 4 ? Vec3(-0.46 + i * 0.3, 1.74, 0.029) : Vec3(-0.4 + (i - 4) * 0.39, 1.4, 0.029);
    const auto askew = kit.at(centre, 0, 0, kit.random().between(-3, 3));
    const Vec2 size = i == 5 ? Vec2(0.29) : Vec2(0.21, 0.297);
    kit.card({0, 0, 0}, size,
             i == 5 ? printed(Motif::HandWash)
                    : printed(Motif::Notice, p.notices[(first + i) % p.notices.size()]));
    kit.disc({0, size.y / 2 - 0.012, 0}, kAlongZ, 0.007, 0.008, p.red, 5);
  }
}

void poster(Kit& kit) {
  const std::array motifs{Motif::Moments, Motif::HandWash, Motif::CleanHands};
  const Motif motif = motifs[kit.random().below(motifs.size())];
  framed(kit, 1.6, {0.56, motif == Motif::Moments ? 0.77 : 0.56}, kit.palette().steel, printed(motif));
}

void picture(Kit& kit) { framed(kit, 1.64, {0.88, 0.66}, kit.palette().oak, any_picture(kit)); }

void wall_clock(Kit& kit) {
  const Palette& p = kit.palette();
  const auto dial = kit.at({0, 2.15, 0});
  kit.box({0, 0, 0.015}, {0.32, 0.32, 0.03}, 0.012, p.slate);
  kit.card({0, 0, 0.032}, {0.285, 0.285},
           {.albedo = p.white.albedo, .lift = 0.15f, .pattern = Pattern::Dial, .window = {{-1, 1}, {1, -1}}});
}

void hanging_sign(Kit& kit, const std::string& label) {
  const Palette& p = kit.palette();
  const auto overhead = kit.group({.overhead = true});
  kit.box({0, 2.36, 0}, {1.62, 0.22, 0.03}, 0, p.steel);
  for (const float s : {-1.f, 1.f}) {
    kit.tube({{s * 0.6, 2.47, 0}, {s * 0.6, kCeilingHeightM, 0}}, 0.006, 0, p.fitting, 4);
    const auto face = kit.at({0, 2.36, 0}, 90 + s * 90);
    kit.card({0, 0, 0.018}, {1.6, 0.2}, backlit(Motif::Sign, label));
  }
}

void care_board(Kit& kit) { framed(kit, 1.55, {0.6, 0.45}, kit.palette().steel, printed(Motif::CareBoard)); }

void bed_board(Kit& kit) {
  const auto mounted = kit.at({0, 1.7, 0.035});
  display(kit, {1.2, 0.675}, backlit(Motif::BedBoard));
}

void television(Kit& kit) {
  const Rect whole = any_picture(kit).window;
  const Rect inside_mount{whole.low + whole.size() * Vec2(0.08, 0.16),
                          whole.high - whole.size() * Vec2(0.08, 0.2)};
  const auto tilted = kit.at({0, 1.85, 0.07}, 0, 5);
  kit.box({0, 0, -0.05}, {0.2, 0.2, 0.05}, 0, kit.palette().slate);
  display(kit, {0.84, 0.48}, glowing(Pattern::Gallery, inside_mount));
}

void fire_point(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 1.3, 0.018}, {0.09, 0.09, 0.036}, 0.005, p.red);
  kit.card({0, 1.3, 0.038}, {0.076, 0.076}, printed(Motif::Fire));
  kit.card({0, 1.5, 0.003}, {0.15, 0.21}, printed(Motif::Notice, "Fire action"));
  kit.disc({0, 2.25, 0}, kAlongZ, 0.05, 0.05, p.red);
}

void switches(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 1.2, 0.005}, {0.086, 0.086, 0.01}, 0, p.white);
  for (const float x : {-0.018f, 0.018f}) kit.card({x, 1.2, 0.012}, {0.022, 0.04}, p.grey);
  kit.box({0, 1.42, 0.01}, {0.09, 0.11, 0.02}, 0.006, p.white);
  kit.card({0, 1.435, 0.022}, {0.06, 0.035}, printed(Motif::Label, "21°"));
  socket(kit, {0, 0.45, 0}, p.white);
}

}  // namespace wardsim::interior
