// Dealing looks from the choices that the cast file offers, so that people can be told apart.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "model/cast/look.h"

namespace wardsim {

struct Interval {
  float low = 0;
  float high = 1;

  bool holds(float value) const { return value >= low && value <= high; }
};

struct BuildChoice {
  bool male = false;
  float heavy = 0;
  Interval height_m;
};

/// A skin, with the hair and eyes that go with it.
struct Complexion {
  Srgb skin = 0;
  std::vector<Srgb> hair;
  std::vector<Srgb> irises;
};

struct HairChoice {
  HairStyle style = HairStyle::Bun;
  bool male = false;
  Interval age;
  float weight = 1;  ///< How often it is offered, against the others.
};

struct ClothesChoice {
  Outfit outfit = Outfit::Scrubs;
  Srgb top = 0;
  Srgb trim = 0;
  Srgb trousers = 0;
};

/// What every role chooses from.
struct CastChoices {
  Table<FaceId, FaceShape> faces;
  std::vector<BuildChoice> builds;
  std::vector<Complexion> complexions;
  std::vector<HairChoice> hair;
  std::vector<Srgb> grey_hair;
  std::vector<Srgb> accents;

  std::vector<FaceId> faces_for(bool male, Interval age) const;
  std::vector<BuildChoice> builds_for(bool male) const;
  std::vector<HairChoice> hair_for(const FaceShape& face) const;
};

struct RoleChoices {
  std::size_t count = 1;
  float male_share = 0.5f;
  Interval age;
  std::vector<ClothesChoice> clothes;
  std::vector<Srgb> shoes;
};

/// How easily two people are told apart across a corridor: 0 for twins, about 1 for each plain difference.
float unlikeness(const Look& first, const Look& second);

/// Each look is the one, of many drawn from the stream named `role_name`, least like any before it. There
/// must be something to choose at every step.
std::vector<Look> deal_looks(const CastChoices& choices, const RoleChoices& role, std::string_view role_name);

}  // namespace wardsim
