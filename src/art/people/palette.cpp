#include "art/people/palette.h"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "base/colour.h"

namespace wardsim::people {

Vec3 linear(Srgb colour) { return glm::pow(from_hex(colour), Vec3(kGamma)); }

Palette palette_of(const Colours& colours, bool gloved) {
  const auto cloth = [](Srgb colour) { return glm::vec4(linear(colour), 0); };
  const glm::vec4 skin(linear(colours.skin), 1);
  const glm::vec4 palm = glm::mix(skin, glm::vec4(linear(0xe8b49c), 1), 0.45f);
  // Brows are darker than hair, and always darker than the skin, or a grey head would have none.
  const Vec3 hair = linear(colours.hair);
  const glm::vec4 brow(hair * Vec3(1.08f, 1, 0.95f) * std::min(0.6f, skin.g * 0.36f / (hair.g + 1e-4f)), 0);
  return {cloth(0xffffff),
          skin,
          palm,
          gloved ? cloth(kGloveViolet) : skin,
          cloth(colours.hair),
          brow,
          cloth(colours.iris),
          cloth(colours.top),
          cloth(colours.trim),
          cloth(colours.trousers),
          cloth(colours.shoes),
          cloth(colours.accent)};
}

}  // namespace wardsim::people
