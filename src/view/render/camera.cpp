#include "view/render/camera.h"

#include <OgreCamera.h>
#include <OgrePose.h>  // Or clang-tidy takes Ogre's forward declaration for a misplaced wardsim::Pose.
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

namespace wardsim {

Ogre::Camera& make_camera(Ogre::SceneManager& manager) {
  Ogre::Camera& camera = *manager.createCamera("eye");
  manager.getRootSceneNode()->createChildSceneNode()->attachObject(&camera);
  camera.setNearClipDistance(0.1f);
  camera.setFarClipDistance(200);
  return camera;
}

void aim(Ogre::Camera& camera, const Viewpoint& viewpoint) {
  const auto vector = [](Vec3 v) { return Ogre::Vector3(v.x, v.y, v.z); };
  Ogre::SceneNode& node = *camera.getParentSceneNode();
  node.setPosition(vector(viewpoint.eye));
  node.setOrientation({vector(viewpoint.right()), vector(viewpoint.up()), vector(-viewpoint.direction)});
  if (viewpoint.projection == Projection::Top) {
    camera.setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    camera.setOrthoWindow(viewpoint.span_y_m * viewpoint.aspect, viewpoint.span_y_m);
  } else {
    camera.setProjectionType(Ogre::PT_PERSPECTIVE);
    camera.setFOVy(Ogre::Radian(viewpoint.fov_y_rad));
    camera.setAspectRatio(viewpoint.aspect);
  }
}

}  // namespace wardsim
