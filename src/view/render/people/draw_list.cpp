#include "view/render/people/draw_list.h"

#include <deque>

#include <OgreMovableObject.h>
#include <OgrePose.h>  // Left undefined, it looks to clang-tidy like a misplaced declaration of our Pose.
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "view/render/people/gpu_part.h"
#include "view/render/people/materials.h"

namespace wardsim {

struct PartDraw final : Ogre::Renderable {
  const Ogre::MaterialPtr& getMaterial() const override { return *material; }
  void getRenderOperation(Ogre::RenderOperation& out) override { out = operation; }
  void getWorldTransforms(Ogre::Matrix4* transform) const override { *transform = Ogre::Matrix4::IDENTITY; }
  Ogre::Real getSquaredViewDepth(const Ogre::Camera* /*camera*/) const override { return 0; }
  const Ogre::LightList& getLights() const override { return no_lights; }

  void _updateCustomGpuParameter(const Ogre::GpuProgramParameters::AutoConstantEntry& entry,
                                 Ogre::GpuProgramParameters* parameters) const override {
    const auto write = [&](const auto& value, std::size_t vectors) {
      parameters->_writeRawConstants(entry.physicalIndex, reinterpret_cast<const float*>(&value),
                                     vectors * 4);
    };
    switch (static_cast<UniformSlot>(entry.data)) {
      case UniformSlot::Skinning:
        write(figure->bones, figure->bones.size() * 2);
        break;
      case UniformSlot::Scale:
        write(figure->scale, 1);
        break;
      case UniformSlot::Morphs:
        write(figure->morphs, 1);
        break;
      case UniformSlot::Palette:
        write(figure->palette, figure->palette.size());
        break;
      case UniformSlot::Ambient:
        write(figure->light.ambient, figure->light.ambient.size());
        break;
      case UniformSlot::TowardsKey:
        write(figure->light.towards_key, 1);
        break;
      case UniformSlot::Key:
        write(figure->light.key, 1);
        break;
      case UniformSlot::TowardsEye:
        write(figure->light.towards_eye, 1);
        break;
      case UniformSlot::Hand:
        write(uniforms, uniforms.size());
        break;
      case UniformSlot::Blots:
        write(uniforms, 3);
        break;
      case UniformSlot::Stream:
        write(uniforms, 2);
        break;
    }
  }

  const Ogre::MaterialPtr* material = nullptr;
  Ogre::uint8 queue = 0;
  Ogre::RenderOperation operation;
  const FigureUniforms* figure = nullptr;
  DrawUniforms uniforms{};
  Ogre::LightList no_lights;
};

/// Keeps its items, and their addresses, from frame to frame.
template <class Item>
class FramePool {
 public:
  void clear() { used_ = 0; }
  Item& take() {
    if (used_ == items_.size()) items_.emplace_back();
    return items_[used_++];
  }
  const Item& last() const { return items_[used_ - 1]; }
  auto begin() { return items_.begin(); }
  auto end() { return items_.begin() + used_; }

 private:
  std::deque<Item> items_;
  std::size_t used_ = 0;
};

class DrawList::Drawable final : public Ogre::MovableObject {
 public:
  Drawable(Ogre::SceneManager& scene, const people::PeopleArt& art)
      : MovableObject("People"), art_(art), uploaded_(art.parts.size()) {
    scene.getRootSceneNode()->attachObject(this);
  }

  void add(people::PartId part, Shading shading, const DrawUniforms& uniforms, bool with_legs) {
    std::unique_ptr<GpuPart>& buffers = uploaded_[part.index()];
    if (!buffers) buffers = std::make_unique<GpuPart>(art_.part(part));
    PartDraw& draw = draws.take();
    draw.material = &materials_[shading];
    draw.queue = shading == Shading::Shadow ? 60 : shading == Shading::Water ? 61 : 50;
    draw.operation = buffers->operation(with_legs);
    draw.figure = &figures.last();
    draw.uniforms = uniforms;
  }

  const Ogre::String& getMovableType() const override { return type_; }
  const Ogre::AxisAlignedBox& getBoundingBox() const override { return Ogre::AxisAlignedBox::BOX_INFINITE; }
  Ogre::Real getBoundingRadius() const override { return 0; }
  void _updateRenderQueue(Ogre::RenderQueue* queue) override {
    for (PartDraw& draw : draws) queue->addRenderable(&draw, draw.queue);
  }
  void visitRenderables(Ogre::Renderable::Visitor* visitor, bool /*debug*/) override {
    for (PartDraw& draw : draws) visitor->visit(&draw, 0, false);
  }

  FramePool<FigureUniforms> figures;
  FramePool<PartDraw> draws;

 private:
  const people::PeopleArt& art_;
  Ogre::String type_ = "People";
  PeopleMaterials materials_;
  std::vector<std::unique_ptr<GpuPart>> uploaded_;  ///< By PartId.
};

DrawList::DrawList(Ogre::SceneManager& scene, const people::PeopleArt& art)
    : drawable_(std::make_unique<Drawable>(scene, art)) {}

DrawList::~DrawList() = default;

void DrawList::clear() {
  drawable_->figures.clear();
  drawable_->draws.clear();
}

FigureUniforms& DrawList::begin_figure() { return drawable_->figures.take(); }

void DrawList::draw(people::PartId part, Shading shading, const DrawUniforms& uniforms) {
  drawable_->add(part, shading, uniforms, true);
}

void DrawList::draw_above_legs(people::PartId part) { drawable_->add(part, Shading::Body, {}, false); }

}  // namespace wardsim
