// The Ogre materials that draw people.
#pragma once

#include <array>

#include <OgreMaterial.h>

#include "view/render/people/draw_list.h"

namespace wardsim {

/// The number by which Ogre asks a draw for each of the shaders' uniforms.
enum class UniformSlot {
  Skinning,
  Scale,
  Morphs,
  Palette,
  Ambient,
  TowardsKey,
  Key,
  TowardsEye,
  Hand,
  Blots,
  Stream
};

/// Only one may exist at a time, since Ogre knows materials by name.
class PeopleMaterials {
 public:
  PeopleMaterials();
  PeopleMaterials(const PeopleMaterials&) = delete;
  PeopleMaterials& operator=(const PeopleMaterials&) = delete;
  ~PeopleMaterials();

  const Ogre::MaterialPtr& operator[](Shading shading) const {
    return materials_[static_cast<std::size_t>(shading)];
  }

 private:
  std::array<Ogre::MaterialPtr, 6> materials_;
};

}  // namespace wardsim
