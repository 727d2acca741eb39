#include "view/render/items/items_view.h"

#include <algorithm>
#include <deque>

#include <OgreMovableObject.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "view/render/items/item_batch.h"
#include "view/render/items/item_materials.h"
#include "view/render/viewpoint.h"

namespace wardsim {
namespace {

constexpr Ogre::uint8 kItemQueue = 50;
constexpr Ogre::uint8 kItemShadowQueue = 60;
/// Each mesh has a batch for each level of detail, and then one for its shadow.
constexpr std::size_t kShadowBatch = interior::kDetailTolerancesM.size();

}  // namespace

class ItemsView::Drawable final : public Ogre::MovableObject {
 public:
  Drawable(Ogre::SceneManager& scene, const items::ItemArt& art, std::span<const items::PropArt> props,
           const interior::Probes& probes)
      : MovableObject("Items"),
        props_(props),
        probes_(&probes),

        shadow_(materials_.make_shadow()) {
    const Ogre::MaterialPtr surface = materials_.make_surface(art.prints, Faces::Front);
    for (const items::ItemMesh& mesh : art.meshes) add_shape(mesh, surface);
    for (const items::PropArt& prop : props)
      add_shape(prop.mesh, materials_.make_surface(prop.texture, Faces::Both));
    scene.getRootSceneNode()->attachObject(this);
  }

  void update(std::span<const WardItem> items, const Viewpoint& viewpoint, QualityLevel quality,
              const Sees& sees) {
    for (Shape& shape : shapes_)
      for (ItemBatch& batch : shape.batches) batch.clear();
    tolerance_px_ = quality == QualityLevel::High ? 0.5f : 1.6f;
    for (const WardItem& item : items)
      place(shapes_[static_cast<std::size_t>(item.kind)], item.placement, item.height_m, viewpoint, sees);
    for (std::size_t i = 0; i < props_.size(); ++i)
      for (const Placement& placement : props_[i].placements)
        place(shapes_[kItemKindNames.size() + i], placement, 0, viewpoint, sees);
    for (Shape& shape : shapes_)
      for (ItemBatch& batch : shape.batches)
        if (!batch.empty()) batch.upload();
  }

  const Ogre::String& getMovableType() const override { return type_; }
  const Ogre::AxisAlignedBox& getBoundingBox() const override { return Ogre::AxisAlignedBox::BOX_INFINITE; }
  Ogre::Real getBoundingRadius() const override { return 0; }
  void _updateRenderQueue(Ogre::RenderQueue* queue) override {
    for (Shape& shape : shapes_)
      for (std::size_t i = 0; i < shape.batches.size(); ++i)
        if (!shape.batches[i].empty())
          queue->addRenderable(&shape.batches[i], i == kShadowBatch ? kItemShadowQueue : kItemQueue);
  }
  void visitRenderables(Ogre::Renderable::Visitor* visitor, bool /*debug*/) override {
    for (Shape& shape : shapes_)
      for (ItemBatch& batch : shape.batches) visitor->visit(&batch, 0, false);
  }

 private:
  struct Shape {
    const items::ItemMesh* mesh = nullptr;
    std::deque<ItemBatch> batches;
  };

  void add_shape(const items::ItemMesh& mesh, const Ogre::MaterialPtr& surface) {
    const ItemBuffers buffers(mesh);
    Shape& shape = shapes_.emplace_back();
    shape.mesh = &mesh;
    for (const interior::IndexRange detail : mesh.details)
      shape.batches.emplace_back(buffers, detail, surface);
    shape.batches.emplace_back(buffers, mesh.shadow, shadow_);
  }

  void place(Shape& shape, const Placement& placement, float height_m, const Viewpoint& viewpoint,
             const Sees& sees) const {
    using interior::kDetailTolerancesM;
    const float radius_m = shape.mesh->radius_m;
    const Vec3 centre = placement.model_to_world(shape.mesh->centre + Vec3(0, height_m, 0));
    if (!viewpoint.plain && !sees(to_plan(centre), radius_m)) return;
    const float tolerance_m = viewpoint.plain ? 0 : tolerance_px_ / viewpoint.pixels_per_metre(centre);
    const std::size_t level =
        std::ranges::upper_bound(kDetailTolerancesM, tolerance_m) - kDetailTolerancesM.begin() - 1;
    const ItemInstance instance{{to_world(placement.position, height_m), placement.heading_rad},
                                probes_->light_at(centre).sides};
    shape.batches[level].add(instance);
    if (height_m == 0) shape.batches[kShadowBatch].add(instance);
  }

  Ogre::String type_ = "items";
  std::span<const items::PropArt> props_;
  const interior::Probes* probes_;
  float tolerance_px_ = 1;  ///< How far a simplified shape may stray on the screen.
  ItemMaterials materials_;
  Ogre::MaterialPtr shadow_;
  std::deque<Shape> shapes_;  ///< By ItemKind, and then the props.
};

ItemsView::ItemsView(Ogre::SceneManager& scene, const items::ItemArt& art,
                     std::span<const items::PropArt> props, const interior::Probes& probes)
    : drawable_(std::make_unique<Drawable>(scene, art, props, probes)) {}

ItemsView::~ItemsView() = default;

void ItemsView::update(std::span<const WardItem> items, const Viewpoint& viewpoint, QualityLevel quality,
                       const Sees& sees) {
  drawable_->update(items, viewpoint, quality, sees);
}

}  // namespace wardsim
