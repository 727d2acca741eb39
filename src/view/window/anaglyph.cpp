#include "view/window/anaglyph.h"

#include <utility>

#include <OgreCamera.h>
#include <OgreMaterialManager.h>
#include <OgreRectangle2D.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>
#include <OgreTechnique.h>

#include "view/window/film.h"
#include "view/window/shaders.h"

namespace wardsim {

AnaglyphMixer::AnaglyphMixer(SceneManagerPtr scene)
    : scene_(std::move(scene)),
      camera_(scene_->createCamera("anaglyph")),
      material_(Ogre::MaterialManager::getSingleton().create("anaglyph", Ogre::RGN_DEFAULT)),
      screen_(std::make_unique<Ogre::Rectangle2D>(true)) {
  Ogre::Pass& pass = *material_->getTechnique(0)->getPass(0);
  use_shaders(pass, "anaglyph.vert", "anaglyph.frag");
  pass.setDepthCheckEnabled(false);
  pass.setDepthWriteEnabled(false);
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "to_clip", Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
  screen_->setCorners(-1, 1, 1, -1);
  screen_->setBoundingBox(Ogre::AxisAlignedBox::BOX_INFINITE);
  screen_->setMaterial(material_);
  scene_->getRootSceneNode()->attachObject(screen_.get());
  scene_->getRootSceneNode()->createChildSceneNode()->attachObject(camera_);
}

AnaglyphMixer::~AnaglyphMixer() { Ogre::MaterialManager::getSingleton().remove(material_); }

void AnaglyphMixer::mix(const Film& pair, Ogre::RenderTarget& target) const {
  Ogre::Pass& pass = *material_->getTechnique(0)->getPass(0);
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(pair.texture());
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  unit.setTextureAddressingMode(Ogre::TextureUnitState::TAM_CLAMP);
  expose(target, *camera_, {});
  pass.removeAllTextureUnitStates();
}

}  // namespace wardsim
