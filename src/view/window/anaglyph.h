// Mixing two eyes' pictures into one, for red and cyan glasses.
#pragma once

#include <memory>

#include <OgrePrerequisites.h>
#include <OgreSharedPtr.h>

#include "view/window/window.h"

namespace Ogre {
class Rectangle2D;
}

namespace wardsim {

class Film;

class AnaglyphMixer {
 public:
  /// `scene` is empty, and becomes its own.
  explicit AnaglyphMixer(SceneManagerPtr scene);
  AnaglyphMixer(const AnaglyphMixer&) = delete;
  AnaglyphMixer& operator=(const AnaglyphMixer&) = delete;
  ~AnaglyphMixer();

  /// `pair` has the two pictures side by side. The mixture fills `target`.
  void mix(const Film& pair, Ogre::RenderTarget& target) const;

 private:
  SceneManagerPtr scene_;
  Ogre::Camera* camera_;  ///< The scene's.
  Ogre::MaterialPtr material_;
  std::unique_ptr<Ogre::Rectangle2D> screen_;
};

}  // namespace wardsim
