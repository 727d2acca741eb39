#include "art/people/body_form.h"

#include <glm/matrix.hpp>

#include "art/people/curve.h"
#include "art/people/hand_form.h"

namespace wardsim::people {
namespace {

// Height, half width, half depth, and how far forward.
constexpr std::array<Vec4, 7> kCalfSections = {{{0.04f, 0.03f, 0.036f, 0},
                                                {0.12f, 0.027f, 0.031f, 0},
                                                {0.22f, 0.035f, 0.038f, -0.003f},
                                                {0.36f, 0.05f, 0.054f, -0.01f},
                                                {0.46f, 0.045f, 0.047f, 0},
                                                {0.51f, 0.049f, 0.052f, 0.003f},
                                                {0.7f, 0.068f, 0.07f, 0}}};

std::array<Vec4, 9> trunk_sections(float m, float f) {
  return {{{0.45f, 0.192f + 0.03f * f, 0.108f + 0.03f * f, 0.125f + 0.015f * f},
           {0.78f, 0.178f - 0.006f * m + 0.028f * f, 0.092f + 0.03f * f, 0.112f + 0.02f * f},
           {0.9f, 0.171f - 0.008f * m + 0.03f * f, 0.088f + 0.045f * f, 0.122f - 0.012f * m + 0.022f * f},
           {1.f, 0.147f + 0.006f * m + 0.043f * f, 0.087f + 0.006f * m + 0.07f * f,
            0.097f - 0.002f * m + 0.02f * f},
           {1.1f, 0.124f + 0.022f * m + 0.048f * f, 0.084f + 0.012f * m + 0.072f * f,
            0.074f + 0.01f * m + 0.02f * f},
           {1.2f, 0.131f + 0.025f * m + 0.033f * f, 0.094f + 0.012f * m + 0.043f * f,
            0.085f + 0.012f * m + 0.016f * f},
           {1.3f, 0.141f + 0.027f * m + 0.02f * f, 0.092f + 0.02f * m + 0.02f * f,
            0.099f + 0.013f * m + 0.012f * f},
           {1.4f, 0.14f + 0.024f * m + 0.014f * f, 0.06f + 0.016f * m + 0.01f * f,
            0.089f + 0.01f * m + 0.004f * f},
           {1.5f, 0.12f, 0.012f + 0.008f * m, 0.058f + 0.004f * m}}};
}

}  // namespace

Neckline neckline_of(Outfit outfit) {
  if (outfit == Outfit::Scrubs || outfit == Outfit::Tunic) return Neckline::Vee;
  return outfit == Outfit::Coat || outfit == Outfit::Polo ? Neckline::Collar : Neckline::Round;
}

BodyForm::BodyForm(const Physique& physique)
    : physique_(physique),
      joints_(bind_pose(physique)),
      bind_to_hand_(glm::inverse(joints_.hand_to_bind)),
      sections_(trunk_sections(physique.male, physique.heavy)) {}

float BodyForm::arm_girth() const { return 0.88f + 0.12f * physique_.male + 0.22f * physique_.heavy; }
float BodyForm::neck_radius_m() const { return 0.04f + 0.008f * physique_.male + 0.007f * physique_.heavy; }
Vec4 BodyForm::section(float y) const { return profile(sections_, y); }
Vec3 BodyForm::to_arm(Vec3 p) const { return carried(bind_to_hand_, folded(p)); }

float BodyForm::trunk(Vec3 p) const {
  const Vec4 at = section(p.y);
  const float half_depth = (at.z + at.w) / 2;
  const Vec2 q(p.x / at.y, (p.z - (at.z - at.w) / 2) / half_depth);
  const Vec2 q2 = q * q;
  // An ellipse at the waist, a little squarer where it must clear the thighs and span the shoulders.
  const float squareness = 0.04f + 0.26f * ramp(1.02f, 0.8f, p.y) + 0.08f * ramp(1.2f, 1.36f, p.y);
  const float level = blend(std::sqrt(q2.x + q2.y), std::sqrt(glm::length(q2)), squareness);
  const float sides = (level - 1) * blend(half_depth, at.y, q2.x / (q2.x + q2.y + 1e-6f));
  const float shoulder_slope = p.y - 1.5f - 0.01f * physique_.male + 0.4f * std::sqrt(p.x * p.x + 0.0002f);
  const float d = overlap(sides, shoulder_slope * 0.93f, 0.05f);
  if (physique_.male > 0.5f) return d;
  const float f = physique_.heavy;
  const Vec3 across(std::sqrt(p.x * p.x + 0.0011f), p.y, p.z);
  return fuse(d,
              egg(across, {0.06f + 0.008f * f, 1.258f - 0.012f * f, 0.062f + 0.036f * f},
                  Vec3(0.066f, 0.058f, 0.061f) + 0.006f * f),
              0.045f);
}

float BodyForm::neck(Vec3 p) const {
  const float radius = neck_radius_m();
  return fuse(limb(p, {0, 1.45f, -0.026f}, {0, 1.6f, -0.008f}, radius + 0.002f, radius),
              std::max(trunk(p) - 0.002f, 1.25f - p.y), 0.025f);
}

// The sleeve's cap is centred on the joint, or the shoulders look padded when the arms come down.
float BodyForm::sleeve(Vec3 p, bool long_sleeve) const {
  const Vec3 a = to_arm(p);
  const float radius = 0.047f * arm_girth();
  const Vec3 cap(0, kShoulderY + 0.006f, -0.002f);
  const float deltoid = 0.005f * bell(a.y - kShoulderY - 0.06f, 0.06f);
  if (!long_sleeve) return limb(a, cap, kY * kElbowY, 0.044f, radius + 0.012f) - deltoid;
  const float d =
      std::min(limb(a, cap, kY * kElbowY, 0.046f, radius), limb(a, kY * kElbowY, kY * 0.03f, radius, 0.029f));
  const float elbow_folds =
      0.0018f * std::sin(a.y * 150 + a.z * 50) * bell(a.y - kElbowY, 0.06f) * ramp(-0.03f, 0.03f, a.x);
  return d - deltoid + elbow_folds;
}

float BodyForm::trousers(Vec3 p, float slimmer_m) const {
  const Vec3 q = folded(p);
  const float extra = physique_.heavy * 0.014f;
  const float knee_radius = 0.059f + extra * 0.6f - slimmer_m;
  float d = fuse(
      limb(q, joints_.hip + Vec3(-0.006f, -0.03f, -0.008f), joints_.knee, 0.083f + extra, knee_radius),
      limb(q, joints_.knee, joints_.ankle - kY * 0.08f, knee_radius - 0.002f, 0.046f - slimmer_m), 0.006f);
  d += 0.0036f * std::sin(p.y * 75 + p.z * 45 + p.x * 40) * ramp(0.3f, 0.1f, p.y) +
       0.002f * std::sin(p.y * 65 - q.x * 55) * bell(p.y - 0.5f, 0.09f);
  return fuse(d, overlap(trunk(p) + 0.004f, 0.84f - p.y, 0.05f), 0.015f);
}

float BodyForm::bare_leg(Vec3 p) const {
  const Vec4 calf = profile(kCalfSections, p.y);
  const Vec3 q = folded(p) - glm::mix(joints_.ankle, joints_.knee,
                                      (p.y - joints_.ankle.y) / (joints_.knee.y - joints_.ankle.y));
  return (glm::length(Vec2(q.x / calf.y, (q.z - calf.w) / calf.z)) - 1) * calf.y;
}

float BodyForm::left_shoe(Vec3 p) const {
  Vec3 q = p - Vec3(joints_.ankle.x, 0, joints_.ankle.z);
  q.z /= 0.94f + 0.08f * physique_.male;
  float d = fuse(limb(q, {0, 0.02f, -0.022f}, {0, 0.075f, -0.008f}, 0.039f, 0.035f),
                 egg(q, {0, 0.016f, 0.105f}, {0.047f, 0.042f, 0.088f}), 0.03f);
  d = fuse(d, limb(q, {0, 0.055f, 0.01f}, {0, 0.025f, 0.1f}, 0.036f, 0.03f), 0.02f);
  return overlap(d, 0.012f * ramp(0.11f, 0.2f, q.z) - q.y, 0.008f);
}

float BodyForm::neckline(Vec3 p, Neckline cut) const {
  const float radius = neck_radius_m() + (cut == Neckline::Round ? 0.023f : 0.018f);
  const float round = egg({p.x, std::min(p.y, 1.5f), p.z}, {0, 1.5f, -0.01f},
                          {radius, cut == Neckline::Collar ? 0.06f : 0.072f, radius + 0.014f});
  if (cut != Neckline::Vee) return round;
  return std::min(round,
                  std::max({(std::abs(p.x) - (p.y - 1.35f) * 0.56f) * 0.87f, -p.z, std::abs(p.x) - radius}));
}

// Both thighs share the middle of a skirt, or legs would pierce it.
Weights BodyForm::weights(Vec3 p, Hang hang) const {
  const bool skirt = hang == Hang::Skirt;
  const Side side = p.x >= 0 ? Side::Left : Side::Right;
  const float chest = ramp(0.98f, 1.24f, p.y);
  const float leg = ramp(0.96f, 0.76f, p.y) * (skirt ? 0.95f : 1);
  const float shin = skirt ? 0 : ramp(joints_.knee.y + 0.05f, joints_.knee.y - 0.05f, p.y);
  const float shared_m = skirt ? 0.07f : 0.012f;
  const float own = ramp(-shared_m, shared_m, std::abs(p.x));
  Weights result;
  result.add(kChestBone, chest);
  result.add(kPelvisBone, (1 - chest) * (1 - leg));
  result.add(limb_bone(side, Limb::Thigh), leg * (1 - shin) * own);
  result.add(limb_bone(opposite(side), Limb::Thigh), leg * (1 - own));
  result.add(limb_bone(side, Limb::Shin), leg * shin);
  return result;
}

Weights BodyForm::top_weights(Vec3 p) const {
  const Vec3 a = to_arm(p);
  const float softness_m = blend(0.008f, 0.05f, ramp(1.24f, 1.38f, p.y));
  const float arm = ramp(-softness_m, softness_m, trunk(p) - 0.008f - sleeve(p, true)) *
                    ramp(kShoulderY - 0.035f, kShoulderY + 0.065f, a.y);
  // A sleeve takes little of the wrist's roll.
  Weights on_arm = arm_weights({a.x, std::min(a.y, -0.14f), a.z});
  if (p.x < 0)
    for (std::uint8_t& bone : on_arm.bones) bone += kBonesPerSide;
  Weights result;
  result.add(on_arm, arm);
  result.add(weights(p, Hang::Skirt), 1 - arm);
  return result;
}

}  // namespace wardsim::people
