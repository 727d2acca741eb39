// One draw call: every part in a frame that has one Shading, as instances of its mesh.
#pragma once

#include <vector>

#include <OgreRenderOperation.h>
#include <OgreRenderable.h>

#include "view/render/people/part_store.h"
#include "view/render/people/uniforms.h"

namespace wardsim {

/// As assets/shaders/figure.glsl declares it.
struct PartInstance {
  Carry carry;
  Vec3 towards_key{0};
  float scale = 1;
  Vec3 key{0};
  float figure_texel = 0;  ///< Where its FigureUniforms begin in the bone texture.
  Vec3 towards_eye{0};
  float draw_texel = 0;  ///< Likewise its DrawUniforms.
};

/// Ogre sets the material, and the batch draws itself.
class PartBatch final : public Ogre::Renderable {
 public:
  /// `store` and `bone_texture` must outlive it.
  PartBatch(const PartStore& store, bool morphing, const TexelBuffer& bone_texture,
            const Ogre::MaterialPtr& material);

  void clear() { entries_.clear(); }
  void add(const DrawCommand& mesh, const PartInstance& instance) { entries_.push_back({mesh, instance}); }
  bool empty() const { return entries_.empty(); }

  bool preRender(Ogre::SceneManager* scene, Ogre::RenderSystem* system) override;
  const Ogre::MaterialPtr& getMaterial() const override { return material_; }
  void getRenderOperation(Ogre::RenderOperation& operation) override;
  void getWorldTransforms(Ogre::Matrix4* transform) const override { *transform = Ogre::Matrix4::IDENTITY; }
  Ogre::Real getSquaredViewDepth(const Ogre::Camera* /*camera*/) const override { return 0; }
  const Ogre::LightList& getLights() const override { return no_lights_; }

 private:
  struct Entry {
    DrawCommand mesh;
    PartInstance instance;
  };

  /// Sends the instances to the card, those of one mesh together.
  std::vector<DrawCommand> upload();

  const TexelBuffer& bone_texture_;
  Ogre::MaterialPtr material_;
  GlBuffer instances_;
  MultiDraw multi_draw_;
  std::vector<Entry> entries_;
  Ogre::VertexData tally_;  ///< Has no vertices: only a count, for Ogre's statistics.
  Ogre::LightList no_lights_;
};

}  // namespace wardsim
