#include "view/render/ward/batch.h"

#include <algorithm>
#include <cstddef>

#include <OgreHardwareBufferManager.h>
#include <OgreRenderOperation.h>
#include <OgreRenderQueue.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

namespace wardsim {
namespace {

constexpr Ogre::uint8 kWardQueue = 51;
constexpr std::uint32_t kMostQuads = 6000;

}  // namespace

WardVertices::WardVertices(std::size_t capacity, Use use) : data_(std::make_unique<Ogre::VertexData>()) {
  using interior::Vertex;
  Ogre::VertexDeclaration& layout = *data_->vertexDeclaration;
  layout.addElement(0, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(Vertex, colour), Ogre::VET_UBYTE4_NORM, Ogre::VES_DIFFUSE);
  layout.addElement(0, offsetof(Vertex, normal), Ogre::VET_UBYTE4_NORM, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(Vertex, light_uv), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES);
  data_->vertexCount = std::max<std::size_t>(capacity, 1);
  const auto usage = use == Use::WrittenOnce ? Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY
                                             : Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY_DISCARDABLE;
  data_->vertexBufferBinding->setBinding(0, Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
                                                sizeof(Vertex), data_->vertexCount, usage));
}

void WardVertices::write(std::span<const interior::Vertex> vertices) {
  if (!vertices.empty())
    data_->vertexBufferBinding->getBuffer(0)->writeData(0, vertices.size_bytes(), vertices.data(), true);
}

WardBatch::WardBatch(const WardVertices& vertices, const Ogre::MaterialPtr& material, const Mat4& to_world)
    : vertices_(vertices.data()),
      material_(material),
      to_world_(Ogre::Matrix4(&to_world[0][0]).transpose()) {}

void WardBatch::choose(std::span<const std::uint32_t> indices,
                       const std::vector<interior::IndexRange>& runs) {
  if (runs == runs_) return;
  runs_ = runs;
  std::vector<std::uint32_t> chosen;
  for (const auto [first, count] : runs)
    chosen.insert(chosen.end(), indices.begin() + first, indices.begin() + first + count);
  indices_.indexCount = chosen.size();
  if (!indices_.indexBuffer || indices_.indexBuffer->getNumIndexes() < chosen.size())
    indices_.indexBuffer = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
        Ogre::HardwareIndexBuffer::IT_32BIT, chosen.size() * 3 / 2,
        Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY_DISCARDABLE);
  indices_.indexBuffer->writeData(0, std::span(chosen).size_bytes(), chosen.data(), true);
}

void WardBatch::getRenderOperation(Ogre::RenderOperation& operation) {
  operation.vertexData = vertices_;
  operation.indexData = &indices_;
  operation.useIndexes = true;
  operation.operationType = Ogre::RenderOperation::OT_TRIANGLE_LIST;
  operation.srcRenderable = this;
}

WardQuads::WardQuads() : vertices_(4 * kMostQuads, WardVertices::Use::WrittenEachFrame) {
  for (std::uint32_t first = 0; first < 4 * kMostQuads; first += 4)
    indices_.insert(indices_.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void WardQuads::add(const std::array<interior::Vertex, 4>& corners) {
  if (count() < kMostQuads) corners_.insert(corners_.end(), corners.begin(), corners.end());
}

bool WardQuads::choose_since(std::uint32_t first, WardBatch& batch) const {
  if (count() == first) return false;
  batch.choose(indices_, {{6 * first, 6 * (count() - first)}});
  return true;
}

WardDrawList::WardDrawList(Ogre::SceneManager& scene) {
  setCastShadows(false);
  scene.getRootSceneNode()->attachObject(this);
}

void WardDrawList::add(WardBatch& batch, int turn) { entries_.push_back({&batch, turn}); }

void WardDrawList::_updateRenderQueue(Ogre::RenderQueue* queue) {
  for (const auto& [batch, turn] : entries_)
    queue->addRenderable(batch, kWardQueue, static_cast<Ogre::ushort>(turn));
}

void WardDrawList::visitRenderables(Ogre::Renderable::Visitor* visitor, bool /*debug*/) {
  for (const Entry& entry : entries_) visitor->visit(entry.batch, 0, false);
}

}  // namespace wardsim
