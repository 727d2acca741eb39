#include "model/cast/casting.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/geometry.h"
#include "base/random.h"

namespace wardsim {
namespace {

constexpr int kAuditions = 14;
constexpr float kGreyFromAge = 0.6f;

template <class T>
T any_of_these(const std::vector<T>& options, Random& random) {
  return options[random.below(options.size())];
}

HairStyle draw_hair_style(const std::vector<HairChoice>& options, Random& random) {
  float total = 0;
  for (const HairChoice& option : options) total += option.weight;
  float left = random.between(0, total);
  for (const HairChoice& option : options) {
    left -= option.weight;
    if (left < 0) return option.style;
  }
  return options.back().style;
}

Colours draw_colours(const CastChoices& choices, const RoleChoices& role, const ClothesChoice& clothes,
                     const FaceShape& face, Random& random) {
  const Complexion complexion = any_of_these(choices.complexions, random);
  return {.skin = complexion.skin,
          .hair = any_of_these(face.age >= kGreyFromAge ? choices.grey_hair : complexion.hair, random),
          .iris = any_of_these(complexion.irises, random),
          .top = clothes.top,
          .trim = clothes.trim,
          .trousers = clothes.trousers,
          .shoes = any_of_these(role.shoes, random),
          .accent = any_of_these(choices.accents, random)};
}

Look draw_look(const CastChoices& choices, const RoleChoices& role, bool male, Random& random) {
  const FaceId face_id = any_of_these(choices.faces_for(male, role.age), random);
  const FaceShape& face = choices.faces[face_id];
  // The nearer of two builds to the face's fullness, so that a plump face seldom tops a lean body.
  const BuildChoice first = any_of_these(choices.builds_for(male), random);
  const BuildChoice second = any_of_these(choices.builds_for(male), random);
  const BuildChoice& build =
      std::abs(first.heavy - face.fullness) < std::abs(second.heavy - face.fullness) ? first : second;
  const ClothesChoice clothes = any_of_these(role.clothes, random);
  const auto spread = [&] { return random.between(-1, 1); };
  return {
      .physique = {random.between(build.height_m.low, build.height_m.high), male ? 1.f : 0.f, build.heavy},
      .face = face_id,
      .skull = {spread(), spread(), spread(), spread(), spread()},
      .hair = draw_hair_style(choices.hair_for(face), random),
      .outfit = clothes.outfit,
      .colours = draw_colours(choices, role, clothes, face, random)};
}

/// Drawn apart from the auditions, which would otherwise give them to every second person.
void draw_extras(Look& look, const FaceShape& face, Random& random) {
  look.glasses = random.chance(0.1 + 0.35 * face.age);
  if (face.male && random.chance(0.5)) look.whiskers = static_cast<Whiskers>(1 + random.below(3));
}

/// From 0 to 1, which is reached by colours that nobody would confuse.
float colour_gap(Srgb first, Srgb second) {
  const auto channels = [](Srgb colour) { return Vec3(colour >> 16, (colour >> 8) & 255, colour & 255); };
  return std::min(glm::distance(channels(first), channels(second)) / 90, 1.f);
}

}  // namespace

std::vector<FaceId> CastChoices::faces_for(bool male, Interval age) const {
  std::vector<FaceId> fitting = faces.ids();
  std::erase_if(fitting, [&](FaceId id) { return faces[id].male != male || !age.holds(faces[id].age); });
  return fitting;
}

std::vector<BuildChoice> CastChoices::builds_for(bool male) const {
  std::vector<BuildChoice> fitting = builds;
  std::erase_if(fitting, [&](const BuildChoice& build) { return build.male != male; });
  return fitting;
}

std::vector<HairChoice> CastChoices::hair_for(const FaceShape& face) const {
  std::vector<HairChoice> fitting = hair;
  std::erase_if(fitting, [&](const HairChoice& style) {
    return style.male != face.male || !style.age.holds(face.age);
  });
  return fitting;
}

float unlikeness(const Look& first, const Look& second) {
  const auto differ = [](auto a, auto b) { return a == b ? 0.f : 1.f; };
  return differ(first.physique.male, second.physique.male) + differ(first.hair, second.hair) +
         0.5f * differ(first.face, second.face) + 1.2f * colour_gap(first.colours.top, second.colours.top) +
         colour_gap(first.colours.skin, second.colours.skin) +
         0.8f * colour_gap(first.colours.hair, second.colours.hair) +
         0.5f * std::abs(first.physique.heavy - second.physique.heavy) +
         2 * std::abs(first.physique.height_m - second.physique.height_m);
}

std::vector<Look> deal_looks(const CastChoices& choices, const RoleChoices& role,
                             std::string_view role_name) {
  std::vector<Look> dealt;
  const auto men_among = [&](std::size_t count) { return std::lround(count * role.male_share); };
  for (std::size_t nth = 0; nth < role.count; ++nth) {
    Random random(0, role_name, nth);
    const bool male = men_among(nth + 1) > men_among(nth);
    Look best;
    float best_gap = -1;
    for (int audition = 0; audition < kAuditions; ++audition) {
      const Look look = draw_look(choices, role, male, random);
      float gap = std::numeric_limits<float>::max();
      for (const Look& earlier : dealt) gap = std::min(gap, unlikeness(look, earlier));
      if (gap <= best_gap) continue;
      best = look;
      best_gap = gap;
    }
    draw_extras(best, choices.faces[best.face], random);
    dealt.push_back(best);
  }
  return dealt;
}

}  // namespace wardsim
