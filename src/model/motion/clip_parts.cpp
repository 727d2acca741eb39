#include "model/motion/clip_parts.h"

#include <ranges>

#include <fmt/format.h>

namespace wardsim::motion {
namespace {

HandShape read_shape(const XmlElement& element) {
  element.allow({"name", "thumb", "fingers", "index", "middle", "ring", "little", "spread", "thumb-across",
                 "thumb-in"});
  constexpr std::array<const char*, kDigitCount> kNames{"thumb", "index", "middle", "ring", "little"};
  HandShape shape;
  for (int digit = 0; digit < kDigitCount; ++digit) {
    Vec3& curl = shape.curl_deg[digit];
    curl = element.vec3(kNames[digit], digit == 0 ? curl : element.vec3("fingers", curl));
    if (glm::clamp(curl, -45.f, 120.f) != curl)
      element.refuse(fmt::format("the {} is bent past the limits of -45 and 120 degrees", kNames[digit]));
  }
  shape.spread = element.number_in("spread", -0.5f, 2, shape.spread);
  shape.thumb_across_deg = element.number_in("thumb-across", -60, 90, shape.thumb_across_deg);
  shape.thumb_in_deg = element.number_in("thumb-in", -45, 60, shape.thumb_in_deg);
  return shape;
}

template <class Map>
const auto& named_in(const Map& known, const XmlElement& user, const char* attribute) {
  const std::string name = user.text(attribute);
  const auto found = known.find(name);
  if (found == known.end())
    user.refuse(fmt::format("there is no {} \"{}\"; clips/parts has {}", attribute, name,
                            fmt::join(std::views::keys(known), ", ")));
  return found->second;
}

}  // namespace

ClipParts::ClipParts(std::span<const std::filesystem::path> paths) {
  for (const std::filesystem::path& path : paths) {
    const XmlElement root = files_.emplace_back(path, "parts", 1).root();
    root.allow({"version"}, {"shape", "part"});
    for (const XmlElement& element : root.children()) {
      const std::string name = element.text("name");
      const bool added = element.name() == "shape" ? shapes_.emplace(name, read_shape(element)).second
                                                   : parts_.emplace(name, element).second;
      if (!added) element.refuse(fmt::format("there is already a {} called \"{}\"", element.name(), name));
    }
  }
}

const HandShape& ClipParts::shape(const XmlElement& user) const { return named_in(shapes_, user, "shape"); }

const XmlElement& ClipParts::part(const XmlElement& user) const { return named_in(parts_, user, "part"); }

}  // namespace wardsim::motion
