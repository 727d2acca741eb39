#include "view/render/items/item_materials.h"

#include <algorithm>

#include <OgreMaterialManager.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>
#include <fmt/core.h>

#include "view/window/shaders.h"
#include "view/window/textures.h"

namespace wardsim {

ItemMaterials::~ItemMaterials() {
  for (const Ogre::MaterialPtr& material : materials_) Ogre::MaterialManager::getSingleton().remove(material);
  for (const Ogre::TexturePtr& texture : textures_) Ogre::TextureManager::getSingleton().remove(texture);
}

Ogre::Pass& ItemMaterials::add_material(const std::vector<std::string>& defines) {
  using Parameters = Ogre::GpuProgramParameters;
  materials_.push_back(Ogre::MaterialManager::getSingleton().create(
      fmt::format("items {} {}", static_cast<const void*>(this), materials_.size()), Ogre::RGN_DEFAULT));
  Ogre::Pass& pass = *materials_.back()->getTechnique(0)->getPass(0);
  pass.setLightingEnabled(false);
  use_shaders(pass, "item.vert", "item.frag", defines);
  pass.getVertexProgramParameters()->setNamedAutoConstant("world_to_clip", Parameters::ACT_VIEWPROJ_MATRIX);
  pass.getVertexProgramParameters()->setNamedAutoConstant("eye", Parameters::ACT_CAMERA_POSITION);
  return pass;
}

Ogre::MaterialPtr ItemMaterials::make_surface(const interior::Image& image, Faces faces) {
  const int mipmaps = std::min(image.width, image.height) < 16 ? 0 : 4;
  Ogre::Pass& pass = add_material({});
  if (faces == Faces::Both) pass.setCullingMode(Ogre::CULL_NONE);
  const Ogre::TexturePtr& texture = textures_.emplace_back(
      make_texture(materials_.back()->getName(), {image.width, image.height}, image.pixels.data(), mipmaps));
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(texture);
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, mipmaps > 0 ? Ogre::FO_POINT : Ogre::FO_NONE);
  materials_.back()->load();
  return materials_.back();
}

Ogre::MaterialPtr ItemMaterials::make_shadow() {
  Ogre::Pass& pass = add_material({"SHADOW"});
  pass.setSceneBlending(Ogre::SBT_MODULATE);
  pass.setDepthWriteEnabled(false);
  pass.setTransparentSortingEnabled(false);
  materials_.back()->load();
  return materials_.back();
}

}  // namespace wardsim
