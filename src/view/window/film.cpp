#include "view/window/film.h"

#include <GL/gl.h>
#include <OgreCamera.h>
#include <OgreDepthBuffer.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderSystem.h>
#include <OgreRenderTexture.h>
#include <OgreRoot.h>
#include <OgreSceneNode.h>
#include <OgreTextureManager.h>
#include <OgreViewport.h>

#include "view/window/stereo.h"

namespace wardsim {
namespace {

/// Moves a camera to one eye for as long as it lives. The view is sheared back, not turned, so that the two
/// pictures differ only sideways.
class EyeShift {
 public:
  /// `side` is -1 for the left eye, 1 for the right, and 0 for neither.
  EyeShift(Ogre::Camera& camera, float side) : camera_(camera), middle_(node().getPosition()) {
    if (camera.getProjectionType() != Ogre::PT_PERSPECTIVE) return;
    const float offset_m = side * kEyeOffsetShare * camera.getFocalLength();
    node().translate(offset_m, 0, 0, Ogre::Node::TS_LOCAL);
    camera.setFrustumOffset(-offset_m, 0);
  }
  EyeShift(const EyeShift&) = delete;
  EyeShift& operator=(const EyeShift&) = delete;
  ~EyeShift() {
    node().setPosition(middle_);
    camera_.setFrustumOffset(0, 0);
  }

 private:
  Ogre::SceneNode& node() const { return *camera_.getParentSceneNode(); }

  Ogre::Camera& camera_;
  Ogre::Vector3 middle_;
};

Ogre::Viewport& add_viewport(Ogre::RenderTarget& target, Ogre::Camera* camera, Bounds part, float side) {
  if (side != 0)
    for (Vec2* corner : {&part.low, &part.high}) corner->x = (corner->x + (side > 0 ? 1 : 0)) / 2;
  const Vec2 size = part.high - part.low;
  return *target.addViewport(camera, target.getNumViewports(), part.low.x, part.low.y, size.x, size.y);
}

DrawCounts expose_eye(Ogre::RenderTarget& target, Ogre::Camera& camera, const Exposure& exposure,
                      float side) {
  for (const Bounds& part : exposure.covered) {
    // At the nearest depth, so that every fragment there fails its test before it is shaded.
    add_viewport(target, nullptr, part, side).clear(Ogre::FBT_DEPTH, Ogre::ColourValue::Black, 0);
    target.removeAllViewports();
  }
  const EyeShift shift(camera, side);
  add_viewport(target, &camera, exposure.pane, side).setClearEveryFrame(false);
  target.update(false);
  // The viewport goes at once, so that no target ever points at the camera of a scene that has gone.
  target.removeAllViewports();
  return {target.getStatistics().triangleCount, target.getStatistics().batchCount};
}

}  // namespace

Film::Film(const std::string& name, PixelSize size, int msaa_samples)
    : size_(size),
      msaa_samples_(msaa_samples),
      texture_(Ogre::TextureManager::getSingleton().createManual(
          name, Ogre::RGN_INTERNAL, Ogre::TEX_TYPE_2D, size.width, size.height, 0, Ogre::PF_BYTE_RGBA,
          Ogre::TU_RENDERTARGET, nullptr, false, msaa_samples)),
      depth_(Ogre::Root::getSingleton().getRenderSystem()->_createDepthBufferFor(&target())) {
  target().setAutoUpdated(false);
  target().attachDepthBuffer(depth_.get());
}

Film::~Film() { Ogre::TextureManager::getSingleton().remove(texture_); }

Ogre::RenderTarget& Film::target() const { return *texture_->getBuffer()->getRenderTarget(); }

void Film::develop() const { target().swapBuffers(); }

void Film::stretch_to(PixelSize pixels) const {
  GLuint framebuffer = 0;
  target().getCustomAttribute("GL_FBOID", &framebuffer);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  // Ogre draws into textures upside down.
  glBlitFramebuffer(0, size_.height, size_.width, 0, 0, 0, pixels.width, pixels.height, GL_COLOR_BUFFER_BIT,
                    GL_LINEAR);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

Picture Film::read() const {
  Picture picture(size_);
  const Ogre::PixelBox box(size_.width, size_.height, 1, Ogre::PF_BYTE_RGB, picture.rgb.data());
  target().copyContentsToMemory(box, box);
  return picture;
}

void clear_target(Ogre::RenderTarget& target) {
  target.addViewport(nullptr)->clear(Ogre::FBT_COLOUR | Ogre::FBT_DEPTH | Ogre::FBT_STENCIL,
                                     Ogre::ColourValue(0.93f, 0.95f, 0.95f));
  target.removeAllViewports();
}

DrawCounts expose(Ogre::RenderTarget& target, Ogre::Camera& camera, const Exposure& exposure) {
  if (!exposure.both_eyes) return expose_eye(target, camera, exposure, 0);
  const DrawCounts left = expose_eye(target, camera, exposure, -1);
  const DrawCounts right = expose_eye(target, camera, exposure, 1);
  return {left.triangles + right.triangles, left.batches + right.batches};
}

}  // namespace wardsim
