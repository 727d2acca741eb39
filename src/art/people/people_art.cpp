#include "art/people/people_art.h"

#include <atomic>
#include <map>

#include "art/people/far_figure.h"
#include "art/people/hand.h"
#include "art/people/head.h"
#include "art/people/occlusion.h"
#include "art/people/props.h"
#include "art/people/shapes.h"
#include "source_hash.h"

namespace wardsim::people {
namespace {

/// Below this a patient is under the blanket.
constexpr float kLegsBelowM = 0.89f;

/// Sex and weight: all that shapes a body, since the pose gives it its height.
using BuildKey = std::pair<float, float>;
BuildKey build_of(const Look& look) { return {look.physique.male, look.physique.heavy}; }

/// Works out which parts a cast needs, so that each is made once, then makes them on every core.
class Workshop {
 public:
  explicit Workshop(const Cast& cast) : face_shapes_(cast.faces) {
    for (const bool gloved : {false, true})
      sculpting_.emplace_back([=, this] { arms_[gloved ? 1 : 0] = sculpt_arm(gloved); });
    for (const Look& look : cast.looks) art_.wardrobes.push_back(plan_wardrobe(look));
    for (std::size_t kind = 0; kind < kPropKindCount; ++kind)
      art_.props.push_back(plan_part([=] { return finished(prop_mesh(static_cast<PropKind>(kind))); }));
    art_.shadow = plan_part([] { return finished(shadow_disc()); });
  }

  PeopleArt make(const Progress& progress) {
    constexpr float kSculptingShare = 0.7f;
    run(sculpting_, [&](float done) { progress("Sculpting people", done * kSculptingShare); });
    run(finishing_, [&](float done) { progress("Dressing people", blend(kSculptingShare, 1, done)); });
    return std::move(art_);
  }

 private:
  using Jobs = std::vector<std::function<void()>>;

  static void run(const Jobs& jobs, const std::function<void(float)>& report) {
    std::atomic<std::size_t> done = 0;
    parallel_for(jobs.size(), [&](std::size_t i) {
      jobs[i]();
      report(static_cast<float>(++done) / jobs.size());
    });
  }

  /// The entry for `key`, which `sculpt` will have filled in by the time that parts are finished.
  template <class Key, class Sculpture, class Sculpt>
  const Sculpture* plan_sculpture(std::map<Key, Sculpture>& shelf, const Key& key, Sculpt sculpt) {
    const auto [entry, is_new] = shelf.try_emplace(key);
    Sculpture* sculpture = &entry->second;
    if (is_new) sculpting_.emplace_back([=] { *sculpture = sculpt(); });
    return sculpture;
  }

  PartId plan_part(std::function<Part()> finish) {
    const PartId id(art_.parts.size());
    art_.parts.emplace_back();
    finishing_.emplace_back([this, id, finish = std::move(finish)] { art_.parts[id.index()] = finish(); });
    return id;
  }

  template <class Key>
  PartId plan_shared_part(std::map<Key, PartId>& shelf, const Key& key, std::function<Part()> finish) {
    if (!shelf.contains(key)) shelf[key] = plan_part(std::move(finish));
    return shelf[key];
  }

  PartId plan_head(const Look& look, Detail detail) {
    const bool male = look.physique.male > 0.5f;
    const auto* face =
        plan_sculpture(faces_, look.face, [=, this] { return sculpt_face(face_shapes_[look.face]); });
    const auto* hair =
        plan_sculpture(hair_, {look.hair, male}, [=] { return sculpt_hair(HairForm(look.hair, male)); });
    return plan_part([=, this] { return finished(baker_.baked(assemble_head(look, *face, *hair, detail))); });
  }

  PartId plan_body(const Look& look, Garment garment, Detail detail) {
    const BodyForm body(look.physique);
    if (detail == Detail::Far)
      return plan_shared_part(far_parts_, {build_of(look), garment, look.hair}, [=, this] {
        return finished(baker_.baked(far_figure(garment, body, look.hair)), kLegsBelowM);
      });
    const auto* sewn =
        plan_sculpture(garments_, {build_of(look), garment}, [=] { return sew_garment(garment, body); });
    return plan_shared_part(body_parts_, {build_of(look), garment, detail}, [=, this] {
      const Mesh head = globe(kHeadOrigin, {0.085f, 0.125f, 0.105f}, 8, {});
      return finished(baker_.baked((*sewn)[index_of(detail)], head), kLegsBelowM);
    });
  }

  PartId plan_hand(const Look& look, Garment garment, Detail detail, Side side, bool gloved) {
    const bool long_sleeve = pattern_of(garment).long_sleeves();
    const bool banded = garment == Garment::PatientGown && side == Side::Left;
    return plan_shared_part(
        hand_parts_, {build_of(look), long_sleeve, banded, detail, side, gloved}, [=, this] {
          Mesh arm = arms_[gloved ? 1 : 0][index_of(detail)];
          if (banded) arm.add(wristband());
          arm = baker_.baked(fitted_arm(std::move(arm), BodyForm(look.physique), long_sleeve));
          return finished(side == Side::Left ? arm : mirrored(arm));
        });
  }

  Costume plan_costume(const Look& look, Garment garment, Detail detail, std::optional<PartId> head) {
    Costume costume{.body = plan_body(look, garment, detail), .head = head};
    if (detail == Detail::Far) return costume;
    for (const Side side : kSides) {
      costume.bare_hands[index_of(side)] = plan_hand(look, garment, detail, side, false);
      costume.gloved_hands[index_of(side)] = plan_hand(look, garment, detail, side, true);
    }
    return costume;
  }

  Wardrobe plan_wardrobe(const Look& look) {
    const Garment usual = garment_of(look.outfit);
    const Garment gown = usual == Garment::PatientGown ? usual : Garment::IsolationGown;
    Wardrobe wardrobe;
    for (const Detail detail : {Detail::Near, Detail::Mid, Detail::Far}) {
      const auto head = detail == Detail::Far ? std::nullopt : std::optional(plan_head(look, detail));
      wardrobe.usual[index_of(detail)] = plan_costume(look, usual, detail, head);
      wardrobe.gowned[index_of(detail)] = plan_costume(look, gown, detail, head);
    }
    return wardrobe;
  }

  const Table<FaceId, FaceShape>& face_shapes_;
  OcclusionBaker baker_;
  Jobs sculpting_;
  Jobs finishing_;
  std::array<NearAndMid, 2> arms_;  ///< Bare, and gloved.
  std::map<FaceId, SculptedFace> faces_;
  std::map<std::pair<HairStyle, bool>, NearAndMid> hair_;
  std::map<std::pair<BuildKey, Garment>, NearAndMid> garments_;
  std::map<std::tuple<BuildKey, Garment, Detail>, PartId> body_parts_;
  std::map<std::tuple<BuildKey, Garment, HairStyle>, PartId> far_parts_;
  std::map<std::tuple<BuildKey, bool, bool, Detail, Side, bool>, PartId> hand_parts_;
  PeopleArt art_;
};

/// Of all that shapes the meshes. Colours and heights do not.
std::uint64_t key_of(const Cast& cast) {
  std::uint64_t key =
      content_key(kSourceHash, kDigits, kBoneCount, kUpperArmM, kForearmM, kCordLengthM, kLimbRadiusM);
  for (const FaceShape& face : cast.faces)
    key = content_key(key, face.male, face.age, face.fullness, face.jaw, face.chin, face.cheekbones,
                      face.nose_width, face.nose_length, face.nose_bridge, face.lips, face.mouth_width,
                      face.eye_opening, face.eye_tilt, face.brow_weight, face.brow_arch);
  for (const Look& look : cast.looks)
    key = content_key(key, look.physique.male, look.physique.heavy, bind_pose(look.physique), look.face,
                      look.skull, look.hair, look.whiskers, look.glasses, look.outfit);
  return key;
}

}  // namespace

PeopleArt make_people_art(const Cast& cast, const Progress& progress, const ArtCache& cache) {
  const Progress report = progress ? progress : [](std::string_view, float) {};
  return cache.fetch("people", key_of(cast), [&] { return Workshop(cast).make(report); });
}

}  // namespace wardsim::people
