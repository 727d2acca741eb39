#include "view/render/camera.h"

#include <OgreCamera.h>
#include <OgrePose.h>  // Or clang-tidy takes Ogre's forward declaration for a misplaced wardsim::Pose.
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

namespace wardsim {
namespace {

constexpr float kNearestM = 0.1f;
constexpr float kFurthestM = 200;

}  // namespace

Ogre::Camera& make_camera(Ogre::SceneManager& manager) {
  Ogre::Camera& camera = *manager.createCamera("eye");
  manager.getRootSceneNode()->createChildSceneNode()->attachObject(&camera);
  aim(camera, {});
  return camera;
}

void aim(Ogre::Camera& camera, const Viewpoint& viewpoint) {
  const auto vector = [](Vec3 v) { return Ogre::Vector3(v.x, v.y, v.z); };
  Ogre::SceneNode& node = *camera.getParentSceneNode();
  node.setPosition(vector(viewpoint.eye));
  node.setOrientation({vector(viewpoint.right()), vector(viewpoint.up()), vector(-viewpoint.direction)});
  // From the air nothing is near, and the depth buffer's precision is needed far off.
  const float depth_scale = viewpoint.projection == Projection::Aerial ? viewpoint.focus_m / 2 : 1;
  camera.setNearClipDistance(kNearestM * depth_scale);
  camera.setFarClipDistance(kFurthestM * depth_scale);
  if (viewpoint.projection == Projection::Top) {
    camera.setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    camera.setOrthoWindow(viewpoint.span_y_m * viewpoint.aspect, viewpoint.span_y_m);
  } else {
    camera.setProjectionType(Ogre::PT_PERSPECTIVE);
    camera.setFOVy(Ogre::Radian(viewpoint.fov_y_rad));
    camera.setAspectRatio(viewpoint.aspect);
    camera.setFocalLength(viewpoint.focus_m);
  }
}

}  // namespace wardsim
