#include "art/people/decal.h"
#include "art/people/features.h"
#include "art/people/shapes.h"

namespace wardsim::people {
namespace {

enum class Lip { Upper, Lower };

/// The mouth in one expression, on skin that has the same one.
class MouthShape {
 public:
  MouthShape(const HeadForm& head, Mesh skin, Detail detail, float open, float smile)
      : head_(head), skin_(std::move(skin)), near_(detail == Detail::Near), open_(open), smile_(smile) {
    for (Vertex& vertex : skin_.vertices)
      vertex.position +=
          vertex.morphs[index_of(Morph::MouthOpen)] * open + vertex.morphs[index_of(Morph::Smile)] * smile;
  }

  Mesh mesh() const {
    const int columns = near_ ? 14 : 4;
    const std::vector<float> rows = near_ ? std::vector{0.f, 0.4f, 0.82f, 1.f} : std::vector{0.f, 1.f};
    const int last = static_cast<int>(rows.size()) - 1;
    Mesh all = sheet(columns, last, [&](float u, int row) { return on_lip(Lip::Upper, u, rows[row]); });
    all.add(sheet(columns, last, [&](float u, int row) { return on_lip(Lip::Lower, u, rows[last - row]); }));
    all.add(sheet(columns, 2, [&](float u, int row) { return inside(u, row); }));
    all.add(sheet(columns, 1, [&](float u, int row) { return on_teeth(u, row); }));
    return all;
  }

 private:
  /// 1 in the middle of the mouth and 0 at its corners.
  static float middle(float u) { return std::max(1 - squared(u * 2 - 1), 0.f); }

  /// `out` runs from 0 at the parting of the lips to 1 at their border.
  Vertex on_lip(Lip lip, float u, float out) const {
    const FaceShape& face = head_.face();
    const float t = u * 2 - 1;
    const float body = middle(u);
    const float sign = lip == Lip::Upper ? 1 : -1;
    const float half_width =
        (0.0225f + 0.0015f * head_.male()) * face.mouth_width + 0.0036f * smile_ - 0.0022f * open_;
    const float parting = lip == Lip::Upper
                              ? 0.0002f + (0.0018f * smile_ + 0.002f * open_) * std::pow(body, 0.7f)
                              : 0.0004f + (0.0042f * smile_ + 0.0105f * open_) * std::pow(body, 0.65f);
    const float height = lip == Lip::Upper ? 0.0052f * std::pow(body, 0.9f) * (1 - 0.24f * bell(t, 0.13f))
                                           : 0.0072f * std::pow(body, 0.85f);
    const float corner_lift = (0.0034f + 0.0056f * smile_ - 0.003f * open_) * t * t;
    Vertex vertex = front_of(
        skin_, {t * half_width, head_.mouth_y() + corner_lift +
                                    sign * (parting + out * face.lips * height * (1 - 0.18f * smile_))});
    vertex.position.z +=
        (near_ ? 0.0008f : 0.002f) + 0.0026f * face.lips * body * std::sin((0.15f + 0.85f * out) * kPi);
    if (out < 1) vertex.normal = glm::normalize(vertex.normal + kY * (sign * (out - 0.62f) * 1.1f * body));
    const Vec3 red =
        glm::mix(Vec3(0.8f, 0.42f, 0.5f), Vec3(0.82f, 0.56f, 0.6f), std::max(head_.male(), 0.5f * face.age));
    vertex.paint.tint *= glm::mix(red, Vec3(1), out == 1 && near_ ? 0.65f : 0) * (out > 0 ? 1 : 0.7f);
    vertex.paint.gloss = lip == Lip::Lower && out > 0 && out < 1 ? 0.12f : 0.04f;
    vertex.morphs = {};
    return vertex;
  }

  /// Between the lips, from 0 at the upper to 1 at the lower; it follows the curve of the skin.
  Vertex between_lips(float u, float share) const {
    Vertex vertex = between(on_lip(Lip::Upper, u, 0), on_lip(Lip::Lower, u, 0), share);
    vertex.position.z =
        std::max(vertex.position.z, front_of(skin_, Vec2(vertex.position)).position.z + 0.001f);
    return vertex;
  }

  Vertex inside(float u, int row) const {
    Vertex vertex = between_lips(u, 1 - row / 2.f);
    vertex.paint = {.tint = linear(0x40161a) * (row == 0 ? 1 + 2 * middle(u) : 0.7f)};
    return vertex;
  }

  /// They fill a smile, and show as a rim when the jaw drops.
  Vertex on_teeth(float u, int row) const {
    const float lowest = open_ > 0 ? 0.3f : smile_ * 0.78f;
    Vertex vertex = between_lips(0.07f + 0.86f * u, row == 0 ? lowest : 0.06f * smile_);
    vertex.position.z += 0.0005f;
    vertex.paint = {.tint = linear(0xf2ece2) * blend(0.35f, 1.3f, middle(u)), .flat = 0.7f};
    return vertex;
  }

  const HeadForm& head_;
  Mesh skin_;
  bool near_;
  float open_;
  float smile_;
};

}  // namespace

Mesh mouth(const HeadForm& head, const Mesh& skin, Detail detail) {
  const Mesh muzzle = without(skin, [](Vec3 p) { return p.z < 0.03f || p.y > -0.02f; });
  const auto when = [&](float open, float smile) {
    return MouthShape(head, muzzle, detail, open, smile).mesh();
  };
  return with_ray_lift(morphing(morphing(when(0, 0), Morph::MouthOpen, when(1, 0)), Morph::Smile, when(0, 1)),
                       0.004f);
}

}  // namespace wardsim::people
