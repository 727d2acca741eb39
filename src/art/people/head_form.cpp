#include "art/people/head_form.h"

namespace wardsim::people {
namespace {

/// folded(), without a crease down the middle.
Vec3 softly_folded(Vec3 p) { return {std::sqrt(p.x * p.x + 4e-5f), p.y, p.z}; }

Vec3 stain(Vec3 colour, float share) { return glm::mix(Vec3(1), colour, share); }

}  // namespace

Vec3 ear_space(Vec3 p) {
  const Vec3 e = folded(p) - Vec3(0.0738f, -0.012f, -0.002f);
  return {e.x * 0.91f + e.z * 0.44f - e.y * 0.13f, e.y, e.z * 0.91f - e.x * 0.41f + e.y * 0.2f};
}

float skull_share(Vec3 p) {  // The nape stretches over a longer reach than the throat, or it would bulge when
                             // the head bows.
  return ramp(-0.135f, -0.075f + 0.05f * ramp(0, -0.06f, p.z), p.y + 0.55f * std::max(p.z, -0.02f));
}

Vec3 reshaped(Vec3 p, const Skull& skull) {
  const float above_neck = ramp(-0.16f, -0.105f, p.y);
  const Vec3 offset(std::copysign(0.0045f, p.x) * skull.width * ramp(0.045f, 0.08f, std::abs(p.x)) +
                        0.085f * p.x * skull.jaw_width * ramp(-0.015f, -0.07f, p.y),
                    0.007f * skull.crown * ramp(0.025f, 0.1f, p.y) -
                        0.0065f * skull.face_length * ramp(-0.012f, -0.085f, p.y),
                    0);
  constexpr Vec3 kNoseRoot{0, -0.03f, 0.076f};
  const Vec3 nose =
      (p - kNoseRoot) * 0.2f * skull.nose * spot(p, {0, -0.026f, 0.095f}, {0.022f, 0.02f, 0.024f});
  return p + offset * above_neck + nose;
}

HeadForm::HeadForm(const FaceShape& face)
    : face_(face),
      male_(face.male ? 1 : 0),
      nose_tip_(0, -0.027f * face.nose_length - 0.002f * male_,
                0.0925f + 0.01f * (face.nose_length - 1) + 0.006f * (face.nose_bridge - 1) + 0.004f * male_) {
}

float HeadForm::mouth_y() const { return -0.056f - 0.005f * male_; }

float HeadForm::lid_tilt(float t) const {
  return (0.0013f - 0.0006f * male_ - 0.0009f * face_.age + 0.0013f * face_.eye_tilt) * t - 0.0008f;
}

float HeadForm::upper_lid(float t) const {
  const float height = face_.eye_opening * (0.0084f - 0.0009f * male_ - 0.0008f * face_.age);
  return height * std::pow(std::max(1 - t * t, 0.f), 0.72f) * (1 - 0.14f * t) + lid_tilt(t);
}

float HeadForm::lower_lid(float t) const {
  return -0.0048f * std::max(1 - t * t, 0.f) * (1 + 0.2f * t) + lid_tilt(t);
}

// Fusing swells a shape, so the jaw and the chin are drawn undersized.
float HeadForm::jaw_and_cheeks(Vec3 p, float cranium) const {
  const float m = male_;
  const float full = face_.fullness;
  const float jaw = face_.jaw - 1;
  const float chin = face_.chin - 1;
  const float bones = face_.cheekbones - 1;
  float d = fuse(cranium,
                 egg(p, {0, -0.03f, 0.02f}, {0.06f + 0.002f * m + 0.005f * full, 0.066f + 0.004f * m, 0.06f}),
                 0.018f);
  const Vec3 jaw_corner(0.028f + 0.006f * m + 0.005f * full + 0.016f * jaw,
                        -0.044f - 0.009f * m - 0.014f * jaw, 0.012f);
  const Vec3 chin_side(0.002f + 0.004f * m + 0.006f * jaw, -0.0845f - 0.006f * m - 0.014f * chin,
                       0.063f + 0.003f * m + 0.01f * chin);
  d = fuse(d, limb(softly_folded(p), jaw_corner, chin_side, 0.021f, 0.013f), 0.02f);
  d = fuse(d, egg(p, {0, -0.07f - 0.004f * m, 0.024f}, Vec3(0.026f, 0.018f, 0.03f) + 0.014f * full), 0.02f);
  d = fuse(d, egg(p, {0, -0.056f - 0.003f * m, 0.063f}, {0.028f, 0.024f, 0.0218f}),
           0.015f);  // Round the teeth.
  const Vec3 cheek(0.034f + 0.012f * bones, -0.031f - 0.004f * face_.age + 0.012f * bones, 0.054f);
  d = fuse(d, ball(folded(p), cheek, 0.0228f - 0.0015f * m + 0.002f * full), 0.012f);
  const float jowl_radius = 0.008f + face_.age * (0.007f + 0.005f * full);
  return fuse(d, ball(folded(p), {0.031f, -0.066f - 0.004f * m, 0.044f}, jowl_radius), 0.012f);
}

float HeadForm::nose(Vec3 p) const {
  const float width = face_.nose_width;
  const Vec3 bridge(0, 0.001f, 0.0735f + 0.003f * male_ + 0.01f * (face_.nose_bridge - 1));
  const Vec3 wing(0.01f * width, nose_tip_.y - 0.0012f, 0.083f + 0.001f * male_);
  float d = limb(p, bridge, nose_tip_ + Vec3(0, 0.002f, -0.002f), 0.0055f, 0.0072f);
  d = fuse(d, egg(p, nose_tip_ - kY * 0.001f, {0.008f * width, 0.0078f, 0.0084f}), 0.003f);
  return fuse(d,
              limb(folded(p), nose_tip_ - Vec3(0, 0.003f, 0.009f), wing, 0.005f, 0.0056f + 0.0006f * male_),
              0.0035f);
}

float HeadForm::ear(Vec3 p) const {
  const Vec3 e = ear_space(p);
  if (const float away = glm::length(e); away > 0.04f) return away - 0.025f;
  const float rim =
      glm::length(Vec2(e.y / (0.0172f + 0.002f * male_ + 0.002f * face_.age), e.z / (0.0105f + e.y * 0.1f)));
  const float shell = fuse(glm::length(Vec2((rim - 1) * 0.013f, e.x - 0.002f)) - 0.0033f,
                           egg(e, {-0.003f, 0, 0}, {0.0045f, 0.019f, 0.012f}), 0.003f);
  return fuse(shell, ball(e, {0.001f, -0.017f, 0.001f}, 0.0052f), 0.003f);
}

float HeadForm::closed(Vec3 p) const {
  const Vec3 q = folded(p);
  float d = jaw_and_cheeks(p, egg(p, kCraniumCentre, kCraniumRadii));
  if (p.z > 0.02f) {
    const float brow_radius = 0.009f + 0.003f * male_;
    d = fuse(d,
             limb(softly_folded(p), {0, 0.02f, 0.072f}, {0.036f, 0.021f, 0.063f}, brow_radius, brow_radius),
             0.014f);
    d = overlap(d, -egg(q, {0.034f, 0.001f, 0.091f}, {0.025f, 0.013f, 0.017f}), 0.014f);  // The sockets.
    d = fuse(d, ball(q, kEye, kEyeRadiusM + 0.0014f), 0.006f);
    d = fuse(d, nose(p), blend(0.003f, 0.011f, ramp(-0.034f, -0.012f, p.y)));
    // Age brings a groove from the wing of the nose round the corner of the mouth.
    d += 0.0012f * face_.age *
         bell(q.x - 0.017f - 0.016f * std::sqrt(saturate((-0.031f - p.y) / 0.03f)), 0.004f) *
         ramp(-0.028f, -0.04f, p.y) * ramp(-0.075f, -0.055f, p.y) * ramp(0.03f, 0.05f, p.z);
  }
  return fuse(d, ear(p), 0.003f);
}

float HeadForm::open(Vec3 p) const {
  const Vec3 q = folded(p) - kEye;
  if (glm::length(q) > 0.035f) return closed(p);
  const float t = q.x / kEyeHalfWidthM;
  const float slit = std::max({q.y - upper_lid(t), lower_lid(t) - q.y, std::abs(q.x) - kEyeHalfWidthM, -q.z,
                               kEyeRadiusM - 0.003f - glm::length(q)});
  return overlap(closed(p), -slit, 0.0012f);
}

Paint HeadForm::skin_paint(Vec3 p) const {
  const Vec3 q = folded(p);
  const float blush = (0.7f - 0.35f * male_) * spot(q, {0.043f, -0.032f, 0.072f}, {0.021f, 0.017f, 0.03f}) +
                      0.6f * spot(q, {0, -0.03f, 0.1f}, {0.015f, 0.013f, 0.018f}) +
                      0.7f * spot(q, {0.082f, -0.01f, -0.008f}, {0.012f, 0.035f, 0.025f});
  const float lids = (0.9f - 0.4f * male_) * spot(q, {0.034f, 0.008f, 0.075f}, {0.018f, 0.008f, 0.03f});
  const float stubble = male_ * 0.35f * ramp(-0.038f, -0.062f, p.y - q.x * 0.15f) *
                        ramp(-0.125f, -0.105f, p.y) * ramp(0, 0.025f, p.z);
  const float ear_hollow = spot(ear_space(p), {-0.001f, -0.002f, 0.002f}, {0.006f, 0.012f, 0.007f});
  const float nostril =
      spot(q, {0.007f * face_.nose_width, nose_tip_.y - 0.009f, 0.089f}, {0.0055f, 0.003f, 0.008f});
  return {.dye = Dye::Skin,
          .tint = stain({1.02f, 0.7f, 0.68f}, blush) * stain({0.74f, 0.62f, 0.62f}, lids) *
                  stain({0.76f, 0.79f, 0.83f}, stubble) * stain({0.62f, 0.42f, 0.4f}, ear_hollow) *
                  stain({0.42f, 0.27f, 0.26f}, nostril),
          .gloss = 0.045f};
}

std::array<Vec3, kMorphCount> HeadForm::skin_morphs(Vec3 p) const {
  const Vec3 q = folded(p);
  const float jaw =
      ramp(mouth_y() + 0.006f, mouth_y() - 0.02f, p.y) * ramp(-0.01f, 0.06f, p.z) * skull_share(p);
  const float cheek = spot(q, {0.037f, -0.04f, 0.07f}, {0.02f, 0.019f, 0.04f});
  const float under_eye = spot(q, {0.033f, -0.008f, 0.076f}, {0.016f, 0.005f, 0.03f});
  std::array<Vec3, kMorphCount> morphs{};
  morphs[index_of(Morph::MouthOpen)] = Vec3(0, -0.008f, -0.002f) * jaw;
  morphs[index_of(Morph::Smile)] =
      Vec3(std::copysign(0.002f, p.x), 0.003f, 0.0022f) * cheek + kY * 0.0014f * under_eye;
  return morphs;
}

}  // namespace wardsim::people
