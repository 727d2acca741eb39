// The Ogre materials that draw items. They are Ogre's by name, so this removes them again when it goes.
#pragma once

#include <string>
#include <vector>

#include <OgrePrerequisites.h>

#include "art/interior/room_art.h"

namespace wardsim {

/// Other people's models often have sheets with one side, or faces wound the wrong way.
enum class Faces { Front, Both };

class ItemMaterials {
 public:
  ItemMaterials() = default;
  ItemMaterials(const ItemMaterials&) = delete;
  ItemMaterials& operator=(const ItemMaterials&) = delete;
  ~ItemMaterials();

  Ogre::MaterialPtr make_surface(const interior::Image& image, Faces faces);
  Ogre::MaterialPtr make_shadow();

 private:
  Ogre::Pass& add_material(const std::vector<std::string>& defines);

  std::vector<Ogre::MaterialPtr> materials_;
  std::vector<Ogre::TexturePtr> textures_;
};

}  // namespace wardsim
