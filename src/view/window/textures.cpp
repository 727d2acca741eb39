#include "view/window/textures.h"

#include <utility>
#include <vector>

#include <OgreHardwarePixelBuffer.h>
#include <OgreImage.h>
#include <OgreTextureManager.h>

namespace wardsim {

Ogre::TexturePtr make_texture(const std::string& name, PixelSize size, const void* rgba, int mipmaps) {
  // A software driver would spend longer compiling its own way to halve a picture than this takes.
  Ogre::TexturePtr texture = Ogre::TextureManager::getSingleton().createManual(
      name, Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, size.width, size.height, mipmaps, Ogre::PF_BYTE_RGBA,
      Ogre::TU_STATIC_WRITE_ONLY);
  // Ogre only reads from the box.
  Ogre::PixelBox level(size.width, size.height, 1, Ogre::PF_BYTE_RGBA, const_cast<void*>(rgba));
  texture->getBuffer()->blitFromMemory(level);
  std::vector<std::uint32_t> pixels;
  for (std::size_t mipmap = 1; mipmap <= texture->getNumMipmaps(); ++mipmap) {
    Ogre::HardwarePixelBuffer& buffer = *texture->getBuffer(0, mipmap);
    std::vector<std::uint32_t> halved(std::size_t{buffer.getWidth()} * buffer.getHeight());
    const Ogre::PixelBox next(buffer.getWidth(), buffer.getHeight(), 1, Ogre::PF_BYTE_RGBA, halved.data());
    Ogre::Image::scale(level, next);
    buffer.blitFromMemory(next);
    level = next;
    pixels = std::move(halved);
  }
  return texture;
}

}  // namespace wardsim
