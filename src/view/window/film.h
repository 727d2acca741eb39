// Drawing what a camera sees into a window or a texture, for one eye or two.
#pragma once

#include <memory>
#include <span>
#include <string>

#include <OgrePrerequisites.h>
#include <OgreSharedPtr.h>

#include "base/geometry.h"
#include "view/window/frame_meter.h"
#include "view/window/picture.h"

namespace wardsim {

/// A texture to draw the scene into.
class Film {
 public:
  Film(const std::string& name, PixelSize size, int msaa_samples);
  Film(const Film&) = delete;
  Film& operator=(const Film&) = delete;
  ~Film();

  bool is(PixelSize size, int msaa_samples) const { return size == size_ && msaa_samples == msaa_samples_; }
  const Ogre::TexturePtr& texture() const { return texture_; }
  Ogre::RenderTarget& target() const;

  /// Resolves MSAA. Call it between drawing and any use of the picture.
  void develop() const;
  /// Over the whole of OpenGL's present target.
  void stretch_to(PixelSize pixels) const;
  Picture read() const;

 private:
  PixelSize size_;
  int msaa_samples_;
  Ogre::TexturePtr texture_;
  /// Ogre's pool would keep one for every size that a film ever had.
  std::unique_ptr<Ogre::DepthBuffer> depth_;
};

/// To the colour of the interface's ground.
void clear_target(Ogre::RenderTarget& target);

/// Where a picture goes. All is in shares of the window, from its top left.
struct Exposure {
  Bounds pane{Vec2(0), Vec2(1)};
  std::span<const Bounds> covered;  ///< Nothing is shaded here.
  bool both_eyes = false;           ///< The window is in the target twice: the left eye's, then the right's.
};

/// The eyes converge at the camera's focal length. An orthographic picture has no depth.
DrawCounts expose(Ogre::RenderTarget& target, Ogre::Camera& camera, const Exposure& exposure);

}  // namespace wardsim
