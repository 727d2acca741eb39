#include "art/interior/palette.h"

#include <algorithm>
#include <charconv>
#include <string_view>

#include <fmt/core.h>
#include <glm/exponential.hpp>

#include "art/interior/tone.h"
#include "base/xml.h"

namespace wardsim::interior {
namespace {

struct MaterialSlot {
  std::string_view name;
  Material Palette::* member;
};

constexpr auto kMaterialSlots = std::to_array<MaterialSlot>({
    {"paint", &Palette::paint},
    {"accent-wall", &Palette::accent_wall},
    {"bold", &Palette::bold},
    {"dado", &Palette::dado},
    {"skirting", &Palette::skirting},
    {"frame", &Palette::frame},
    {"ceiling", &Palette::ceiling},
    {"soffit", &Palette::soffit},
    {"fitting", &Palette::fitting},
    {"lamp", &Palette::lamp},
    {"blind", &Palette::blind},
    {"corridor-floor", &Palette::corridor_floor},
    {"border", &Palette::border},
    {"station-floor", &Palette::station_floor},
    {"room-floor", &Palette::room_floor},
    {"utility-floor", &Palette::utility_floor},
    {"lounge-floor", &Palette::lounge_floor},
    {"wall-cut", &Palette::wall_cut},
    {"glass-cut", &Palette::glass_cut},
    {"core-cut", &Palette::core_cut},
    {"oak", &Palette::oak},
    {"white", &Palette::white},
    {"ceramic", &Palette::ceramic},
    {"grey", &Palette::grey},
    {"slate", &Palette::slate},
    {"rubber", &Palette::rubber},
    {"steel", &Palette::steel},
    {"chrome", &Palette::chrome},
    {"clear", &Palette::clear},
    {"splashback", &Palette::splashback},
    {"felt", &Palette::felt},
    {"card", &Palette::card},
    {"soil", &Palette::soil},
    {"linen", &Palette::linen},
    {"blanket", &Palette::blanket},
    {"seat", &Palette::seat},
    {"curtain", &Palette::curtain},
    {"leaf", &Palette::leaf},
    {"young-leaf", &Palette::young_leaf},
    {"nitrile", &Palette::nitrile},
    {"teal", &Palette::teal},
    {"blue", &Palette::blue},
    {"green", &Palette::green},
    {"yellow", &Palette::yellow},
    {"orange", &Palette::orange},
    {"red", &Palette::red},
    {"pink", &Palette::pink},
});
constexpr auto kPatternNames = std::to_array<std::string_view>({"none", "wood", "weave", "vinyl", "tiles"});
constexpr auto kTintNames =
    std::to_array<std::string_view>({"none", "wall", "bold", "blanket", "seat", "curtain"});

Vec3 read_colour(const XmlElement& element, const char* attribute) {
  const std::string text = element.text(attribute);
  const char* const end = text.data() + text.size();
  unsigned hex = 0;
  if (text.size() != 6 || std::from_chars(text.data(), end, hex, 16).ptr != end)
    element.refuse(fmt::format("{} must be six hexadecimal digits, such as 64A3AC", attribute));
  return glm::pow(from_hex(hex), Vec3(kGamma));
}

Material read_material(const XmlElement& element) {
  element.allow({"name", "colour", "tint", "gloss", "lift", "pattern", "repeat", "glows", "thin"});
  const Tint tint = element.choice<Tint>("tint", kTintNames, Tint::None);
  const auto pattern = element.choice<Pattern>("pattern", kPatternNames, Pattern::None);
  return {.albedo = tint == Tint::None ? read_colour(element, "colour") : Vec3(kTintedAlbedo),
          .gloss = element.number_in("gloss", 0, 1, 0),
          .lift = element.number_in("lift", 0, 2, 0),
          .glows = element.flag("glows"),
          .presence = element.flag("thin") ? Presence::Thin : Presence::Solid,
          .tint = tint,
          .pattern = pattern,
          .repeat_m = pattern == Pattern::None ? 0 : element.number_in("repeat", 0.05f, 10)};
}

Scheme read_scheme(const XmlElement& element) {
  element.allow({"wall", "bold", "blanket", "seat", "curtain"});
  Scheme scheme{Vec3(kTintedAlbedo)};
  for (std::size_t i = 1; i < kTintCount; ++i)
    scheme[i] = read_colour(element, std::string(kTintNames[i]).c_str());
  return scheme;
}

Lighting read_lighting(const XmlElement& element, Daytime daytime) {
  element.allow({"room-level", "work-level", "panel", "downlight", "bed-light", "sky", "sun"});
  return {daytime,
          element.number_in("room-level", 0.01f, 2),
          element.number_in("work-level", 0.01f, 2),
          element.vec3("panel"),
          element.vec3("downlight"),
          element.vec3("bed-light"),
          element.vec3("sky"),
          element.vec3("sun")};
}

void read_materials(const XmlElement& root, Palette& palette) {
  const std::vector<XmlElement> elements = root.children("material");
  const auto name_of = [](const XmlElement& element) { return element.text("name"); };
  for (const XmlElement& element : elements)
    if (std::ranges::count(kMaterialSlots, name_of(element), &MaterialSlot::name) == 0)
      element.refuse(fmt::format("nothing is made of \"{}\"", name_of(element)));
  for (const auto& [name, member] : kMaterialSlots) {
    if (std::ranges::count(elements, name, name_of) != 1)
      root.refuse(fmt::format("needs exactly one material called \"{}\"", name));
    palette.*member = read_material(*std::ranges::find(elements, name, name_of));
  }
}

}  // namespace

Result<Palette> read_palette(const std::filesystem::path& path, Daytime daytime) {
  return attempt([&] {
    const XmlFile file(path, "interior", 1);
    const XmlElement root = file.root();
    root.allow({"version"}, {"material", "scheme", "notice", "day", "night"});
    for (const std::string_view needed : {"scheme", "notice", "day", "night"})
      if (root.children(needed).empty()) root.refuse(fmt::format("needs a <{}>", needed));
    Palette palette;
    read_materials(root, palette);
    for (const XmlElement& element : root.children("scheme")) palette.schemes.push_back(read_scheme(element));
    for (const XmlElement& element : root.children("notice")) palette.notices.push_back(element.content());
    palette.lighting = read_lighting(*root.child(daytime == Daytime::Day ? "day" : "night"), daytime);
    return palette;
  });
}

}  // namespace wardsim::interior
