#include "view/render/stage_scene.h"

#include <utility>

#include "view/render/camera.h"

namespace wardsim {

StageScene::StageScene(Window& window, std::unique_ptr<const Scenery> scenery)
    : scenery_(std::move(scenery)),
      manager_(window.make_scene_manager()),
      camera_(make_camera(*manager_)),
      ward_(*manager_, scenery_->stage->ward, scenery_->ward, window.quality()),
      people_(*manager_, scenery_->stage->cast, scenery_->people, scenery_->stage->clips,
              scenery_->ward.probes, window.quality()),
      marks_(*manager_) {}

Ogre::Camera& StageScene::arrange(const Snapshot& snapshot, const Viewpoint& viewpoint, float dt_s,
                                  std::span<const FloorMark> marks) {
  aim(camera_, viewpoint);
  ward_.update(viewpoint, snapshot.time_s, smoothing_);
  people_.update(snapshot.figures, viewpoint, dt_s,
                 [&](Vec2 point, float radius_m) { return ward_.sees(point, radius_m); });
  marks_.show(marks);
  return camera_;
}

}  // namespace wardsim
