#include "view/render/stage_scene.h"

#include <utility>

#include "base/platform.h"
#include "view/render/camera.h"

namespace wardsim {

StageScene::StageScene(Window& window, std::unique_ptr<const Scenery> scenery)
    : window_(window),
      scenery_(std::move(scenery)),
      manager_(window.make_scene_manager()),
      camera_(make_camera(*manager_)),
      ward_(*manager_, scenery_->stage->ward, scenery_->ward),
      items_(*manager_, scenery_->items, scenery_->props, scenery_->ward.probes),
      people_(*manager_, scenery_->stage->cast, scenery_->people, scenery_->stage->clips,
              scenery_->ward.probes),
      marks_(*manager_) {
  // Or the allocator keeps what the last scene and the loading of this one have freed.
  release_freed_memory();
}

Ogre::Camera& StageScene::arrange(const Snapshot& snapshot, Viewpoint viewpoint, float dt_s,
                                  std::span<const FloorMark> marks) {
  const QualityLevel quality = window_.quality();
  viewpoint.stereo = window_.is_stereo();
  people_count_ = snapshot.figures.size();
  aim(camera_, viewpoint);
  ward_.update(viewpoint, snapshot.time_s, quality);
  const auto sees = [&](Vec2 point, float radius_m) { return ward_.sees(point, radius_m); };
  items_.update(snapshot.items, viewpoint, quality, sees);
  people_.update(snapshot.figures, viewpoint, quality, dt_s, sees);
  marks_.show(marks);
  return camera_;
}

void StageScene::draw_pane(PixelSize pixels, const Bounds& pane) {
  window_.draw_scene(camera_, pixels, {}, pane);
}

}  // namespace wardsim
