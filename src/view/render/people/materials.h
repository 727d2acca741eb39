// The Ogre materials that draw people.
#pragma once

#include <array>

#include <OgreMaterial.h>

#include "view/render/people/draw_list.h"

namespace wardsim {

/// Only one may exist at a time, since Ogre knows materials by name.
class PeopleMaterials {
 public:
  static constexpr std::size_t kCount = static_cast<std::size_t>(Shading::Water) + 1;

  PeopleMaterials();
  PeopleMaterials(const PeopleMaterials&) = delete;
  PeopleMaterials& operator=(const PeopleMaterials&) = delete;
  ~PeopleMaterials();

  const Ogre::MaterialPtr& operator[](Shading shading) const {
    return materials_[static_cast<std::size_t>(shading)];
  }

 private:
  std::array<Ogre::MaterialPtr, kCount> materials_;
};

}  // namespace wardsim
