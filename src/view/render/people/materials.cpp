#include "view/render/people/materials.h"

#include <OgreMaterialManager.h>
#include <OgreTechnique.h>

#include "view/window/shaders.h"

namespace wardsim {
namespace {

Ogre::MaterialPtr people_material(const std::string& name, const std::string& shader,
                                  const std::vector<std::string>& defines = {},
                                  Ogre::SceneBlendType blending = Ogre::SBT_REPLACE) {
  Ogre::MaterialPtr material =
      Ogre::MaterialManager::getSingleton().create("people/" + name, Ogre::RGN_DEFAULT);
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  use_shaders(pass, shader + ".vert", shader + ".frag", defines);
  pass.getVertexProgramParameters()->setNamedAutoConstant("world_to_clip",
                                                          Ogre::GpuProgramParameters::ACT_VIEWPROJ_MATRIX);
  pass.setLightingEnabled(false);
  pass.setSceneBlending(blending);
  pass.setDepthWriteEnabled(blending == Ogre::SBT_REPLACE);
  pass.setTransparentSortingEnabled(false);
  material->load();
  return material;
}

}  // namespace

PeopleMaterials::PeopleMaterials()
    : materials_{people_material("body", "person"),
                 people_material("far", "person", {"FAR"}),
                 people_material("morphing", "person", {"MORPHING"}),
                 people_material("hand", "person", {"HAND"}),
                 people_material("lathered", "person", {"HAND", "LATHER"}),
                 people_material("shadow", "person_shadow", {}, Ogre::SBT_MODULATE),
                 people_material("water", "water", {}, Ogre::SBT_TRANSPARENT_ALPHA)} {}

PeopleMaterials::~PeopleMaterials() {
  for (const Ogre::MaterialPtr& material : materials_) Ogre::MaterialManager::getSingleton().remove(material);
}

}  // namespace wardsim
