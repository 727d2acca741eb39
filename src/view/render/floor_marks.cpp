#include "view/render/floor_marks.h"

#include <OgreManualObject.h>
#include <OgreMaterialManager.h>
#include <OgreSceneManager.h>
#include <OgreTechnique.h>

#include "view/window/shaders.h"

namespace wardsim {
namespace {

constexpr float kMarkLiftM = 0.015f;
constexpr Ogre::uint8 kMarkQueue = 70;

Ogre::MaterialPtr floor_mark_material() {
  Ogre::MaterialManager& materials = Ogre::MaterialManager::getSingleton();
  if (Ogre::MaterialPtr known = materials.getByName("floor marks", Ogre::RGN_DEFAULT)) return known;
  Ogre::MaterialPtr material = materials.create("floor marks", Ogre::RGN_DEFAULT);
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  use_shaders(pass, "marks.vert", "marks.frag");
  pass.setDepthWriteEnabled(false);
  pass.setCullingMode(Ogre::CULL_NONE);
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "to_clip", Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
  return material;
}

}  // namespace

FloorMarks::FloorMarks(Ogre::SceneManager& manager) : object_(manager.createManualObject()) {
  object_->setRenderQueueGroup(kMarkQueue);
  manager.getRootSceneNode()->createChildSceneNode()->attachObject(object_);
}

void FloorMarks::show(std::span<const FloorMark> marks) {
  object_->clear();
  if (marks.empty()) return;
  object_->begin(floor_mark_material());
  Ogre::uint32 first = 0;
  for (const FloorMark& mark : marks) {
    if (mark.line.length() < 1e-3f) continue;
    const Vec2 side = left_of(mark.line.direction()) * (mark.width_m / 2);
    Ogre::ColourValue colour;
    colour.setAsRGBA(mark.rgb << 8 | 0xff);
    for (const Vec2 corner :
         {mark.line.a - side, mark.line.b - side, mark.line.b + side, mark.line.a + side}) {
      const Vec3 point = to_world(corner, kMarkLiftM);
      object_->position(point.x, point.y, point.z);
      object_->colour(colour);
    }
    object_->quad(first, first + 1, first + 2, first + 3);
    first += 4;
  }
  object_->end();
}

}  // namespace wardsim
