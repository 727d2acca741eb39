// Giving Ogre pictures to draw with.
#pragma once

#include <string>

#include <OgrePrerequisites.h>

#include "view/window/picture.h"

namespace wardsim {

/// From four bytes a pixel, with this many halvings. It is Ogre's by `name`, for the caller to remove.
Ogre::TexturePtr make_texture(const std::string& name, PixelSize size, const void* rgba, int mipmaps);

}  // namespace wardsim
