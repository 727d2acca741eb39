// Pointing Ogre's camera.
#pragma once

#include "view/render/viewpoint.h"

namespace Ogre {
class Camera;
class SceneManager;
}  // namespace Ogre

namespace wardsim {

/// The scene manager owns it.
Ogre::Camera& make_camera(Ogre::SceneManager& manager);
void aim(Ogre::Camera& camera, const Viewpoint& viewpoint);

}  // namespace wardsim
