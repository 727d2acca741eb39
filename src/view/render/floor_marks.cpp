#include "view/render/floor_marks.h"

#include <OgreManualObject.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "view/window/shaders.h"

namespace wardsim {
namespace {

constexpr float kMarkLiftM = 0.015f;
constexpr Ogre::uint8 kMarkQueue = 70;

}  // namespace

FloorMarks::FloorMarks(Ogre::SceneManager& manager) : object_(manager.createManualObject()) {
  object_->setRenderQueueGroup(kMarkQueue);
  manager.getRootSceneNode()->createChildSceneNode()->attachObject(object_);
}

void FloorMarks::show(std::span<const FloorMark> marks) {
  object_->clear();
  if (marks.empty()) return;
  object_->begin(flat_material(FlatPaint::Decal));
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
