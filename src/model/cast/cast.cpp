#include "model/cast/cast.h"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "base/split.h"
#include "base/xml.h"
#include "model/cast/casting.h"

namespace wardsim {
namespace {

// Each face and build is sculpted apart, so these bound the time that baking takes.
constexpr std::size_t kMostFaces = 40;
constexpr std::size_t kMostBuilds = 12;
constexpr float kMostLooksOfRole = 200;

constexpr std::array<std::string_view, 2> kSexNames = {"female", "male"};
constexpr std::array<std::string_view, 6> kOutfitNames = {"scrubs", "coat",         "tunic",
                                                          "polo",   "patient-gown", "jumper"};
constexpr std::array<std::string_view, 10> kHairStyleNames = {
    "bun", "ponytail", "bob", "plait", "pixie", "curls", "side-part", "crop", "balding", "headscarf"};

bool read_is_male(const XmlElement& element) { return element.choice<std::size_t>("sex", kSexNames) == 1; }

std::vector<Srgb> read_colours(const XmlElement& element, const char* attribute) {
  std::vector<Srgb> colours;
  for (const std::string& word : words_of(element.text(attribute))) {
    Srgb colour = 0;
    const char* end = word.data() + word.size();
    if (word.size() != 7 || word[0] != '#' || std::from_chars(&word[1], end, colour, 16).ptr != end)
      element.refuse(fmt::format("'{}' holds \"{}\"; write a colour like #3f8fc4", attribute, word));
    colours.push_back(colour);
  }
  if (colours.empty()) element.refuse(fmt::format("'{}' needs a colour, such as #3f8fc4", attribute));
  return colours;
}

Srgb read_colour(const XmlElement& element, const char* attribute) {
  const std::vector<Srgb> colours = read_colours(element, attribute);
  if (colours.size() > 1) element.refuse(fmt::format("'{}' takes only one colour", attribute));
  return colours.front();
}

/// `limits` is also the value if the attribute is absent.
Interval read_interval(const XmlElement& element, const char* attribute, Interval limits = {}) {
  const Vec2 ends = element.vec2(attribute, Vec2(limits.low, limits.high));
  if (!limits.holds(ends.x) || !limits.holds(ends.y) || ends.x > ends.y)
    element.refuse(
        fmt::format("'{}' must be two rising numbers from {} to {}", attribute, limits.low, limits.high));
  return {ends.x, ends.y};
}

FaceShape read_face_shape(const XmlElement& element) {
  element.allow({"name", "sex", "age", "fullness", "jaw", "chin", "cheekbones", "nose-width", "nose-length",
                 "nose-bridge", "lips", "mouth-width", "eye-opening", "eye-tilt", "brow-weight",
                 "brow-arch"});
  const auto size = [&](const char* attribute) { return element.number_in(attribute, 0.6f, 1.4f, 1.f); };
  return {.name = element.text("name"),
          .male = read_is_male(element),
          .age = element.number_in("age", 0, 1),
          .fullness = element.number_in("fullness", 0, 1, 0.f),
          .jaw = size("jaw"),
          .chin = size("chin"),
          .cheekbones = size("cheekbones"),
          .nose_width = size("nose-width"),
          .nose_length = size("nose-length"),
          .nose_bridge = size("nose-bridge"),
          .lips = size("lips"),
          .mouth_width = size("mouth-width"),
          .eye_opening = size("eye-opening"),
          .eye_tilt = element.number_in("eye-tilt", -1, 1, 0.f),
          .brow_weight = size("brow-weight"),
          .brow_arch = size("brow-arch")};
}

/// At least one, and at most `most`.
std::vector<XmlElement> needed_children(const XmlElement& parent, std::string_view name,
                                        std::size_t most = 1000) {
  std::vector<XmlElement> children = parent.children(name);
  if (children.empty()) parent.refuse(fmt::format("<{}> needs at least one <{}>", parent.name(), name));
  if (children.size() > most)
    children[most].refuse(fmt::format("there may be at most {} of <{}>", most, name));
  return children;
}

CastChoices read_cast_choices(const XmlElement& root) {
  CastChoices choices{.grey_hair = read_colours(root, "grey-hair"), .accents = read_colours(root, "accents")};
  for (const XmlElement& build : needed_children(root, "build", kMostBuilds)) {
    build.allow({"sex", "heavy", "height"});
    choices.builds.push_back({read_is_male(build), build.number_in("heavy", 0, 1),
                              read_interval(build, "height", {1.52f, 1.93f})});
  }
  for (const XmlElement& complexion : needed_children(root, "complexion")) {
    complexion.allow({"skin", "hair", "eyes"});
    choices.complexions.push_back({read_colour(complexion, "skin"), read_colours(complexion, "hair"),
                                   read_colours(complexion, "eyes")});
  }
  for (const XmlElement& hair : needed_children(root, "hair")) {
    hair.allow({"style", "sex", "age", "weight"});
    choices.hair.push_back({hair.choice<HairStyle>("style", kHairStyleNames), read_is_male(hair),
                            read_interval(hair, "age"), hair.number_in("weight", 0.01f, 100, 1.f)});
  }
  for (const XmlElement& element : needed_children(root, "face", kMostFaces)) {
    const FaceShape face = read_face_shape(element);
    if (choices.hair_for(face).empty()) element.refuse("no <hair> suits this face's sex and age; add one");
    if (choices.builds_for(face.male).empty()) element.refuse("no <build> suits this face's sex; add one");
    choices.faces.add(face);
  }
  return choices;
}

RoleChoices read_role_choices(const XmlElement& element, const CastChoices& choices) {
  element.allow({"name", "looks", "men", "age", "shoes"}, {"clothes"});
  RoleChoices role{.count = static_cast<std::size_t>(element.number_in("looks", 1, kMostLooksOfRole)),
                   .male_share = element.number_in("men", 0, 1),
                   .age = read_interval(element, "age"),
                   .shoes = read_colours(element, "shoes")};
  for (const XmlElement& clothes : needed_children(element, "clothes")) {
    clothes.allow({"outfit", "top", "trim", "trousers"});
    const Srgb top = read_colour(clothes, "top");
    role.clothes.push_back({clothes.choice<Outfit>("outfit", kOutfitNames), top, read_colour(clothes, "trim"),
                            clothes.has("trousers") ? read_colour(clothes, "trousers") : top});
  }
  if (role.male_share > 0 && choices.faces_for(true, role.age).empty())
    element.refuse("no male <face> is of this role's age; add one");
  if (role.male_share < 1 && choices.faces_for(false, role.age).empty())
    element.refuse("no female <face> is of this role's age; add one");
  return role;
}

}  // namespace

LookId Cast::pick(Role role, std::size_t nth) const {
  const std::vector<LookId>& of_role = by_role.at(role);
  return of_role[nth % of_role.size()];
}

Result<Cast> read_cast(const std::filesystem::path& path) {
  return attempt([&] {
    const XmlFile file(path, "cast", 1);
    const XmlElement root = file.root();
    root.allow({"version", "grey-hair", "accents"}, {"face", "build", "complexion", "hair", "role"});
    const CastChoices choices = read_cast_choices(root);
    Cast cast{.faces = choices.faces};
    for (const XmlElement& element : root.children("role")) {
      const Role role = element.choice<Role>("name", kRoleNames);
      if (cast.by_role.contains(role))
        element.refuse(fmt::format("the role \"{}\" is given twice", name_of(role)));
      for (const Look& look : deal_looks(choices, read_role_choices(element, choices), name_of(role)))
        cast.by_role[role].push_back(cast.looks.add(look));
    }
    for (std::size_t i = 0; i < kRoleNames.size(); ++i)
      if (!cast.by_role.contains(static_cast<Role>(i)))
        root.refuse(fmt::format("there is no <role name=\"{}\">; every role needs one", kRoleNames[i]));
    return cast;
  });
}

}  // namespace wardsim
