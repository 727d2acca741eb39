#include "view/render/people/materials.h"

#include <OgreMaterialManager.h>
#include <OgreTechnique.h>

#include "view/window/shaders.h"

namespace wardsim {
namespace {

void declare_uniforms(Ogre::GpuProgramParameters& parameters) {
  // By UniformSlot.
  constexpr std::array kNames = {"bones", "scale",  "morphs", "palette", "ambient_cube", "to_key",
                                 "key",   "to_eye", "hand",   "blots",   "stream"};
  parameters.setNamedAutoConstant("world_to_clip", Ogre::GpuProgramParameters::ACT_VIEWPROJ_MATRIX);
  for (std::size_t slot = 0; slot < kNames.size(); ++slot)
    parameters.setNamedAutoConstant(kNames[slot], Ogre::GpuProgramParameters::ACT_CUSTOM, slot);
}

Ogre::MaterialPtr people_material(const std::string& name, const std::string& shader,
                                  const std::vector<std::string>& defines = {},
                                  Ogre::SceneBlendType blending = Ogre::SBT_REPLACE) {
  Ogre::MaterialPtr material =
      Ogre::MaterialManager::getSingleton().create("people/" + name, Ogre::RGN_DEFAULT);
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  use_shaders(pass, shader + ".vert", shader + ".frag", defines);
  declare_uniforms(*pass.getVertexProgramParameters());
  declare_uniforms(*pass.getFragmentProgramParameters());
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
                 people_material("morphing", "person", {"MORPHING"}),
                 people_material("hand", "person", {"HAND"}),
                 people_material("lathered", "person", {"HAND", "LATHER"}),
                 people_material("shadow", "person_shadow", {}, Ogre::SBT_MODULATE),
                 people_material("water", "water", {}, Ogre::SBT_TRANSPARENT_ALPHA)} {}

PeopleMaterials::~PeopleMaterials() {
  for (const Ogre::MaterialPtr& material : materials_) Ogre::MaterialManager::getSingleton().remove(material);
}

}  // namespace wardsim
