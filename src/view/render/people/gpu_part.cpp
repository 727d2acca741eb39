#include "view/render/people/gpu_part.h"

#include <cstddef>

#include <OgreHardwareBufferManager.h>

namespace wardsim {
namespace {

template <class Element>
void bind_vertices(Ogre::VertexData& data, unsigned short source, const std::vector<Element>& elements) {
  const auto buffer = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
      sizeof(Element), elements.size(), Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
  buffer->writeData(0, buffer->getSizeInBytes(), elements.data(), true);
  data.vertexBufferBinding->setBinding(source, buffer);
}

}  // namespace

GpuPart::GpuPart(const people::Part& part) {
  using people::PartVertex;
  Ogre::VertexDeclaration& layout = *vertices_.vertexDeclaration;
  layout.addElement(0, offsetof(PartVertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(PartVertex, normal), Ogre::VET_UBYTE4_NORM, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(PartVertex, tint), Ogre::VET_UBYTE4_NORM, Ogre::VES_TEXTURE_COORDINATES, 0);
  layout.addElement(0, offsetof(PartVertex, dyes), Ogre::VET_UBYTE4, Ogre::VES_TEXTURE_COORDINATES, 1);
  layout.addElement(0, offsetof(PartVertex, bones), Ogre::VET_UBYTE4, Ogre::VES_BLEND_INDICES);
  layout.addElement(0, offsetof(PartVertex, weights), Ogre::VET_UBYTE4_NORM, Ogre::VES_BLEND_WEIGHTS);
  bind_vertices(vertices_, 0, part.vertices);
  vertices_.vertexCount = part.vertices.size();
  if (!part.morphs.empty()) {
    for (std::size_t i = 0; i < people::kMorphCount; ++i)
      layout.addElement(1, i * sizeof part.morphs[0][0], Ogre::VET_SHORT4_NORM, Ogre::VES_TEXTURE_COORDINATES,
                        2 + i);
    bind_vertices(vertices_, 1, part.morphs);
  }

  all_.indexBuffer = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
      Ogre::HardwareIndexBuffer::IT_16BIT, part.indices.size(), Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
  all_.indexBuffer->writeData(0, all_.indexBuffer->getSizeInBytes(), part.indices.data(), true);
  all_.indexCount = part.indices.size();
  above_legs_.indexBuffer = all_.indexBuffer;
  above_legs_.indexCount = part.indices_above_legs;
}

Ogre::RenderOperation GpuPart::operation(bool with_legs) {
  Ogre::RenderOperation operation;
  operation.vertexData = &vertices_;
  operation.indexData = with_legs ? &all_ : &above_legs_;
  return operation;
}

}  // namespace wardsim
