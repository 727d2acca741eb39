// Draw calls whose triangles are chosen afresh each frame, and the list that hands them to Ogre.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <OgreAxisAlignedBox.h>
#include <OgreMovableObject.h>
#include <OgreRenderable.h>
#include <OgreVertexIndexData.h>

#include "art/interior/room_art.h"

namespace wardsim {

/// The mean of the patterns that tile, for drawing without them.
constexpr float kGrainShade = 0.94f;

/// A buffer of interior::Vertex on the graphics card.
class WardVertices {
 public:
  enum class Use { WrittenOnce, WrittenEachFrame };

  WardVertices(std::size_t capacity, Use use);

  void write(std::span<const interior::Vertex> vertices);
  Ogre::VertexData* data() const { return data_.get(); }

 private:
  std::unique_ptr<Ogre::VertexData> data_;
};

class WardBatch : public Ogre::Renderable {
 public:
  /// `vertices` must outlive it.
  WardBatch(const WardVertices& vertices, const Ogre::MaterialPtr& material, const Mat4& to_world);

  /// Draws these runs of `indices`. They are sent to the card only if they differ from the last.
  void choose(std::span<const std::uint32_t> indices, const std::vector<interior::IndexRange>& runs);

  const Ogre::MaterialPtr& getMaterial() const override { return material_; }
  void getRenderOperation(Ogre::RenderOperation& operation) override;
  void getWorldTransforms(Ogre::Matrix4* transforms) const override { *transforms = to_world_; }
  Ogre::Real getSquaredViewDepth(const Ogre::Camera* /*camera*/) const override { return 0; }
  const Ogre::LightList& getLights() const override { return no_lights_; }

 private:
  Ogre::VertexData* vertices_;
  Ogre::IndexData indices_;
  std::vector<interior::IndexRange> runs_;
  Ogre::MaterialPtr material_;
  Ogre::Matrix4 to_world_;
  Ogre::LightList no_lights_;
};

/// Four-cornered patches that are made afresh each frame, for several batches to draw parts of.
class WardQuads {
 public:
  WardQuads();

  void clear() { corners_.clear(); }
  /// Past the buffer's capacity, it does nothing.
  void add(const std::array<interior::Vertex, 4>& corners);
  std::uint32_t count() const { return static_cast<std::uint32_t>(corners_.size() / 4); }
  /// Makes `batch`, which must be on vertices(), draw those added since there were `first`. False if none
  /// were.
  bool choose_since(std::uint32_t first, WardBatch& batch) const;
  void upload() { vertices_.write(corners_); }
  const WardVertices& vertices() const { return vertices_; }

 private:
  std::vector<interior::Vertex> corners_;
  std::vector<std::uint32_t> indices_;
  WardVertices vertices_;
};

/// Stands in the scene for as long as it lives.
class WardDrawList : public Ogre::MovableObject {
 public:
  explicit WardDrawList(Ogre::SceneManager& scene);

  void clear() { entries_.clear(); }
  /// Lower turns are drawn first.
  void add(WardBatch& batch, int turn);

  const Ogre::String& getMovableType() const override { return type_; }
  const Ogre::AxisAlignedBox& getBoundingBox() const override { return Ogre::AxisAlignedBox::BOX_INFINITE; }
  Ogre::Real getBoundingRadius() const override { return 0; }
  void _updateRenderQueue(Ogre::RenderQueue* queue) override;
  void visitRenderables(Ogre::Renderable::Visitor* visitor, bool debug) override;

 private:
  struct Entry {
    WardBatch* batch;
    int turn;
  };

  Ogre::String type_ = "ward";
  std::vector<Entry> entries_;
};

}  // namespace wardsim
