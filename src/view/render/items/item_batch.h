// One draw call: many copies of a run of one mesh's triangles.
#pragma once

#include <array>
#include <vector>

#include <OgreRenderOperation.h>
#include <OgreRenderable.h>

#include "art/items/item_art.h"

namespace wardsim {

struct ItemInstance {
  glm::vec4 pose{0};            ///< The origin in the world, and the heading.
  std::array<Vec3, 6> light{};  ///< An ambient cube.
};

/// A mesh on the graphics card.
struct ItemBuffers {
  explicit ItemBuffers(const items::ItemMesh& mesh);

  Ogre::HardwareVertexBufferSharedPtr vertices;
  Ogre::HardwareIndexBufferSharedPtr indices;
};

class ItemBatch final : public Ogre::Renderable {
 public:
  ItemBatch(const ItemBuffers& buffers, interior::IndexRange triangles, const Ogre::MaterialPtr& material);

  void clear() { instances_.clear(); }
  void add(const ItemInstance& instance) { instances_.push_back(instance); }
  bool empty() const { return instances_.empty() || indices_.indexCount == 0; }
  void upload();

  const Ogre::MaterialPtr& getMaterial() const override { return material_; }
  void getRenderOperation(Ogre::RenderOperation& operation) override;
  void getWorldTransforms(Ogre::Matrix4* transform) const override { *transform = Ogre::Matrix4::IDENTITY; }
  Ogre::Real getSquaredViewDepth(const Ogre::Camera* /*camera*/) const override { return 0; }
  const Ogre::LightList& getLights() const override { return no_lights_; }

 private:
  Ogre::VertexData vertices_;
  Ogre::IndexData indices_;
  Ogre::HardwareVertexBufferSharedPtr instance_buffer_;
  std::vector<ItemInstance> instances_;
  Ogre::MaterialPtr material_;
  Ogre::LightList no_lights_;
};

}  // namespace wardsim
