#include "view/render/items/item_batch.h"

#include <cstddef>
#include <span>
#include <utility>

#include <OgreHardwareBufferManager.h>

namespace wardsim {

ItemBuffers::ItemBuffers(const items::ItemMesh& mesh) {
  auto& manager = Ogre::HardwareBufferManager::getSingleton();
  constexpr auto kUsage = Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;
  vertices = manager.createVertexBuffer(sizeof(items::ItemVertex), mesh.vertices.size(), kUsage);
  vertices->writeData(0, vertices->getSizeInBytes(), mesh.vertices.data(), true);
  indices = manager.createIndexBuffer(Ogre::HardwareIndexBuffer::IT_32BIT, mesh.indices.size(), kUsage);
  indices->writeData(0, indices->getSizeInBytes(), mesh.indices.data(), true);
}

ItemBatch::ItemBatch(const ItemBuffers& buffers, interior::IndexRange triangles,
                     const Ogre::MaterialPtr& material)
    : material_(material) {
  using items::ItemVertex;
  Ogre::VertexDeclaration& layout = *vertices_.vertexDeclaration;
  layout.addElement(0, offsetof(ItemVertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(ItemVertex, colour), Ogre::VET_UBYTE4_NORM, Ogre::VES_DIFFUSE);
  layout.addElement(0, offsetof(ItemVertex, normal), Ogre::VET_UBYTE4_NORM, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(ItemVertex, uv), Ogre::VET_FLOAT2, Ogre::VES_TEXTURE_COORDINATES, 0);
  layout.addElement(1, offsetof(ItemInstance, pose), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES, 1);
  for (std::size_t side = 0; side < 6; ++side)
    layout.addElement(1, offsetof(ItemInstance, light) + side * sizeof(Vec3), Ogre::VET_FLOAT3,
                      Ogre::VES_TEXTURE_COORDINATES, 2 + side);
  vertices_.vertexBufferBinding->setBinding(0, buffers.vertices);
  vertices_.vertexCount = buffers.vertices->getNumVertices();
  indices_.indexBuffer = buffers.indices;
  indices_.indexStart = triangles.first;
  indices_.indexCount = triangles.count;
}

void ItemBatch::upload() {
  if (!instance_buffer_ || instance_buffer_->getNumVertices() < instances_.size()) {
    instance_buffer_ = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
        sizeof(ItemInstance), 2 * instances_.size(),
        Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY_DISCARDABLE);
    instance_buffer_->setIsInstanceData(true);
    instance_buffer_->setInstanceDataStepRate(1);
    vertices_.vertexBufferBinding->setBinding(1, instance_buffer_);
  }
  instance_buffer_->writeData(0, std::span(instances_).size_bytes(), instances_.data(), true);
}

void ItemBatch::getRenderOperation(Ogre::RenderOperation& operation) {
  operation.vertexData = &vertices_;
  operation.indexData = &indices_;
  operation.numberOfInstances = instances_.size();
  operation.useGlobalInstancingVertexBufferIsAvailable = false;
  operation.srcRenderable = this;
}

}  // namespace wardsim
