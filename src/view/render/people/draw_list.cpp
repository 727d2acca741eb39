#include "view/render/people/draw_list.h"

#include <deque>

#include <OgreMovableObject.h>
#include <OgrePose.h>  // Left undefined, it looks to clang-tidy like a misplaced declaration of our Pose.
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "view/render/people/materials.h"
#include "view/render/people/part_batch.h"

namespace wardsim {
namespace {

struct ShadingUse {
  Ogre::uint8 queue = 0;
  std::size_t draw_uniforms = 0;  ///< How many its shaders read.
};

/// By Shading.
constexpr std::array<ShadingUse, PeopleMaterials::kCount> kShadingUses{
    {{50, 0}, {50, 0}, {50, 0}, {50, 16}, {50, 16}, {60, 3}, {61, 2}}};

}  // namespace

class DrawList::Drawable final : public Ogre::MovableObject {
 public:
  Drawable(Ogre::SceneManager& scene, const people::PeopleArt& art) : MovableObject("People"), store_(art) {
    for (std::size_t index = 0; index < kShadingUses.size(); ++index) {
      const auto shading = static_cast<Shading>(index);
      batches_.emplace_back(store_, shading == Shading::Morphing, bone_texture_, materials_[shading]);
    }
    scene.getRootSceneNode()->attachObject(this);
  }

  const PartStore& store() const { return store_; }

  void clear() {
    texels_.clear();
    for (PartBatch& batch : batches_) batch.clear();
  }

  /// Lays the figure out as figure.glsl reads it.
  void begin_figure(const FigureUniforms& figure, const Carry& carry) {
    const FigureLight& light = figure.light;
    instance_ = {carry, light.towards_key, figure.scale, light.key, next_texel(), light.towards_eye};
    texels_.push_back(figure.morphs);
    append(light.ambient);
    append(figure.palette);
    for (const auto& [turn, dual] : figure.bones) append(std::array{turn, dual});
  }

  void add(people::PartId part, Shading shading, const DrawUniforms& uniforms, bool with_legs) {
    const auto index = static_cast<std::size_t>(shading);
    instance_.draw_texel = next_texel();
    append(std::span(uniforms).first(kShadingUses[index].draw_uniforms));
    batches_[index].add(store_.command(part, with_legs), instance_);
  }

  const Ogre::String& getMovableType() const override { return type_; }
  const Ogre::AxisAlignedBox& getBoundingBox() const override { return Ogre::AxisAlignedBox::BOX_INFINITE; }
  Ogre::Real getBoundingRadius() const override { return 0; }
  void _updateRenderQueue(Ogre::RenderQueue* queue) override {
    bone_texture_.stream(std::as_bytes(std::span(texels_)));
    for (std::size_t index = 0; index < batches_.size(); ++index)
      if (!batches_[index].empty()) queue->addRenderable(&batches_[index], kShadingUses[index].queue);
  }
  void visitRenderables(Ogre::Renderable::Visitor* visitor, bool /*debug*/) override {
    for (PartBatch& batch : batches_) visitor->visit(&batch, 0, false);
  }

 private:
  float next_texel() const { return static_cast<float>(texels_.size()); }
  void append(std::span<const glm::vec4> more) { texels_.insert(texels_.end(), more.begin(), more.end()); }

  Ogre::String type_ = "People";
  PeopleMaterials materials_;
  PartStore store_;
  TexelBuffer bone_texture_;
  std::vector<glm::vec4> texels_;
  std::deque<PartBatch> batches_;  ///< By Shading.
  PartInstance instance_;
};

DrawList::DrawList(Ogre::SceneManager& scene, const people::PeopleArt& art)
    : drawable_(std::make_unique<Drawable>(scene, art)) {}

DrawList::~DrawList() = default;

void DrawList::clear() { drawable_->clear(); }

void DrawList::begin_figure(const FigureUniforms& figure, const Carry& carry) {
  drawable_->begin_figure(figure, carry);
}

void DrawList::draw(people::PartId part, Shading shading, const DrawUniforms& uniforms) {
  drawable_->add(part, shading, uniforms, true);
}

void DrawList::draw_above_legs(people::PartId part, Shading shading) {
  drawable_->add(part, shading, {}, false);
}

people::PartId DrawList::speck(people::PartId figure) const { return drawable_->store().speck(figure); }

}  // namespace wardsim
